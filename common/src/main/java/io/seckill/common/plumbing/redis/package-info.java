/** The connection to Redis. May call plumbing.startup and wire. */
package io.seckill.common.plumbing.redis;
