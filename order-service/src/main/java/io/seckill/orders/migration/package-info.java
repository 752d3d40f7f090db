/** Reads what earlier releases have stored. May call order. */
package io.seckill.orders.migration;
