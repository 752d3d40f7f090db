/** Delivers the feed to the shop. May call feed. */
package io.seckill.orders.webhook;
