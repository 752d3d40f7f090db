package io.seckill.orders.removal;

import io.seckill.common.plumbing.sql.Literal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface RemovalMapper {
    @Select(
            "SELECT seq FROM orders FORCE INDEX (orders_sale) WHERE sale_id = #{saleId} AND test AND created_at <= #{upTo} ORDER BY seq LIMIT #{rows} FOR UPDATE")
    List<Long> lockSome(String saleId, Instant upTo, int rows);

    @Select("""
            SELECT MAX(created_at) FROM (
              SELECT created_at FROM orders FORCE INDEX (orders_sale) WHERE sale_id = #{saleId} AND test
              ORDER BY seq LIMIT #{rows}) found""")
    Optional<Instant> lastOfSome(String saleId, int rows);

    @Delete(
            "DELETE p FROM orders o STRAIGHT_JOIN payments p FORCE INDEX (payments_order) ON p.order_id = o.id WHERE o.seq IN ${seqs}")
    void deletePayments(@Param("seqs") Literal seqs);

    @Delete(
            "DELETE r FROM orders o STRAIGHT_JOIN refunds r FORCE INDEX (refunds_order) ON r.order_id = o.id WHERE o.seq IN ${seqs}")
    void deleteRefunds(@Param("seqs") Literal seqs);

    @Delete(
            "DELETE m FROM orders o STRAIGHT_JOIN movements m FORCE INDEX (movements_number) ON m.order_id = o.id WHERE o.seq IN ${seqs}")
    void deleteMovements(@Param("seqs") Literal seqs);

    @Delete(
            "DELETE c FROM orders o STRAIGHT_JOIN checkouts c FORCE INDEX (checkouts_order) ON c.order_id = o.id WHERE o.seq IN ${seqs}")
    void deleteCheckouts(@Param("seqs") Literal seqs);

    @Delete("DELETE s FROM orders o STRAIGHT_JOIN shipments s ON s.order_id = o.id WHERE o.seq IN ${seqs}")
    void deleteShipments(@Param("seqs") Literal seqs);

    @Delete("DELETE FROM reconciliations WHERE sale_id = #{saleId}")
    void deleteReconciliation(String saleId);

    @Delete("DELETE e FROM events e FORCE INDEX (events_order) WHERE order_seq IN ${seqs}")
    void deleteEvents(@Param("seqs") Literal seqs);

    @Delete("DELETE o FROM orders o FORCE INDEX (PRIMARY) WHERE seq IN ${seqs}")
    void deleteOrders(@Param("seqs") Literal seqs);

    @Select("SELECT -seq FROM ticket_events WHERE sale_id = #{saleId} LIMIT #{rows}")
    List<Long> ticketEventsAsOrderSeqs(String saleId, int rows);

    @Delete("DELETE t FROM ticket_events t FORCE INDEX (PRIMARY) WHERE seq IN ${seqs}")
    void deleteTicketEvents(@Param("seqs") Literal seqs);

    @Delete("DELETE FROM extensions WHERE sale_id = #{saleId}")
    void deleteExtensions(String saleId);

    @Delete("DELETE FROM erased_sales WHERE id = #{saleId}")
    void deleteErasedMark(String saleId);
}
