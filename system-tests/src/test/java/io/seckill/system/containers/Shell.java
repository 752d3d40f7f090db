package io.seckill.system.containers;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Launcher;
import java.util.Map;

/** Runs commands in the checkout, as a user would type them. {@code containers/with} has pointed them at its node or engine. */
final class Shell {
    static final String REGISTRY = "localhost:5000";

    private Shell() {}

    static String run(String commands) {
        ProcessBuilder shell = new ProcessBuilder(
                        "bash", "-euo", "pipefail", "-c", "trap 'jobs -p | xargs -r kill' EXIT\n" + commands)
                .directory(Launcher.ROOT.toFile());
        shell.environment().putAll(Map.of("REGISTRY", REGISTRY));
        Launcher.Result result = Launcher.finish(shell);
        assertThat(result.exit()).as("%s%n%s", commands, result.output()).isZero();
        return result.output().strip();
    }

    static String rehearse(String url, String key) {
        return run("SECKILL_ADMIN_KEY=%s ./seckill rehearse --pay 100 --url %s".formatted(key, url));
    }

    static void assertRehearsed(String report) {
        System.out.println(report);
        assertThat(report)
                .containsPattern("stored orders +3000")
                .containsPattern("oversold +0")
                .containsPattern("lost +0");
    }
}
