package io.seckill.stock.restore;

import java.time.Instant;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface OrderRecoveryMapper {
    @Select("SELECT EXISTS (SELECT 1 FROM order_recoveries WHERE ended_at = #{endedAt})")
    boolean has(Instant endedAt);

    @Insert("INSERT INTO order_recoveries (ended_at) VALUES (#{endedAt})")
    void insert(Instant endedAt);
}
