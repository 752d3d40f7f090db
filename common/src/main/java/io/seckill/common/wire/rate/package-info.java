/** Several prices for one item, and the lines of an order that follow from them. */
package io.seckill.common.wire.rate;
