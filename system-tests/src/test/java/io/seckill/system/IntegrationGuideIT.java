package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IntegrationGuideIT {
    @Test
    void theGuidesCommandsLeadToAPaidOrderAndAVerifiedWebhook(@TempDir Path folder) throws IOException {
        Stack stack = Stack.get();
        String commands = Pattern.compile("```sh\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Launcher.ROOT.resolve("docs/integration.md")))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
        Files.createSymbolicLink(folder.resolve(".seckill"), stack.launcher.home());
        ProcessBuilder shell = new ProcessBuilder(
                        "bash",
                        "-euc",
                        "trap 'kill $(jobs -p) 2>/dev/null || true' EXIT\n"
                                + commands.replace("9099", Integer.toString(Launcher.freePorts())))
                .directory(folder.toFile());
        shell.environment().merge("PATH", System.getProperty("java.home") + "/bin", (path, jdk) -> jdk + ":" + path);

        Launcher.Result result = Launcher.finish(shell);

        assertThat(result.exit()).as(result.output()).isZero();
        assertThat(result.output())
                .contains("\"outcome\":\"APPLIED\"", "\"status\":\"PAID\"", "the signature is right");
        assertThat(folder.resolve("delivery.json")).content().contains("\"type\":\"order.paid\"");
    }
}
