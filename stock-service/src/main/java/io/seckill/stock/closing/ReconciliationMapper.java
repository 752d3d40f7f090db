package io.seckill.stock.closing;

import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface ReconciliationMapper {
    @Select("SELECT COUNT(*) FROM sales WHERE id = #{saleId} AND phase IN ('CLOSING', 'CLOSED') AND NOT reconciled")
    boolean isDue(String saleId);

    @Update("UPDATE sales SET reconciled = TRUE WHERE id = #{saleId}")
    void markStarted(String saleId);
}
