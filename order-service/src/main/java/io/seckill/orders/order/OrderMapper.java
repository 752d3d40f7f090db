package io.seckill.orders.order;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.correction.Erasure;
import io.seckill.common.wire.request.Ids;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface OrderMapper {
    @Select(Order.SELECT + "WHERE id = #{id}")
    Optional<Order> find(String id);

    @Select(Order.SELECT + "FORCE INDEX (orders_id) WHERE id IN ${ids}")
    List<Order> findAll(@Param("ids") Literal ids);

    @Select(Order.SELECT + "FORCE INDEX (orders_id) WHERE id IN ${ids} FOR UPDATE SKIP LOCKED")
    List<Order> lockFree(@Param("ids") Literal ids);

    @Select(Order.SELECT + "WHERE seq = #{seq} FOR UPDATE")
    Order lock(long seq);

    @Update("""
            UPDATE orders FORCE INDEX (PRIMARY)
            SET status = ${to}, restocked = ${restocked}, voided = ${voided}, version = version + 1, expires_at = NULL
            WHERE status = ${from} AND seq IN ${seqs}""")
    int change(Literal seqs, Literal from, Literal to, Literal restocked, Literal voided);

    @Update("UPDATE orders FORCE INDEX (PRIMARY) SET version = version + 1 WHERE seq IN ${seqs}")
    void advanceVersions(@Param("seqs") Literal seqs);

    @Update("""
            UPDATE orders FORCE INDEX (PRIMARY)
            SET version = version + 1, pay_by = pay_by + INTERVAL ${seconds} SECOND, expires_at = expires_at + INTERVAL ${seconds} SECOND
            WHERE seq IN ${seqs}""")
    void extend(Literal seqs, int seconds);

    @Insert("""
            INSERT INTO pending_events (order_seq, type, version, status, payment, occurred_at, pay_by, refunded)
            SELECT seq, ${type}, version, status, ${payment}, ${now}, pay_by, refunded
            FROM orders FORCE INDEX (PRIMARY) WHERE seq IN ${seqs}""")
    void announce(Literal seqs, Literal type, Literal payment, Literal now);

    @Insert("""
            INSERT INTO pending_releases (order_id, sale_id, buyer_id, reason)
            SELECT id, sale_id, buyer_id, ${reason} FROM orders FORCE INDEX (PRIMARY) WHERE seq IN ${seqs}""")
    void release(Literal seqs, Literal reason);

    @Insert("""
            INSERT INTO pending_events (order_seq, type, version, status, payment, occurred_at, pay_by, refunded)
            SELECT o.seq, ${type}, o.version, o.status, p.reference, ${now}, o.pay_by, o.refunded
            FROM payments p FORCE INDEX (payments_reference)
            STRAIGHT_JOIN orders o FORCE INDEX (orders_id) ON o.id = p.order_id
            WHERE p.reference IN ${references}""")
    void announcePayments(Literal references, Literal type, Literal now);

    @Update("UPDATE orders SET refunded = #{refunded} WHERE seq = #{seq}")
    void setRefunded(long seq, long refunded);

    @Update("""
            UPDATE orders FORCE INDEX (orders_id)
            SET address = CASE id ${addresses} END, network = COALESCE(network, CASE id ${networks} END)
            WHERE id IN ${ids} AND buyer_id <> CONCAT('""" + Erasure.PREFIX + "', RIGHT(id, " + Ids.ORDER_HASH_CHARS + "))")
    void setAddresses(Literal ids, Literal addresses, Literal networks);
}
