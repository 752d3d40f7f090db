package io.seckill.stock.closing;

import io.seckill.common.wire.report.Losers;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface LostTicketMapper {
    @Select("SELECT created_at FROM sales WHERE id = #{saleId} AND phase = 'CLOSED' AND NOT losers_told")
    Optional<Instant> createdAtIfDue(String saleId);

    /** One who has left wanted nothing more, and one who has an order from an earlier ticket has not lost. */
    @Select("""
            SELECT order_hash, buyer_id FROM tickets t FORCE INDEX (PRIMARY)
            WHERE sale_id = #{saleId} AND buyer_id > #{after} AND state <> 'LEFT' AND buyer_id NOT LIKE 'erased:%'
              AND (SELECT 1 FROM holds h FORCE INDEX (holds_buyer)
                   WHERE h.sale_id = t.sale_id AND h.buyer_id = t.buyer_id AND h.state <> 'REJECTED' LIMIT 1) IS NULL
            ORDER BY buyer_id LIMIT #{rows}""")
    List<Losers.Ticket> page(String saleId, String after, int rows);

    @Update("UPDATE sales SET losers_told = TRUE WHERE id = #{saleId}")
    void markTold(String saleId);
}
