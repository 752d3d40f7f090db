package io.seckill.orders.removal;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface RemovalMapper {
    String SEQS =
            " IN <foreach collection='seqs' item='seq' open='(' separator=',' close=')'>#{seq}</foreach></script>";

    @Select(
            "SELECT seq FROM orders FORCE INDEX (orders_sale) WHERE sale_id = #{saleId} AND test AND created_at <= #{upTo} ORDER BY seq LIMIT #{rows} FOR UPDATE")
    List<Long> lockSome(String saleId, Instant upTo, int rows);

    @Select("""
            SELECT MAX(created_at) FROM (
              SELECT created_at FROM orders FORCE INDEX (orders_sale) WHERE sale_id = #{saleId} AND test
              ORDER BY seq LIMIT #{rows}) found""")
    Optional<Instant> lastOfSome(String saleId, int rows);

    @Delete(
            "<script>DELETE p FROM orders o STRAIGHT_JOIN payments p FORCE INDEX (payments_order) ON p.order_id = o.id WHERE o.seq"
                    + SEQS)
    void deletePayments(@Param("seqs") List<Long> seqs);

    @Delete(
            "<script>DELETE r FROM orders o STRAIGHT_JOIN refunds r FORCE INDEX (refunds_order) ON r.order_id = o.id WHERE o.seq"
                    + SEQS)
    void deleteRefunds(@Param("seqs") List<Long> seqs);

    @Delete(
            "<script>DELETE m FROM orders o STRAIGHT_JOIN movements m FORCE INDEX (movements_number) ON m.order_id = o.id WHERE o.seq"
                    + SEQS)
    void deleteMovements(@Param("seqs") List<Long> seqs);

    @Delete("DELETE FROM reconciliations WHERE sale_id = #{saleId}")
    void deleteReconciliation(String saleId);

    @Delete("<script>DELETE e FROM events e FORCE INDEX (events_order) WHERE order_seq" + SEQS)
    void deleteEvents(@Param("seqs") List<Long> seqs);

    @Delete("<script>DELETE o FROM orders o FORCE INDEX (PRIMARY) WHERE seq" + SEQS)
    void deleteOrders(@Param("seqs") List<Long> seqs);

    @Delete(
            "DELETE e, a FROM admissions a LEFT JOIN events e FORCE INDEX (events_order) ON e.order_seq = -a.seq WHERE a.sale_id = #{saleId}")
    void deleteAdmissions(String saleId);

    @Delete("DELETE FROM extensions WHERE sale_id = #{saleId}")
    void deleteExtensions(String saleId);

    @Delete("DELETE FROM erased_sales WHERE id = #{saleId}")
    void deleteErasedMark(String saleId);
}
