package io.seckill.orders.order;

import io.seckill.common.plumbing.sql.RowReader;
import org.springframework.stereotype.Component;

/** Reads the columns of {@link Order#SELECT}. */
@Component
class OrderReader extends RowReader<Order> {}
