/** The connection to Redis. May call plumbing.background, plumbing.startup and wire. */
package io.seckill.common.plumbing.redis;
