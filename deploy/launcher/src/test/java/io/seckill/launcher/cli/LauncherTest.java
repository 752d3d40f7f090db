package io.seckill.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.crypto.MACVerifier;
import com.nimbusds.jwt.SignedJWT;
import io.seckill.launcher.home.Ports;
import io.seckill.launcher.stack.Jars;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LauncherTest {
    private static final String SECRET = "a-secret-of-more-than-thirty-two-bytes";

    @TempDir
    Path root;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void aTokenIsSignedWithTheHomesSecret() throws Exception {
        Files.writeString(
                Files.createDirectory(root.resolve(".seckill")).resolve("env"), "SECKILL_JWT_SECRET=" + SECRET);

        assertThat(run("token", "@张三")).isZero();

        SignedJWT token = SignedJWT.parse(out.toString().strip());
        assertThat(token.verify(new MACVerifier(SECRET))).isTrue();
        assertThat(token.getJWTClaimsSet().getSubject()).isEqualTo("@张三");
        assertThat(token.getJWTClaimsSet().getExpirationTime()).isAfter(Instant.now());
        assertThat(token.getJWTClaimsSet().getClaims()).containsOnlyKeys("sub", "exp");
        assertThat(run("token", "x".repeat(129))).isOne();
        assertThat(err.toString()).contains("1 to 128 characters");
    }

    @Test
    void aTokenNamesTheIssuerAndTheAudienceOfTheHomesGateway() throws Exception {
        Path home = Files.createDirectory(root.resolve(".seckill"));
        Files.writeString(home.resolve("env"), "SECKILL_JWT_SECRET=" + SECRET);
        Files.writeString(home.resolve("state"), "FORMAT=1\nJWT_ISSUER=https://login.example/?a=b\nJWT_AUDIENCE=drops");

        assertThat(run("token", "ann")).isZero();

        assertThat(SignedJWT.parse(out.toString().strip()).getPayload().toJSONObject())
                .containsEntry("iss", "https://login.example/?a=b")
                .containsEntry("aud", "drops");
    }

    @Test
    void aTakenPortIsNamedBeforeAnythingStarts() throws IOException {
        try (ServerSocket taken = new ServerSocket()) {
            taken.bind(Ports.address(0));

            assertThat(run("up", "--detach", "--port", String.valueOf(taken.getLocalPort())))
                    .isOne();

            assertThat(err.toString()).contains("Port " + taken.getLocalPort(), "gateway-1", "--port");
        }
        assertThat(root.resolve(".seckill/run")).isEmptyDirectory();
        assertThat(run("status")).isEqualTo(3);
        assertThat(out.toString()).containsPattern("gateway-1 +stopped");
    }

    @Test
    void downWithNoStackSucceedsAndCreatesNothing() {
        assertThat(run("down")).isZero();
        assertThat(root).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({
        "up --replicas 0, --replicas must be from 1",
        "up --port 65535 --replicas 2, --port must be from 1 to 65534",
        "kill redis, Run \"up\" first",
        "token ann, Run \"up\" first",
        "start, Missing required parameter",
        "launch, Unmatched argument"
    })
    void aMistakeIsExplained(String command, String message) {
        assertThat(run(command.split(" "))).isNotZero();
        assertThat(err.toString()).contains(message);
    }

    private int run(String... args) {
        return Launcher.run(
                new Context(new Jars(root), Map.of(), new PrintWriter(out, true), new PrintWriter(err, true)), args);
    }
}
