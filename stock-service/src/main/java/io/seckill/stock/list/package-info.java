/** Buyer lists and their uploads. May call change and list.file. */
package io.seckill.stock.list;
