/** The event feed, and its place in the journal. May call order. */
package io.seckill.orders.feed;
