package io.seckill.stock.ledger;

import io.seckill.common.plumbing.sql.Literal;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface TicketCountMapper {
    @Insert("""
            INSERT INTO demand (sale_id, sku, wanted, as_alternative) VALUES ${rows}
            ON DUPLICATE KEY UPDATE wanted = wanted + VALUES(wanted), as_alternative = as_alternative + VALUES(as_alternative)""")
    void addDemand(@Param("rows") Literal rows);

    @Insert(
            "INSERT INTO joins (sale_id, epoch_second, buyers) VALUES ${rows} ON DUPLICATE KEY UPDATE buyers = buyers + VALUES(buyers)")
    void addJoins(@Param("rows") Literal rows);

    @Select("SELECT sku, wanted, as_alternative FROM demand WHERE sale_id = #{saleId}")
    List<TicketCounts.Demand> demand(String saleId);
}
