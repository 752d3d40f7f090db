/** An order, and each change of its status. Calls no other package here. */
package io.seckill.orders.order;
