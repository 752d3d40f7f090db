package io.seckill.orders.worker;

import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface WorkerMapper {
    /** In the order of their urgency. */
    enum Kind {
        OPEN,
        CLOSE,
        REFUND,
        /** An inquiry after a notice. */
        FOLLOW,
        LOOK,
        /** Any other inquiry. */
        RECONCILE
    }

    record Due(Kind kind, long seq) {}

    String CHECKOUTS =
            " FROM checkouts FORCE INDEX (checkouts_due) WHERE provider = #{provider} AND due_at <= #{now} AND status = ";
    String INQUIRIES =
            " FROM inquiries FORCE INDEX (inquiries_due) WHERE provider = #{provider} AND due_at <= #{now} AND noticed = ";
    String OLDEST = " ORDER BY due_at LIMIT #{rows})";

    /** A checkout that is open counts although no call is due, since its order may end at any time. */
    String HAS_WORK = """
            SELECT :provider FROM DUAL
            WHERE EXISTS (SELECT 1 FROM checkouts WHERE provider = :provider AND status IN ('NEW', 'OPEN', 'CLOSING'))
              OR EXISTS (SELECT 1 FROM checkouts WHERE provider = :provider AND status = 'UNSETTLED' AND due_at <= :now)
              OR EXISTS (SELECT 1 FROM refunds WHERE provider = :provider AND due_at <= :now)
              OR EXISTS (SELECT 1 FROM inquiries WHERE provider = :provider AND noticed IN (0, 1) AND due_at <= :now)""";

    @Select("(SELECT 'OPEN' AS kind, seq" + CHECKOUTS + "'NEW'" + OLDEST
            + " UNION ALL (SELECT 'CLOSE', seq" + CHECKOUTS + "'CLOSING'" + OLDEST
            + " UNION ALL (SELECT 'REFUND', seq FROM refunds WHERE provider = #{provider} AND due_at <= #{now}" + OLDEST
            + " UNION ALL (SELECT 'FOLLOW', seq" + INQUIRIES + "TRUE" + OLDEST
            + " UNION ALL (SELECT 'RECONCILE', seq" + INQUIRIES + "FALSE" + OLDEST
            + " UNION ALL (SELECT 'LOOK', seq" + CHECKOUTS + "'OPEN'" + OLDEST
            + " UNION ALL (SELECT 'LOOK', seq" + CHECKOUTS + "'UNSETTLED'" + OLDEST)
    List<Due> due(String provider, Instant now, int rows);
}
