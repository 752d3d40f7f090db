/** Reads what earlier releases have stored. May call list and sale. */
package io.seckill.stock.migration;
