package io.seckill.system.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Dumps;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Releases;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The last release is built from git and sells. Today's launcher takes over its folder, and then restores its backup. */
@Tag("slow")
@Tag("release")
class UpgradeIT {
    private Stack stack;

    @Test
    void allThatTheLastReleaseStoredOpensAndItsBackupCatchesUp() throws IOException {
        stack = Stack.of(Releases.build(Releases.LAST), "upgrade", Map.of());
        try {
            String backup = stack.launcher.home().resolve("backup.sql.gz").toString();
            EarlierSales sales = new EarlierSales(stack);
            stack.launcher.run("backup", backup);
            sales.goOn(stack);
            awaitErasure();

            Launcher today = new Launcher(stack.launcher.home(), Map.of());
            assertThat(today.run("up", "--detach")).contains("Stopping gateway-1");
            Api api = new Api(
                    List.of(URI.create(stack.publicUrl).getPort()),
                    stack.api.operatorKey,
                    today.value("SECKILL_JWT_SECRET"));
            sales.assertNothingIsLost(api);
            awaitErasure();

            // Only now does the newer Kafka open the older one's files.
            today.run("down");
            today.run("up", "--detach");
            today.run("restore", backup);
            sales.assertNothingIsLost(api);
            awaitErasure();

            sales.assertTheySellOn(api);
        } finally {
            stack.close();
        }
    }

    private void awaitErasure() {
        await().atMost(Stack.PATIENCE)
                .ignoreExceptions()
                .untilAsserted(() ->
                        assertThat(Dumps.placesOf(stack, EarlierSales.ERASED)).isEmpty());
    }
}
