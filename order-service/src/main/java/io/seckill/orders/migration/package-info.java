/** Reads what earlier releases have stored. May call address. */
package io.seckill.orders.migration;
