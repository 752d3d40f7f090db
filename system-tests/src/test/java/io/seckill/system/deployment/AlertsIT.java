package io.seckill.system.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class AlertsIT {
    private static final Path RULES = Tools.CHART.resolve("files/alerts.yaml");
    private static final Path CASES = Tools.CHART.resolve("files/alerts-test.yaml");

    @Test
    void eachAlertIsQuietUntilItsTroubleAndThenFires() throws IOException {
        Tools.require("promtool");

        Tools.run(new ProcessBuilder(
                "promtool",
                "check",
                "config",
                "--syntax-only",
                Tools.DEPLOY.resolve("monitoring/prometheus.yaml").toString()));
        Tools.run(new ProcessBuilder("promtool", "test", "rules", CASES.toString()));

        assertThat(Tools.read(CASES).findValuesAsText("alertname"))
                .hasSameElementsAs(Tools.read(RULES).findValuesAsText("alert"));
    }

    @Test
    void eachAlertLinksToItsEntryInTheRunbook() throws IOException {
        List<String> runbook = Files.readAllLines(Launcher.ROOT.resolve("docs/runbook.md"));

        assertThat(Tools.read(RULES).findParents("alert")).isNotEmpty().allSatisfy(rule -> {
            String name = rule.get("alert").asText();
            assertThat(rule.at("/annotations/runbook_url").asText())
                    .isEqualTo("docs/runbook.md#" + name.toLowerCase(Locale.ROOT));
            assertThat(runbook).contains("## " + name);
        });
    }
}
