package io.seckill.stock.change;

import java.time.Instant;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;

@Mapper
interface ChangeMapper {
    @Insert(
            "INSERT INTO changes (changed_at, operator, action, subject) VALUES (#{at}, #{operator}, #{action}, #{subject})")
    void insert(Instant at, String operator, String action, String subject);
}
