/** Every key and script, with one class for each script. Calls no other package here. */
package io.seckill.engine.redis;
