package io.seckill.orders.shipment;

import io.seckill.common.plumbing.journal.Table;
import io.seckill.common.plumbing.sql.Literal;
import java.util.Set;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface ShipmentMapper {
    Table SHIPMENTS = Table.of("shipments", "order_id");

    @Insert("INSERT IGNORE INTO shipments (order_id) VALUES (#{orderId})")
    boolean add(String orderId);

    @Delete("DELETE FROM shipments WHERE order_id = #{orderId}")
    boolean remove(String orderId);

    @Select("SELECT order_id FROM shipments WHERE order_id IN ${orderIds}")
    Set<String> shippedAmong(@Param("orderIds") Literal orderIds);
}
