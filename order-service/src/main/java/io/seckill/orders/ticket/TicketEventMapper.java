package io.seckill.orders.ticket;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.orders.order.EventType;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface TicketEventMapper {
    record Stored(String id, EventType type, long seq) {}

    @Select("SELECT id, type, seq FROM ticket_events FORCE INDEX (ticket_events_id) WHERE id IN ${ids}")
    List<Stored> find(@Param("ids") Literal ids);

    @Insert("INSERT INTO ticket_events (id, type, sale_id, buyer_id, expires_at) VALUES ${rows}")
    void insert(@Param("rows") Literal rows);

    @Insert("INSERT INTO pending_events (order_seq, type, version, status, occurred_at) VALUES ${rows}")
    void announce(@Param("rows") Literal rows);
}
