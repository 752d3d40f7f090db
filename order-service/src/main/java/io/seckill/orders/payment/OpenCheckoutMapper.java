package io.seckill.orders.payment;

import io.seckill.common.plumbing.sql.Literal;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface OpenCheckoutMapper {

    /** One that could not be closed may be settling, so its last "unpaid" says nothing. */
    @Select("""
            SELECT order_id, provider, IF(status = 'OPEN', unpaid_at, NULL) AS unpaid_at, reference, usable_until
            FROM checkouts FORCE INDEX (checkouts_order)
            WHERE order_id IN ${ids} AND status IN ('OPEN', 'CLOSING', 'UNSETTLED')
              AND (provider <> 'shop' OR usable_until > #{now})""")
    List<OpenCheckout> ofOrders(Literal ids, Instant now);
}
