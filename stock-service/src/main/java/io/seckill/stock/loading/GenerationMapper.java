package io.seckill.stock.loading;

import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface GenerationMapper {
    String IF_NEWEST = " WHERE id = #{id} AND last_generation = #{number} AND phase <> 'CLOSED'";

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
