/** The number, the memory and the time limits of connections. May call site. */
package io.seckill.gateway.connection;
