package io.seckill.system.fault;

import static org.awaitility.Awaitility.await;

import io.seckill.system.drill.Checker;
import io.seckill.system.stack.Stack;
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
                        drill -> backup.goBackAcross(drill.stack, () -> {
                            drill.sellOn();
                            // Purchases alone do not show that the databases are in use again.
                            int before = drill.shoppers.history.payments();
                            await().atMost(Stack.PATIENCE).until(() -> drill.shoppers.history.payments() > before);
                        })))
                .toList();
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
