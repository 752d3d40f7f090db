/** Where an order is sent. May call change, feed, order and sale. */
package io.seckill.orders.address;
