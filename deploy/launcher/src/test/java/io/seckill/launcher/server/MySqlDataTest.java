package io.seckill.launcher.server;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.launcher.install.Installer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MySqlDataTest {
    @ParameterizedTest
    @CsvSource({"mysql, Ver 10.11.6-MariaDB, made by MySQL", "mariadb, Ver 8.4.2, made by MariaDB"})
    void theOtherEngineMayNotOpenIt(String maker, String onPath, String message, @TempDir Path root)
            throws IOException {
        Path data = Files.createDirectory(root.resolve("data"));
        Files.writeString(data.resolve("seckill-engine"), "ENGINE=" + maker);
        Path server = Files.writeString(root.resolve("mysqld"), "#!/bin/sh\necho " + onPath);
        Files.setPosixFilePermissions(server, PosixFilePermissions.fromString("rwx------"));
        Installer installer =
                new Installer(Map.of("PATH", root.toString(), "SECKILL_CACHE", root.toString()), line -> {});

        assertThatThrownBy(() -> new MySqlData(data).open(installer)).hasMessageContaining(message);
    }
}
