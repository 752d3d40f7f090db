package io.seckill.launcher.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JavaOptionsTest {
    @ParameterizedTest
    @ValueSource(strings = {"-XX:+UseG1GC", "-Xmx100m", "-XX:TieredStopAtLevel=1"})
    void aUsersOptionDoesNotClashWithTheLaunchers(String option) throws Exception {
        Command java = new Command(List.of(Command.java()), Map.of(), Path.of("."));

        assertThat(java.with(JavaOptions.of(List.of(option))).with("-version").run("start Java"))
                .contains("version")
                .doesNotContain("warning");
    }
}
