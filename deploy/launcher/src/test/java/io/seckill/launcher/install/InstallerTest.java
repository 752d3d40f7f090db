package io.seckill.launcher.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallerTest {
    private static final List<Software> EITHER = List.of(Software.MYSQL, Software.MARIADB);
    private static final String WORKING_CONDA = """
            echo "$*" >> "$0.calls"
            while [ "$1" != --prefix ]; do shift; done
            mkdir -p "$2/bin"
            printf '#!/bin/sh\\necho Ver 8.4\\n' > "$2/bin/mysqld"
            chmod +x "$2/bin/mysqld"
            """;

    @TempDir
    Path root;

    @Test
    void aServerOnThePathComesFirst() throws Exception {
        program("bin/micromamba", WORKING_CONDA);
        Path server = program("sbin/mysqld", "echo Ver 8.4");

        assertThat(provide(EITHER).file()).isEqualTo(server);
        assertThat(root.resolve("the cache")).doesNotExist();
    }

    @Test
    void mariaDbUnderMySqlsNameIsRecognised() throws Exception {
        program("bin/mysqld", "echo Ver 10.11.6-MariaDB");

        assertThat(provide(EITHER).software()).isEqualTo(Software.MARIADB);
        assertThatThrownBy(() -> provide(List.of(Software.MYSQL))).hasMessageContaining("MySQL is needed");
    }

    @Test
    void aMissingServerIsInstalledOnceAndFromCondaForgeAlone() throws Exception {
        program("bin/micromamba", WORKING_CONDA);

        assertThat(provide(EITHER)).isEqualTo(provide(EITHER));
        assertThat(Files.readAllLines(root.resolve("bin/micromamba.calls")))
                .singleElement()
                .asString()
                .contains("--override-channels --channel conda-forge");
    }

    @Test
    void aFailedInstallationIsExplainedAndNotTakenForAWholeOne() throws Exception {
        program("bin/micromamba", WORKING_CONDA + "echo 'the network is down'; exit 1");
        program("bin/dnf", "");

        for (int attempt = 0; attempt < 2; attempt++) {
            assertThatThrownBy(() -> provide(EITHER))
                    .hasMessageContainingAll("the network is down", "sudo dnf install mysql-server");
        }
    }

    private Program provide(List<Software> choices) throws IOException, InterruptedException {
        Map<String, String> environment = Map.of(
                "PATH",
                root.resolve("bin").toString(),
                "SECKILL_CACHE",
                root.resolve("the cache").toString());
        return new Installer(environment, line -> {}).provide(choices);
    }

    private Path program(String name, String text) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, "#!/bin/sh\n" + text);
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }
}
