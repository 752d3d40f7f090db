/** Answers buyers from memory: under a lease, and with challenges. May call auth and upstream. */
package io.seckill.gateway.shield;
