package io.seckill.stock.ledger;

import io.seckill.common.plumbing.journal.Table;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface SellOutMapper {
    Table FIRST = Table.of("first_sell_outs", "sale_id", "sku");

    String CHANGED = " WHERE sale_id = #{saleId} AND sold_out <> (taken + returned >= stock)";

    @Insert(
            "INSERT INTO sell_outs (sale_id, sku, sold_out, changed_at) SELECT sale_id, sku, NOT sold_out, #{at} FROM sale_items"
                    + CHANGED)
    int insertChanged(String saleId, Instant at);

    @Update("UPDATE sale_items SET sold_out = NOT sold_out" + CHANGED)
    void markChanged(String saleId);

    /** An item without stock has not sold out. */
    @Insert("""
            INSERT IGNORE INTO first_sell_outs (sale_id, sku, sold_out_at)
            SELECT sale_id, sku, #{at} FROM sale_items WHERE sale_id = #{saleId} AND sold_out AND taken > 0""")
    int insertFirst(String saleId, Instant at);

    @Select("SELECT sold_out_at AS at, sku, TRUE AS sold_out FROM first_sell_outs WHERE sale_id = #{saleId}")
    List<SellOuts.SellOut> first(String saleId);

    @Select("""
            SELECT changed_at AS at, sku, sold_out FROM (
                SELECT * FROM sell_outs WHERE sale_id = #{saleId} ORDER BY seq DESC LIMIT #{rows}) latest
            ORDER BY seq""")
    List<SellOuts.SellOut> latest(String saleId, int rows);
}
