package io.seckill.stock.closing;

import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface ReconciliationMapper {
    /** One that has just failed comes last. */
    @Select("SELECT id FROM sales WHERE phase = 'CLOSED' AND reconcile_at <= #{now} ORDER BY reconcile_at LIMIT 100")
    List<String> due(Instant now);

    @Update("""
            UPDATE sales SET reconcile_at = #{until}
            WHERE id = #{saleId} AND phase IN ('CLOSING', 'CLOSED') AND reconcile_at <= #{now}""")
    boolean claim(String saleId, Instant now, Instant until);

    @Update("UPDATE sales SET reconcile_at = #{dueAt} WHERE id = #{saleId}")
    void setDue(String saleId, @Nullable Instant dueAt);
}
