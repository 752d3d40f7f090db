/** Has each sale that closes reconciled. Calls no other package here. */
package io.seckill.stock.closing;
