package io.seckill.orders.change;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.correction.ReportedChange;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Records who changed what and why, in the change's own transaction. */
@Component
public class Changes {
    private final ChangeMapper pending;
    private final Clock clock;
    private final Journal journal;

    Changes(ChangeMapper pending, Clock clock, Journal journal) {
        this.journal = journal;
        this.pending = pending;
        this.clock = clock;
    }

    @Transactional(propagation = Propagation.MANDATORY)
    public void record(Author author, String action, String subject, String detail, Map<String, Object> data) {
        String id = UUID.randomUUID().toString();
        pending.insert(
                id,
                Json.text(new ReportedChange(
                        id, clock.instant(), author.name(), action, subject, author.reason(), detail, data)));
        journal.wrote(ChangeMapper.TABLE, id);
    }

    @Transactional
    void fetched(List<String> ids) {
        pending.delete(Literal.list(ids));
        journal.wroteAll(ChangeMapper.TABLE, ids, id -> id);
    }
}
