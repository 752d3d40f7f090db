package io.seckill.stock.answer;

import io.seckill.common.plumbing.journal.Table;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.purchase.AnswerReport;
import java.util.List;
import java.util.Set;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface AnswerMapper {
    Table ANSWERS = Table.of("answers", "sale_id", "reporter", "answer");
    Table REQUESTS = Table.of("requests", "sale_id", "epoch_second", "answer");
    Table RATE_LIMITED = Table.of("rate_limited", "sale_id", "buyer_id");

    record Count(String answer, long times) {}

    /** Anyone can name a sale that does not exist, or that was closed long ago, and that must not fill the tables. */
    @Select(
            "SELECT id FROM sales WHERE id IN ${saleIds} AND (phase <> 'CLOSED' OR (changed_at > NOW(3) - INTERVAL 1 MINUTE AND NOT buyers_erased))")
    Set<String> counting(@Param("saleIds") Literal saleIds);

    @Select("SELECT answer, times FROM answers WHERE sale_id = #{saleId} AND reporter = #{reporter} FOR UPDATE")
    List<Count> lockReported(AnswerReport report);

    @Insert(
            "INSERT INTO answers (sale_id, reporter, answer, times) VALUES ${rows} ON DUPLICATE KEY UPDATE times = GREATEST(times, VALUES(times))")
    void storeTotals(@Param("rows") Literal rows);

    @Insert(
            "INSERT INTO requests (sale_id, epoch_second, answer, times) VALUES ${rows} ON DUPLICATE KEY UPDATE times = times + VALUES(times)")
    void addRequests(@Param("rows") Literal rows);

    @Select("SELECT answer, SUM(times) AS times FROM answers WHERE sale_id = #{saleId} GROUP BY answer")
    List<Count> of(String saleId);

    @Insert("INSERT IGNORE INTO rate_limited (sale_id, buyer_id) VALUES ${rows}")
    void addRateLimited(@Param("rows") Literal rows);

    @Select("""
            SELECT DISTINCT r.buyer_id FROM rate_limited r
            STRAIGHT_JOIN holds h FORCE INDEX (holds_buyer) ON h.sale_id = r.sale_id AND h.buyer_id = r.buyer_id
            WHERE r.sale_id = #{saleId} AND h.state = 'HELD'""")
    List<String> rateLimitedWinners(String saleId);
}
