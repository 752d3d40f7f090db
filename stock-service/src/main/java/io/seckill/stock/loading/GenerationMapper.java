package io.seckill.stock.loading;

import io.seckill.common.wire.sale.SaleProgress;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface GenerationMapper {
    String IF_NEWEST = " WHERE id = #{id} AND last_generation = #{number} AND phase <> 'CLOSED'";

    String PROGRESS = """
            SELECT id, version, phase, decided AS purchases, releases, tickets, ticket_changes, generation,
                   requested_generation > generation AS rebuild_requested, stale_generation >= generation AND generation > 0 AS stale
            FROM sales
            """;

    /** A change is stamped before its commit, so the last seconds are read again and again. */
    @Select(PROGRESS + "FORCE INDEX (sales_changed) WHERE changed_at > NOW(3) - INTERVAL 5 SECOND")
    List<SaleProgress> changed();

    @Select(PROGRESS + "WHERE phase IN ('RUNNING', 'PAUSED', 'CLOSING') AND id > #{after} ORDER BY id LIMIT #{rows}")
    List<SaleProgress> progress(String after, int rows);

    @Update(
            "UPDATE sales SET requested_generation = last_generation + 1 WHERE id = #{id} AND requested_generation <= last_generation")
    boolean request(String id);

    @Update("UPDATE sales SET last_generation = last_generation + 1 WHERE id = #{id}")
    void advance(String id);

    @Select("SELECT last_generation FROM sales WHERE id = #{id}")
    long last(String id);

    @Update("UPDATE sales SET snapshot_generation = #{number}" + IF_NEWEST)
    boolean snapshot(String id, long number);

    @Update("UPDATE sales SET generation = #{number}" + IF_NEWEST)
    boolean open(String id, long number);
}
