/** Rate limits and temporary blocks, with their keys in Redis. May call auth. */
package io.seckill.gateway.limit;
