package io.seckill.stock.report;

import io.seckill.common.wire.purchase.AnswerReport;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface AnswerMapper {
    record Count(String answer, long times) {}

    /** Anyone can name a sale that does not exist, and that must not fill the table. */
    @Select("SELECT EXISTS (SELECT 1 FROM sales WHERE id = #{saleId})")
    boolean exists(String saleId);

    @Insert("""
            <script>
            INSERT INTO answers (sale_id, reporter, answer, times)
            VALUES <foreach collection="answers" index="answer" item="times" separator=",">
                (#{saleId}, #{reporter}, #{answer}, #{times})</foreach>
            ON DUPLICATE KEY UPDATE times = GREATEST(times, VALUES(times))
            </script>""")
    void store(AnswerReport report);

    @Select("SELECT answer, SUM(times) AS times FROM answers WHERE sale_id = #{saleId} GROUP BY answer")
    List<Count> of(String saleId);
}
