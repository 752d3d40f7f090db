package io.seckill.system.fault;

import io.seckill.system.drill.Checker;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** MySQL answers, but not about the sale, or from the past. */
final class MySqlFaults {
    private MySqlFaults() {}

    /** The ledger reads on meanwhile, so a copy that dies has records that it has read and not decided. */
    static List<Fault> all() {
        return List.of(
                lockedRow("the sale's row locked", drill -> {}),
                lockedRow(
                        "the sale's row locked, and stock killed",
                        drill -> drill.stack.without(List.of("stock"), () -> {})));
    }

    static List<Fault> restores() {
        return Stream.of(Backups.values())
                .map(backup -> new Fault(
                        backup.what + " restored",
                        Checker.Loss.NONE,
                        drill -> backup.goBackAcross(drill.stack, drill::sellAndPayOn)))
                .toList();
    }

    static Fault failover() {
        return new Fault(
                "MySQL replaced by a replica that is behind",
                Checker.Loss.NONE,
                drill -> new ReplicaFailover(drill).strike());
    }

    private static Fault lockedRow(String name, Consumer<Drill> then) {
        return new Fault(
                name,
                Checker.Loss.NONE,
                drill -> drill.stack.withRowLocked(drill.shoppers.sale, () -> {
                    Drill.lastFor(6);
                    then.accept(drill);
                }));
    }
}
