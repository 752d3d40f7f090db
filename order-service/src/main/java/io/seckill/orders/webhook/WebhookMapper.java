package io.seckill.orders.webhook;

import io.seckill.common.plumbing.journal.Table;
import io.seckill.common.plumbing.sql.Literal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface WebhookMapper {
    /** It goes on from where the backup has it, so the events since are delivered again. */
    Table WEBHOOKS = Table.of("webhooks", "id").keeping("queued_to").without("paused_until");

    Table SECRETS = Table.of("replaced_secrets", "webhook_id", "secret");

    String RECEIVERS = "SELECT id, url, secret, queued_to, created_at, created_by, disabled, types FROM webhooks ";
    String DELIVERIES =
            "SELECT position, queued_at, attempts, last_tried_at, last_error, due_at AS next_attempt_at FROM deliveries ";
    String BEHIND_THE_FEED =
            "SELECT id AS subject FROM webhooks WHERE queued_to < (SELECT published FROM feed_head WHERE id = 1)";

    /** The grouping reads one entry of the index for each webhook, however many events wait. */
    String WITH_DUE_EVENTS = """
            SELECT w.id AS subject FROM (SELECT webhook_id, MIN(due_at) AS due_at FROM deliveries GROUP BY webhook_id) d
            STRAIGHT_JOIN webhooks w ON w.id = d.webhook_id
            WHERE d.due_at <= :now AND NOT w.disabled AND (w.paused_until IS NULL OR w.paused_until <= :now)""";

    record Debt(long pending, long failing, long givenUp) {}

    @Insert("""
            INSERT INTO webhooks (id, url, secret, queued_to, created_at, created_by, types)
            VALUES (#{id}, #{url}, #{secret}, #{queuedTo}, #{createdAt}, #{createdBy}, #{types})
            ON DUPLICATE KEY UPDATE url = url""")
    void insertUnlessKnown(Receiver receiver);

    @Select(RECEIVERS + "ORDER BY id")
    List<Receiver> all();

    @Select(RECEIVERS + "WHERE url = #{url}")
    Optional<Receiver> at(String url);

    @Select(RECEIVERS + "WHERE id = #{id}")
    Optional<Receiver> find(String id);

    @Select(RECEIVERS + "WHERE id = #{id} FOR UPDATE")
    Optional<Receiver> lock(String id);

    @Delete("DELETE FROM webhooks WHERE id = #{id}")
    void delete(String id);

    @Update("UPDATE webhooks SET types = #{types} WHERE id = #{id}")
    void setTypes(String id, String types);

    @Update("UPDATE webhooks SET secret = #{secret} WHERE id = #{id}")
    void setSecret(String id, String secret);

    @Insert("INSERT INTO replaced_secrets (webhook_id, secret, signs_until) VALUES (#{id}, #{secret}, #{until})")
    void keepSecret(String id, String secret, Instant until);

    @Delete("DELETE FROM replaced_secrets WHERE webhook_id = #{id} AND signs_until <= #{now}")
    void deleteOldSecrets(String id, Instant now);

    /** Those that sign a delivery now. */
    @Select("""
        SELECT CAST(secret AS BINARY) FROM webhooks WHERE id = #{id}
        UNION ALL SELECT secret FROM replaced_secrets WHERE webhook_id = #{id} AND signs_until > #{now}""")
    List<String> secrets(String id, Instant now);

    @Select(RECEIVERS + "WHERE id = #{id} AND NOT disabled AND (paused_until IS NULL OR paused_until <= #{now})")
    Optional<Receiver> takingEvents(String id, Instant now);

    @Update("UPDATE webhooks SET disabled = TRUE WHERE id = #{id} AND NOT disabled")
    boolean disable(String id);

    @Update(
            "UPDATE webhooks SET paused_until = #{until} WHERE id = #{id} AND (paused_until IS NULL OR paused_until < #{until})")
    void pause(String id, Instant until);

    @Update("UPDATE webhooks SET disabled = FALSE, paused_until = NULL WHERE id = #{id}")
    void resume(String id);

    /** Positions are counted, because they jump after a restore that left a gap. */
    @Select("SELECT position FROM events WHERE position > #{from} ORDER BY position LIMIT #{skipped}, 1")
    Optional<Long> positionAfter(long from, int skipped);

    @Update("UPDATE webhooks SET queued_to = #{to} WHERE id = #{id} AND queued_to = #{from}")
    boolean advance(String id, long from, long to);

    @Insert("""
            INSERT INTO deliveries (webhook_id, position, queued_at, due_at)
            SELECT #{id}, position, #{now}, #{now} FROM events WHERE position > #{from} AND position <= #{to} AND type IN ${types}""")
    boolean queue(String id, long from, long to, Literal types, Instant now);

    @Select(DELIVERIES + """
            FORCE INDEX (deliveries_due) WHERE webhook_id = #{id} AND due_at <= #{now} ORDER BY due_at LIMIT #{rows}""")
    List<Delivery> due(String id, Instant now, int rows);

    @Delete("DELETE d FROM deliveries d FORCE INDEX (PRIMARY) WHERE webhook_id = #{id} AND position IN ${positions}")
    void delivered(String id, Literal positions);

    @Update("""
            UPDATE deliveries
            SET attempts = #{d.attempts}, last_tried_at = #{d.lastTriedAt}, last_error = #{d.lastError},
                due_at = #{d.nextAttemptAt}
            WHERE webhook_id = #{id} AND position = #{d.position}""")
    void failed(String id, Delivery d);

    @Select(
            DELIVERIES
                    + "WHERE webhook_id = #{id} AND position > #{after} AND last_error IS NOT NULL ORDER BY position LIMIT #{rows}")
    List<Delivery> failures(String id, long after, int rows);

    @Select("""
            SELECT COUNT(due_at) AS pending, COUNT(last_error) AS failing, COUNT(*) - COUNT(due_at) AS given_up
            FROM deliveries WHERE webhook_id = #{id}""")
    Debt debt(String id);

    @Update("""
            UPDATE deliveries SET queued_at = #{now}, due_at = #{now}, attempts = 0
            WHERE webhook_id = #{id} AND (last_error IS NOT NULL OR #{alsoUntried})""")
    long retry(String id, Instant now, boolean alsoUntried);
}
