/** Closes a sale, and frees its keys. May call loaded, rebuild, redis and stock. */
package io.seckill.engine.closing;
