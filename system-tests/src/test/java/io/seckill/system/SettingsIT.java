package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Launcher;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class SettingsIT {
    @ParameterizedTest
    @CsvSource({
        "gateway, 'SECKILL_INTERNAL_SECRET, SECKILL_JWT_SECRET or SECKILL_JWT_JWKS_URL or SECKILL_SESSION_URL, SECKILL_API_KEYS, SECKILL_REDIS_URL'",
        "seckill, 'SECKILL_INTERNAL_SECRET, SECKILL_REDIS_URL'",
        "stock,   'SECKILL_INTERNAL_SECRET, SECKILL_DB_URL, SECKILL_DB_USER, SECKILL_DB_PASSWORD'",
        "order,   'SECKILL_INTERNAL_SECRET, SECKILL_DB_URL, SECKILL_DB_USER, SECKILL_DB_PASSWORD'"
    })
    void aServiceWithoutItsSecretsRefusesToStartAndSaysWhich(String service, String missing) {
        Path jar = Launcher.ROOT.resolve(service + "-service/target/" + service + "-service.jar");
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                jar.toString());
        java.environment().clear();

        Launcher.Result result = Launcher.finish(java);

        assertThat(result.exit()).isNotZero();
        assertThat(result.output()).contains("are not set: " + missing).doesNotContain("\tat ");
    }
}
