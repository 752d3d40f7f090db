package io.seckill.orders.address;

import io.seckill.common.wire.correction.Erasure;
import io.seckill.common.wire.request.Ids;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Update;

@Mapper
interface AddressMapper {
    /** An order whose buyer was erased stays without one, also in a recovery. */
    @Update("UPDATE orders SET address = #{json} WHERE id = #{orderId} AND buyer_id <> CONCAT('" + Erasure.PREFIX
            + "', RIGHT(id, " + Ids.ORDER_HASH_CHARS + "))")
    void set(String orderId, String json);
}
