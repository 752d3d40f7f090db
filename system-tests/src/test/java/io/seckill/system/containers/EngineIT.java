package io.seckill.system.containers;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Launcher;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** Compose on a real Docker engine. {@code .ci/release pods} runs it. */
@EnabledIfEnvironmentVariable(named = "ENCLOSED", matches = "engine")
class EngineIT {
    private static final String URL = "http://127.0.0.1:8080";

    @Test
    void composeStartsAndSellsAndKeepsItsOrdersOverARestart() throws IOException {
        Path secrets = Launcher.ROOT.resolve("deploy/.env");
        assertThat(secrets)
                .as("the secrets of your own Compose, which this test would delete")
                .doesNotExist();
        try {
            assertThat(Shell.run("deploy/compose-up")).contains("Seckill is ready on " + URL);
            String key = Shell.run(". deploy/.env && echo $SECKILL_ADMIN_KEY");
            Shell.assertRehearsed(Shell.rehearse(URL, key));

            Api api = new Api(URL, key, Shell.run(". deploy/.env && echo $SECKILL_JWT_SECRET"));
            String sale = api.sale("'paymentSeconds': 3600", 2);
            String order = api.buyWhenOffered(sale, "ann", "k");
            Shell.run("cd deploy && docker compose down && ./compose-up");

            api.awaitOrder(order, "AWAITING_PAYMENT");
            api.buyWhenOffered(sale, "bob", "k");
            assertThat(api.buyPatiently(sale, "cy", "k", "").word()).isEqualTo("SOLD_OUT");
        } finally {
            Shell.run(
                    "cd deploy && docker compose logs >../system-tests/target/compose.log; docker compose down -v -t 0; rm .env");
        }
    }
}
