package io.seckill.orders.checkout;

import io.seckill.common.plumbing.journal.Table;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.orders.provider.Provider;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

/** An answer is stored by the number, since a restore during its call can give the row's {@code seq} to another. */
@Mapper
interface CheckoutMapper {
    /** A provider's only as it opens, and without its link: that is enough to go on watching it. */
    Table TABLE = Table.of("checkouts", "number").without("seq", "url", "qr_code", "jsapi");

    String SELECT = """
            SELECT seq, number, order_id, provider, device, status, amount, currency, description, payer,
                   created_at, provider_id, url, qr_code, jsapi, reference, usable_until, due_at, failures
            FROM checkouts
            """;

    String WITH_ORDERS = "FROM checkouts c FORCE INDEX (checkouts_due) STRAIGHT_JOIN orders o ON o.id = c.order_id ";

    @Insert("""
            INSERT INTO checkouts (number, order_id, provider, device, status, amount, currency, description,
                                   payer, created_at, due_at)
            VALUES ${rows}""")
    void insertRows(@Param("rows") Literal rows);

    default void insert(List<Checkouts.Wanted> all, Instant now) {
        insertRows(Literal.rows(
                all,
                wanted -> Arrays.asList(
                        UUID.randomUUID().toString().replace("-", ""),
                        wanted.order().id(),
                        wanted.request().provider(),
                        wanted.request().device(),
                        Checkout.Status.NEW,
                        wanted.order().amountDue(),
                        wanted.order().currency(),
                        wanted.description(),
                        wanted.request().payer(),
                        now,
                        now)));
    }

    @Insert("""
            INSERT INTO checkouts (number, order_id, reference, provider, status, amount, currency, created_at, usable_until)
            VALUES ${rows}
            ON DUPLICATE KEY UPDATE status = 'OPEN', holds_order = TRUE, usable_until = VALUES(usable_until)""")
    void openForTheShop(@Param("rows") Literal rows);

    @Select(SELECT + "WHERE seq = #{seq} AND due_at <= #{now}")
    Optional<Checkout> findDue(long seq, Instant now);

    @Select(SELECT + "WHERE number = #{number}")
    Optional<Checkout> numbered(String number);

    @Select(SELECT + "FORCE INDEX (checkouts_order) WHERE order_id IN ${ids} ORDER BY seq DESC")
    List<Checkout> newestFirst(@Param("ids") Literal orderIds);

    /** Among the first that wait to be opened, when each {@code nth} became due. */
    @Select("""
            SELECT due_at FROM (
                SELECT due_at, ROW_NUMBER() OVER (ORDER BY due_at) AS place
                FROM (SELECT due_at FROM checkouts FORCE INDEX (checkouts_due)
                      WHERE provider = #{provider} AND status = 'NEW' ORDER BY due_at LIMIT #{most}) waiting) placed
            WHERE MOD(place, #{nth}) = 0""")
    List<Instant> everyNthWaiting(String provider, int nth, int most);

    @Update("""
            UPDATE checkouts SET status = 'OPEN', provider_id = #{link.providerId}, url = #{link.url}, qr_code = #{link.qrCode},
                                 jsapi = #{link.jsapi},
                                 usable_until = #{link.usableUntil}, payer = NULL, due_at = #{next}, failures = 0,
                                 failing_since = NULL, holds_order = TRUE, unpaid_at = #{now}
            WHERE number = #{number} AND status = 'NEW'""")
    boolean open(String number, Provider.Link link, Instant now, Instant next);

    /** It does nothing if the status has changed since it was read. */
    @Update("""
            UPDATE checkouts SET status = #{to}, url = NULL, qr_code = NULL, jsapi = NULL, payer = NULL, due_at = #{next},
                                 failures = 0, failing_since = NULL, holds_order = FALSE
            WHERE number = #{seen.number} AND status = #{seen.status}""")
    boolean end(Checkout seen, Checkout.Status to, @Nullable Instant next);

    @Update(
            "UPDATE checkouts SET status = 'PAID', url = NULL, qr_code = NULL, jsapi = NULL, payer = NULL, due_at = NULL, holds_order = FALSE WHERE number = #{number}")
    void markPaid(String number);

    @Update("""
            UPDATE checkouts SET due_at = #{next}, unpaid_at = #{askedAt}, failures = 0, failing_since = NULL
            WHERE number = #{seen.number} AND status = #{seen.status}""")
    void stillUnpaid(Checkout seen, Instant askedAt, Instant next);

    /** One that keeps failing lets its order go, even if the provider answers about others. An open one has yet to be closed. */
    @Update("""
            UPDATE checkouts SET due_at = #{next}, failures = failures + 1, failing_since = COALESCE(failing_since, #{now}),
                                 holds_order = holds_order AND (status = 'OPEN' OR failures < 3 OR failing_since > #{tooLongAgo})
            WHERE number = #{seen.number} AND status = #{seen.status}""")
    void failed(Checkout seen, Instant now, Instant next, Instant tooLongAgo);

    /** One that is not open yet stays although its order is overdue, since that wait is ours. */
    @Select("SELECT c.seq " + WITH_ORDERS + """
            WHERE c.provider = #{provider} AND c.status IN ('NEW', 'OPEN')
              AND (o.status <> 'AWAITING_PAYMENT' OR (c.status = 'OPEN' AND o.expires_at <= #{now})) LIMIT #{rows}""")
    List<Long> toClose(String provider, Instant now, int rows);

    /** Assignments run from left to right, which is why the status comes last. */
    @Update("""
            UPDATE checkouts FORCE INDEX (PRIMARY)
            SET due_at = IF(status = 'NEW', NULL, ${now}), holds_order = status = 'OPEN', payer = NULL,
                failures = 0, failing_since = NULL,
                status = IF(status = 'NEW', 'CLOSED', 'CLOSING')
            WHERE seq IN ${seqs} AND status IN ('NEW', 'OPEN')""")
    void beginClosing(Literal seqs, Literal now);

    @Select("SELECT c.seq " + WITH_ORDERS + """
            WHERE c.provider = #{provider} AND c.status IN ('NEW', 'CLOSING') AND c.holds_order AND o.expires_at <= #{since}
              LIMIT #{rows}""")
    List<Long> waitedForInVain(String provider, Instant since, int rows);

    @Update("UPDATE checkouts FORCE INDEX (PRIMARY) SET holds_order = FALSE WHERE seq IN ${seqs}")
    void letOrdersExpire(@Param("seqs") Literal seqs);

    @Insert("INSERT INTO provider_outages (provider) VALUES (#{provider}) ON DUPLICATE KEY UPDATE provider = provider")
    void beginOutage(String provider);

    @Delete("DELETE FROM provider_outages WHERE provider = #{provider}")
    void endOutage(String provider);

    @Select("SELECT COUNT(*) > 0 FROM provider_outages WHERE provider = #{provider}")
    boolean hasOutage(String provider);
}
