package io.seckill.stock.buyer;

import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface RetentionMapper {
    record OldSale(String id, boolean buyersErased) {}

    /** A sale that came back from Kafka has no timeline, and counts from its last change. A running campaign keeps its buyers. */
    @Select("""
            SELECT id, buyers_erased FROM sales s WHERE phase = 'CLOSED' AND COALESCE(
                (SELECT MAX(c.changed_at) FROM changes c WHERE c.subject = s.id AND c.action = 'sale.closed'), s.changed_at) < #{before}
            AND NOT\s""" + BuyerMapper.STILL_COUNTS + " ORDER BY buyers_erased, id")
    List<OldSale> closedBefore(Instant before);

    /** Two ranges of the index, so those that are done cost nothing. A semicolon follows the prefix's colon in ASCII. */
    @Select("""
            SELECT seq FROM holds FORCE INDEX (holds_buyer)
            WHERE sale_id = #{saleId} AND (buyer_id < 'erased:' OR buyer_id >= 'erased;') LIMIT #{rows}""")
    List<Long> reservationsWithBuyers(String saleId, int rows);

    @Delete("DELETE FROM tickets WHERE sale_id = #{saleId} LIMIT #{rows}")
    int deleteTickets(String saleId, int rows);

    @Delete("DELETE FROM rate_limited WHERE sale_id = #{saleId} LIMIT #{rows}")
    int deleteRateLimited(String saleId, int rows);

    @Update("UPDATE sales SET buyers_erased = TRUE WHERE id = #{saleId} AND NOT buyers_erased")
    boolean markErased(String saleId);
}
