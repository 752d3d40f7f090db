package io.seckill.orders.admission;

import io.seckill.common.plumbing.sql.Literal;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface AdmissionMapper {
    record Stored(String id, long seq) {}

    @Select("SELECT id, seq FROM admissions FORCE INDEX (admissions_id) WHERE id IN ${ids}")
    List<Stored> find(@Param("ids") Literal ids);

    @Insert("INSERT INTO admissions (id, sale_id, buyer_id, expires_at) VALUES ${rows}")
    void insert(@Param("rows") Literal rows);

    @Insert("INSERT INTO pending_events (order_seq, type, version, status, occurred_at) VALUES ${rows}")
    void announce(@Param("rows") Literal rows);
}
