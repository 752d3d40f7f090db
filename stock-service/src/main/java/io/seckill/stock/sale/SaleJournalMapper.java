package io.seckill.stock.sale;

import io.seckill.common.plumbing.sql.Literal;
import java.util.List;
import java.util.Set;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.mapping.StatementType;

@Mapper
interface SaleJournalMapper {
    record Pending(long seq, String saleId) {}

    @Insert("INSERT INTO pending_sales (sale_id) VALUES (#{saleId})")
    void insert(String saleId);

    @Select("SELECT seq, sale_id FROM pending_sales ORDER BY seq LIMIT #{rows}")
    List<Pending> pending(int rows);

    /** The index is forced because a scan of this short table would wait for rows that are not committed yet. */
    @Delete("DELETE p FROM pending_sales p FORCE INDEX (PRIMARY) WHERE seq IN ${seqs}")
    @Options(statementType = StatementType.STATEMENT)
    void delete(@Param("seqs") Literal seqs);

    @Select("""
            SELECT name AS list, version, changes FROM lists
            WHERE name IN (SELECT audience FROM sales WHERE phase IN ('RUNNING', 'PAUSED'))""")
    Set<AudienceRecord> audiences();
}
