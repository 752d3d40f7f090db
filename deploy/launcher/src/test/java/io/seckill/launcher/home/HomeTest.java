package io.seckill.launcher.home;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HomeTest {
    @TempDir
    Path root;

    @Test
    void portsAndSecretsAreMadeOnceAndKeptPrivate() throws IOException {
        Home first = new Home(root);
        first.create();
        int port = first.port("A_PORT");
        String secret = first.state().secret("A_SECRET");

        Home later = new Home(root);
        assertThat(later.port("A_PORT")).isEqualTo(port).isNotEqualTo(later.port("B_PORT"));
        assertThat(later.state().secret("A_SECRET"))
                .isEqualTo(secret)
                .hasSize(48)
                .isNotEqualTo(later.state().secret("B_SECRET"));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(root.resolve("state"))))
                .isEqualTo("rw-------");
    }

    @Test
    void aFolderOfAnotherFormatIsRefused() throws IOException {
        Files.writeString(root.resolve("state"), "FORMAT=2\n");

        assertThatThrownBy(() -> new Home(root)).hasMessageContaining("has format 2");
    }

    @Test
    void aDamagedLineIsNamed() throws IOException {
        Files.writeString(root.resolve("state"), "FORMAT=1\nnonsense\n");

        assertThatThrownBy(() -> new Home(root)).hasMessageContaining("Line 2 of");
    }

    @Test
    void aPortThatIsNoneIsNamed() throws IOException {
        Files.writeString(root.resolve("state"), "A_PORT=70000\n");

        assertThatThrownBy(() -> new Home(root).port("A_PORT")).hasMessageContainingAll("A_PORT", "not a port");
    }
}
