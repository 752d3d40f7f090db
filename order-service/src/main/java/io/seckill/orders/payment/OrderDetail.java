package io.seckill.orders.payment;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.seckill.orders.order.Order;
import java.util.List;

/** An order as operators see it. */
public record OrderDetail(@JsonUnwrapped Order order, List<Payment> payments) {}
