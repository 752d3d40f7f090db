package io.seckill.orders.placement;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.orders.order.Order;
import java.util.Arrays;
import java.util.Collection;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface PlacementMapper {
    /**
     * Inserts the orders. One that is stored already is overwritten only while it waits for its verdict, so a repeated
     * or late event changes nothing. Assignments run from left to right, which is why the status comes last.
     */
    @Insert("""
            INSERT INTO orders (id, sale_id, buyer_id, sku, quantity, unit_price, currency, status, created_at, pay_by,
                                expires_at, metadata, test, version, decided_in, shipping_fee, needs_address, rate_lines,
                                lines_total, network)
            VALUES ${rows}
            ON DUPLICATE KEY UPDATE
                sku        = IF(status = 'ACCEPTED', VALUES(sku), sku),
                quantity   = IF(status = 'ACCEPTED', VALUES(quantity), quantity),
                unit_price = IF(status = 'ACCEPTED', VALUES(unit_price), unit_price),
                pay_by     = IF(status = 'ACCEPTED', VALUES(pay_by), pay_by),
                expires_at = IF(status = 'ACCEPTED', VALUES(expires_at), expires_at),
                version    = IF(status = 'ACCEPTED', VALUES(version), version),
                decided_in = IF(status = 'ACCEPTED', VALUES(decided_in), decided_in),
                shipping_fee  = IF(status = 'ACCEPTED', VALUES(shipping_fee), shipping_fee),
                needs_address = IF(status = 'ACCEPTED', VALUES(needs_address), needs_address),
                rate_lines    = IF(status = 'ACCEPTED', VALUES(rate_lines), rate_lines),
                lines_total   = IF(status = 'ACCEPTED', VALUES(lines_total), lines_total),
                status     = IF(status = 'ACCEPTED', VALUES(status), status)""")
    void placeRows(@Param("rows") Literal rows);

    default void place(Collection<Order> orders, long batch) {
        placeRows(Literal.rows(
                orders,
                order -> Arrays.asList(
                        order.id(),
                        order.saleId(),
                        order.buyerId(),
                        order.sku(),
                        order.quantity(),
                        order.unitPrice(),
                        order.currency(),
                        order.status(),
                        order.createdAt(),
                        order.payBy(),
                        order.expiresAt(),
                        order.metadata(),
                        order.test(),
                        order.version(),
                        batch,
                        order.shippingFee(),
                        order.needsAddress(),
                        order.rateLines(),
                        order.rateLines() == null ? null : order.total(),
                        order.network())));
    }

    @Select("SELECT COALESCE(MAX(seq), 0) FROM orders")
    long lastSeq();

    /** Writes an event for each order that this very batch has inserted with its verdict, and counts them. */
    @Insert("""
            INSERT INTO pending_events (order_seq, type, version, status, occurred_at, pay_by)
            SELECT seq, ${type}, ${version}, status, ${now}, pay_by FROM orders FORCE INDEX (PRIMARY)
            WHERE seq > ${lastSeq} AND decided_in = ${batch} AND status IN ${statuses} ORDER BY seq""")
    int announceNew(long lastSeq, Literal statuses, long batch, Literal type, int version, Literal now);

    /** The same for those that were there before, waiting for their verdict. */
    @Insert("""
            INSERT INTO pending_events (order_seq, type, version, status, occurred_at, pay_by)
            SELECT seq, ${type}, ${version}, status, ${now}, pay_by FROM orders FORCE INDEX (orders_id)
            WHERE seq <= ${lastSeq} AND decided_in = ${batch} AND id IN ${ids} ORDER BY seq""")
    void announceOld(long lastSeq, Literal ids, long batch, Literal type, int version, Literal now);
}
