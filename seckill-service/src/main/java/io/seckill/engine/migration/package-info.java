/** Converts what earlier releases have stored in Redis. May call loaded and redis. */
package io.seckill.engine.migration;
