package io.seckill.stock.unsold;

import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface UnsoldMapper {
    /** A sale that a recovery has paused waits for an operator, and a raffle for its draw. */
    @Select("""
            SELECT id FROM sales s FORCE INDEX (sales_unsold_to)
            WHERE unsold_to IS NOT NULL AND phase IN ('RUNNING', 'PAUSED') AND ends_at <= #{now}
              AND NOT EXISTS (SELECT 1 FROM losses l WHERE l.sale_id = s.id)
              AND (raffle IS NULL OR JSON_UNQUOTE(JSON_EXTRACT(raffle, '$.status')) = 'DRAWN')""")
    List<String> ended(Instant now);

    @Select("""
            SELECT DISTINCT s.id FROM sales s FORCE INDEX (sales_unsold_to) STRAIGHT_JOIN sale_items i ON i.sale_id = s.id
            WHERE s.unsold_to IS NOT NULL AND s.phase = 'CLOSED' AND i.stock > i.taken + i.returned""")
    List<String> closedWithUnits();

    @Update("UPDATE sale_items SET returned = stock - taken, passed_on = stock - taken WHERE sale_id = #{saleId}")
    void passOn(String saleId);

    @Update("UPDATE sales SET receives_unsold = TRUE WHERE id = #{id}")
    void markReceivesUnsold(String id);
}
