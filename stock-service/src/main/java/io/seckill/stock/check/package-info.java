/** The check before a sale's start. May call list, raffle, sale and topic. */
package io.seckill.stock.check;
