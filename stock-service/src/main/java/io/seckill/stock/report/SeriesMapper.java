package io.seckill.stock.report;

import io.seckill.common.wire.report.Tally;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface SeriesMapper {
    String STEP = "SELECT epoch_second DIV ${step} * ${step} AS epoch_second, ";
    String WITHIN = " WHERE sale_id = #{saleId} AND epoch_second >= #{from} AND epoch_second < #{to} GROUP BY 1, 2";

    @Select(STEP + "answer AS name, SUM(times) AS times FROM requests" + WITHIN)
    List<Tally> answers(String saleId, long from, long to, long step);

    @Select(STEP + "'" + Series.JOINED + "' AS name, SUM(buyers) AS times FROM joins" + WITHIN)
    List<Tally> joins(String saleId, long from, long to, long step);

    /** From the first request or join to the last. */
    @Select("""
            SELECT GREATEST(
                (SELECT COALESCE(MAX(epoch_second) - MIN(epoch_second), 0) FROM requests WHERE sale_id = #{saleId}),
                (SELECT COALESCE(MAX(epoch_second) - MIN(epoch_second), 0) FROM joins WHERE sale_id = #{saleId}))""")
    long seconds(String saleId);
}
