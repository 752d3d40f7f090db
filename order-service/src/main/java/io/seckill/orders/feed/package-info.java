/** The event feed. May call order. */
package io.seckill.orders.feed;
