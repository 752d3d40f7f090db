package io.seckill.stock.unsold;

import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Update;

@Mapper
interface UnsoldMapper {
    @Update("UPDATE sale_items SET returned = stock - taken, passed_on = stock - taken WHERE sale_id = #{saleId}")
    void passOn(String saleId);

    @Update("UPDATE sales SET receives_unsold = TRUE WHERE id = #{id}")
    void markReceivesUnsold(String id);
}
