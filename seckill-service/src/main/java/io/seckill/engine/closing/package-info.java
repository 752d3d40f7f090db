/** Closes a sale, and frees its keys. May call outbox, redis and stock. */
package io.seckill.engine.closing;
