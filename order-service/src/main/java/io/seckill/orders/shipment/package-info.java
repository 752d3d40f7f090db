/** Which orders have left the shop, so that a void does not sell their units again. May call change and order. */
package io.seckill.orders.shipment;
