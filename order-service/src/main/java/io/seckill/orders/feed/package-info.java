/** The event feed, and its copy in Kafka. May call order. */
package io.seckill.orders.feed;
