package io.seckill.orders.erasure;

import io.seckill.common.plumbing.journal.Table;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.correction.Erasure;
import io.seckill.common.wire.request.Ids;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface ErasureMapper {
    Table TABLE = Table.of("erasures", "buyer_hash", "erased_at").resetting(Map.of("applied", "0"));

    String ERASED_ID = "CONCAT('" + Erasure.PREFIX + "', RIGHT(id, " + Ids.ORDER_HASH_CHARS + "))";
    String SETTLED = """
            o.status NOT IN ('ACCEPTED', 'AWAITING_PAYMENT') AND NOT EXISTS (
                SELECT 1 FROM payments p FORCE INDEX (payments_order) WHERE p.order_id = o.id AND p.owed > 0)""";

    record Found(String buyerId, Instant erasedAt) {}

    record OfSale(long seq, boolean settled) {}

    @Insert("""
            INSERT INTO erasures (buyer_hash, erased_at, applied) VALUES (#{buyerHash}, #{erasedAt}, TRUE)
            ON DUPLICATE KEY UPDATE applied = applied""")
    void insertUnlessKnown(Erasure erasure);

    @Select("SELECT EXISTS (SELECT 1 FROM erasures WHERE NOT applied)")
    boolean hasUnapplied();

    /** It reads every buyer's id, since only their hashes are known. */
    @Select("""
            SELECT b.buyer_id, e.erased_at FROM (SELECT buyer_id FROM orders UNION SELECT buyer_id FROM ticket_events) b
            STRAIGHT_JOIN erasures e ON e.buyer_hash = CAST(SHA2(b.buyer_id, 256) AS BINARY) WHERE NOT e.applied""")
    List<Found> unapplied();

    @Update("UPDATE erasures SET applied = TRUE WHERE NOT applied")
    void markApplied();

    @Select("SELECT seq FROM orders FORCE INDEX (orders_buyer) WHERE buyer_id = #{buyerId} AND created_at <= #{upTo}")
    List<Long> ordersOf(String buyerId, Instant upTo);

    @Update("UPDATE orders FORCE INDEX (PRIMARY) SET buyer_id = " + ERASED_ID
            + ", metadata = '{}', address = NULL, network = NULL WHERE seq IN ${seqs}")
    void eraseOrders(@Param("seqs") Literal seqs);

    @Update("UPDATE ticket_events FORCE INDEX (ticket_events_buyer) SET buyer_id = " + ERASED_ID
            + " WHERE buyer_id = #{buyerId}")
    void eraseTicketEventsOf(String buyerId);

    /** It waits for an erasure that is being committed. */
    @Select("SELECT buyer_hash FROM erasures WHERE buyer_hash IN ${hashes} AND erased_at >= ${since} FOR UPDATE")
    Set<String> erasedSince(Literal hashes, Literal since);

    @Select("SELECT EXISTS (SELECT 1 FROM erased_sales WHERE id = #{saleId})")
    boolean isErased(String saleId);

    @Select("SELECT seq, " + SETTLED
            + " AS settled FROM orders o FORCE INDEX (orders_sale) WHERE sale_id = #{saleId} AND seq > #{after}"
            + " AND buyer_id <> " + ERASED_ID + " ORDER BY seq LIMIT #{rows}")
    List<OfSale> ordersIn(String saleId, long after, int rows);

    @Update("UPDATE ticket_events SET buyer_id = " + ERASED_ID + " WHERE sale_id = #{saleId} AND buyer_id <> "
            + ERASED_ID + " LIMIT #{rows}")
    int eraseTicketEventsIn(String saleId, int rows);

    @Insert("INSERT INTO erased_sales (id) VALUES (#{saleId}) ON DUPLICATE KEY UPDATE id = id")
    void markErased(String saleId);
}
