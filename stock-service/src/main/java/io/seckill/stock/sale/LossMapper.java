package io.seckill.stock.sale;

import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface LossMapper {
    @Insert(
            "INSERT INTO losses (sale_id, kind, found_at) VALUES (#{saleId}, #{kind}, #{now}) ON DUPLICATE KEY UPDATE kind = kind")
    void insert(String saleId, Loss.Kind kind, Instant now);

    @Select("SELECT sale_id, kind, found_at FROM losses WHERE sale_id = #{saleId} ORDER BY kind")
    List<Loss> of(String saleId);

    @Select("SELECT sale_id, kind, found_at FROM losses ORDER BY sale_id, kind")
    List<Loss> all();

    @Delete("DELETE FROM losses WHERE sale_id = #{saleId}")
    void delete(String saleId);

    @Select("SELECT id FROM sales WHERE phase <> 'CLOSED' AND created_at <= #{createdBy} ORDER BY id")
    List<String> unclosedSales(Instant createdBy);
}
