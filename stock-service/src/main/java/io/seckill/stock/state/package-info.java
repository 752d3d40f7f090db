/** The feed of state that seckill-service waits on. May call campaign and restore. */
package io.seckill.stock.state;
