package io.seckill.system.deployment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Stack;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The README's commands, as a new user would type them in the unpacked release, where Maven would fail. */
@Tag("slow")
class LauncherIT {
    private static Path release;

    private final String port = Integer.toString(Launcher.freePorts());
    private Path home;
    private Launcher launcher;

    @BeforeAll
    static void unpack(@TempDir Path folder) throws IOException {
        release = Files.createDirectory(folder.resolve("a release with spaces"));
        Path archive = Launcher.ROOT.resolve(
                "deploy/dist/target/seckill-" + System.getProperty("seckill.version") + ".tar.gz");
        assertThat(Files.size(archive)).isLessThan(154_000_000);
        assertThat(Launcher.finish(new ProcessBuilder(
                                "tar", "-xzf", archive.toString(), "--strip-components=1", "-C", release.toString()))
                        .exit())
                .isZero();
        Files.setPosixFilePermissions(
                Files.writeString(release.resolve("mvn"), "#!/bin/sh\nexit 1\n"),
                PosixFilePermissions.fromString("rwx------"));
    }

    @BeforeEach
    void newFolder(@TempDir Path folder) {
        home = folder.resolve("a home with spaces");
        launcher = new Launcher(
                release,
                home,
                Map.of("SECKILL_NO_BUILD", "", "PATH", release + File.pathSeparator + System.getenv("PATH")));
    }

    @AfterEach
    void down() {
        launcher.run("down");
    }

    @Test
    void thePrintedLineBuysAUnitAndTheOrderOutlivesARestart() throws IOException {
        Launcher withParties = launcher.with(
                Map.of("SECKILL_JWT_ISSUER", "https://login.example/?a=b&c", "SECKILL_JWT_AUDIENCE", "the drops"));
        String curl = withParties
                .run("up", "--detach", "--port", port)
                .lines()
                .filter(line -> line.strip().startsWith("curl "))
                .findFirst()
                .orElseThrow();
        String orderId = await().atMost(Stack.PATIENCE)
                .pollInterval(Duration.ofMillis(250))
                .until(() -> buy(curl), answer -> answer.path("status").asText().equals("ACCEPTED"))
                .get("orderId")
                .asText();
        assertThat(Files.getPosixFilePermissions(home.resolve("env")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        Api api = new Api(
                List.of(Integer.valueOf(port)),
                launcher.value("SECKILL_ADMIN_KEY"),
                launcher.value("SECKILL_JWT_SECRET"));
        assertThat(api.asBuyer("alice", "/api/v1/orders").text("detail")).contains("'iss'");
        assertThatItsTokenWorks(api);

        assertThat(launcher.run("start", "stock")).doesNotContain("Stopping");
        Path state = home.resolve("state");
        Files.writeString(state, Files.readString(state).replaceAll("RELEASE=.*", "RELEASE=0.0.1"));
        assertThat(launcher.run("start", "stock"))
                .as("the copies of another release stop before the first new one starts")
                .containsSubsequence("Stopping gateway-1", "Stopping seckill-1, stock-1, order-1", "Starting");

        launcher.run("down");
        awaitNoProcess();
        launcher.run("up", "--detach");

        await().atMost(Stack.PATIENCE)
                .until(() -> api.asOperator("/orders/" + orderId).word().equals("AWAITING_PAYMENT"));
        assertThat(buy(curl).get("orderId").asText()).isEqualTo(orderId);
        assertThatItsTokenWorks(api);
    }

    private void assertThatItsTokenWorks(Api api) {
        assertThat(api.send(api.request(
                                "/api/v1/orders", launcher.run("token", "alice").strip()))
                        .status())
                .isEqualTo(200);
    }

    @Test
    @Tag("release")
    void aRehearsalStartsAndStopsItsOwnStackAndSurvivesAKill() {
        assertThat(launcher.run("rehearse", "--port", port, "--fault", "seckill", "--out", home.toString()))
                .containsPattern("winners +3000")
                .containsPattern("stored orders +3000")
                .containsPattern("oversold +0")
                .containsPattern("lost +0")
                .contains("requests/s", "p99", "seckill was killed in mid-sale");

        awaitNoProcess();
    }

    @Test
    void aTakenPortIsNamed() throws IOException {
        try (ServerSocket taken = new ServerSocket(Integer.parseInt(port), 1, InetAddress.getLoopbackAddress())) {
            Launcher.Result result = launcher.attempt("up", "--detach", "--port", port);

            assertThat(result.exit()).isNotZero();
            assertThat(result.output()).contains(Integer.toString(taken.getLocalPort()));
        }
        awaitNoProcess();
    }

    private static JsonNode buy(String curl) throws IOException {
        return new ObjectMapper()
                .readTree(Launcher.finish(new ProcessBuilder("sh", "-c", curl + " --silent"))
                        .output());
    }

    private void awaitNoProcess() {
        assertThat(launcher.attempt("status").output()).doesNotContain("ready");
        await().atMost(Stack.PATIENCE)
                .until(() -> ProcessHandle.allProcesses()
                        .noneMatch(process ->
                                process.info().commandLine().orElse("").contains(home.toString())));
    }
}
