/** Answers buyers from memory: under a lease, and with challenges. May call upstream. */
package io.seckill.gateway.shield;
