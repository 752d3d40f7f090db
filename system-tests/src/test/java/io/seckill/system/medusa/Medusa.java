package io.seckill.system.medusa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Docs;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.ShopSite;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A real Medusa on PostgreSQL, into which the plugin is installed from the release archive, by its README. */
final class Medusa implements AutoCloseable {
    static final String README = "../clients/medusa/README.md";

    private static final Path HOME = Path.of(System.getenv("MEDUSA_HOME"));
    private static final Path LOG = Launcher.ROOT.resolve("system-tests/target/medusa.log");

    /** PostgreSQL does not run as root. */
    private static final String AS_NOBODY =
            "as=; [ $(id -u) != 0 ] || as='setpriv --reuid 65534 --regid 65534 --clear-groups'\n";

    private final int port = Launcher.freePorts(8_200);
    final String url = "http://localhost:" + port;
    final String secret = UUID.randomUUID().toString();

    private final Map<String, String> environment;
    private Process process;

    Medusa(Stack stack) throws IOException {
        environment = Map.of(
                "PATH",
                HOME.resolve("tools/bin") + ":" + System.getenv("PATH"),
                "PGHOST",
                "127.0.0.1",
                "PGPORT",
                Integer.toString(port + 1),
                "PGUSER",
                "medusa",
                "NODE_ENV",
                "development",
                "MEDUSA_DISABLE_TELEMETRY",
                "true",
                "SECKILL_URL",
                stack.publicUrl,
                "SECKILL_ADMIN_KEY",
                stack.api.operatorKey,
                "SECKILL_JWT_SECRET",
                stack.launcher.value("SECKILL_JWT_SECRET"),
                "STOREFRONT_URL",
                ShopSite.URL);
        Files.deleteIfExists(LOG);
        Files.writeString(HOME.resolve("app/medusa-config.js"), """
                module.exports = require("@medusajs/framework/utils").defineConfig({
                  admin: { disable: true },
                  projectConfig: {
                    databaseUrl: "postgres://medusa@127.0.0.1:%d/postgres?sslmode=disable",
                    http: { jwtSecret: "%2$s", cookieSecret: "%2$s", storeCors: "%3$s", authCors: "%3$s", adminCors: "%3$s" },
                  },
                  %4$s
                });""".formatted(
                        port + 1, secret, ShopSite.URL, Docs.example(README, "js")));
        run(AS_NOBODY + """
                rm -rf ../data && mkdir ../data && { [ -z "$as" ] || chown 65534 ../data; }
                $as initdb --auth trust --username medusa --no-sync ../data
                $as pg_ctl --pgdata ../data --log ../data/log --options "-h 127.0.0.1 -k '' -c fsync=off" --wait start""");
        try {
            run("""
                    rm -rf node_modules/@seckill package-lock.json node_modules/.package-lock.json
                    tar -xzf %s/deploy/dist/target/seckill-*.tar.gz --strip-components 2 --wildcards '*/seckill-medusa.tgz'
                    export npm_config_ignore_scripts=true npm_config_audit=false
                    %s""".formatted(Launcher.ROOT, Docs.example(README, "sh")));
            start();
        } catch (RuntimeException | AssertionError e) {
            close();
            throw e;
        }
    }

    void start() {
        try {
            process = command("exec node node_modules/@medusajs/cli/cli.js start --host 127.0.0.1 --port " + port)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.appendTo(LOG.toFile()))
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        await().atMost(Stack.PATIENCE.multipliedBy(2))
                .pollInterval(Duration.ofMillis(500))
                .failFast(LOG + " tells why it ended", () -> !process.isAlive())
                .ignoreException(UncheckedIOException.class)
                .until(() -> Api.fetch(url + "/health").statusCode() == 200);
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** Each row's cells, joined by "|". */
    List<String> sql(String statement) {
        return run("psql --dbname postgres --no-align --tuples-only --set ON_ERROR_STOP=1 <<'SQL'\n" + statement
                        + "\nSQL")
                .lines()
                .toList();
    }

    private String run(String commands) {
        Launcher.Result result = Launcher.finish(command(commands));
        assertThat(result.exit()).as("%s%n%s", commands, result.output()).isZero();
        return result.output();
    }

    private ProcessBuilder command(String commands) {
        ProcessBuilder shell = new ProcessBuilder("bash", "-ec", commands)
                .directory(HOME.resolve("app").toFile());
        shell.environment().putAll(environment);
        return shell;
    }

    @Override
    public void close() {
        if (process != null) {
            kill();
        }
        run(AS_NOBODY + "$as pg_ctl --pgdata ../data --mode immediate stop");
    }
}
