package io.seckill.launcher.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.seckill.launcher.home.Home;
import io.seckill.launcher.home.Ports;
import io.seckill.launcher.process.Supervisor.State;
import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(20)
class SupervisorTest {
    private static final String SERVE = "trap 'touch drained; exit' TERM; touch ready; while :; do sleep 0.05; done";
    private static final List<String> PART = List.of("part");

    @TempDir
    Path root;

    private Home home;
    private Supervisor supervisor;

    private record Script(Path folder, String text, List<Integer> ports) implements Part {
        @Override
        public String name() {
            return "part";
        }

        @Override
        public Command prepare() {
            return new Command(List.of("/bin/sh", "-c", text), Map.of(), folder);
        }

        @Override
        public boolean isReady() {
            return Files.exists(folder.resolve("ready"));
        }
    }

    @BeforeEach
    void createHome() throws IOException {
        home = new Home(root.resolve("a home"));
        home.create();
        supervisor = new Supervisor(home);
    }

    @AfterEach
    void leaveNothing() throws IOException {
        supervisor.kill(supervisor.started());
    }

    @Test
    void aLaterCommandStopsAPartAndLetsItFinish() throws Exception {
        supervisor.start(script(SERVE));

        new Supervisor(new Home(home.root())).stop(PART);

        assertThat(root.resolve("drained")).exists();
        assertThat(supervisor.state("part")).isEqualTo(State.STOPPED);
    }

    @Test
    void aKilledPartGetsNoTimeToFinish() throws Exception {
        supervisor.start(script(SERVE));
        ProcessId process = ProcessId.of(supervisor.pid("part").orElseThrow()).orElseThrow();

        supervisor.kill(PART);

        assertThat(process.isAlive()).isFalse();
        assertThat(root.resolve("drained")).doesNotExist();
    }

    @Test
    void aRunningPartIsNotStartedTwice() throws Exception {
        supervisor.start(script(SERVE));
        long pid = supervisor.pid("part").orElseThrow();

        supervisor.start(script(SERVE));

        assertThat(supervisor.pid("part")).contains(pid);
    }

    @Test
    void aPartThatEndsByItselfHasDied() throws Exception {
        supervisor.start(script("touch ready; while [ ! -e end ]; do sleep 0.1; done"));

        Files.createFile(root.resolve("end"));

        await().untilAsserted(() -> assertThat(supervisor.died()).isEqualTo(PART));
    }

    @Test
    void aDeathAtTheStartIsReportedWithItsCauseAndWithoutStackFrames() {
        Script failing = script("echo 'disk is full' >&2; for i in $(seq 99); do printf '\\tat frame\\n'; done");

        assertThatThrownBy(() -> supervisor.start(failing))
                .hasMessageContainingAll("part died", "part.log", "disk is full")
                .hasMessageNotContaining("frame");
    }

    @Test
    void aTakenPortIsNamed() throws IOException {
        try (ServerSocket taken = new ServerSocket()) {
            taken.bind(Ports.address(0));

            assertThatThrownBy(() -> supervisor.start(new Script(root, SERVE, List.of(taken.getLocalPort()))))
                    .hasMessageContaining("Port " + taken.getLocalPort() + ", which part needs");
        }
    }

    @Test
    void aProcessThatOnlyHasTheSameNumberIsLeftAlone() throws IOException {
        Process stranger = new ProcessBuilder("sleep", "20").start();
        try {
            String earlier =
                    ProcessId.of(ProcessHandle.current().pid()).orElseThrow().started();
            Files.writeString(home.run().resolve("part.pid"), "PID=" + stranger.pid() + "\nSTARTED=" + earlier + "\n");
            assertThat(supervisor.state("part")).isEqualTo(State.DIED);

            supervisor.stop(PART);

            assertThat(stranger.isAlive()).isTrue();
        } finally {
            stranger.destroyForcibly();
        }
    }

    private Script script(String text) {
        return new Script(root, text, List.of());
    }
}
