package io.seckill.stock.change;

import java.time.Clock;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Records who changed what, in the change's own transaction. */
@Component
public class ChangeLog {
    private static final Logger log = LoggerFactory.getLogger(ChangeLog.class);

    private final ChangeMapper changes;
    private final Clock clock;

    ChangeLog(ChangeMapper changes, Clock clock) {
        this.changes = changes;
        this.clock = clock;
    }

    public void record(String operator, String action, String subject) {
        changes.insert(clock.instant(), operator, action, subject);
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                log.info("{} {} by the key '{}'", action, subject, operator);
            }
        });
    }
}
