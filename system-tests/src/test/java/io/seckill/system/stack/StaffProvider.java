package io.seckill.system.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A real OIDC provider on loopback: node-oidc-provider, with the accounts in {@code src/test/provider}. */
public final class StaffProvider implements AutoCloseable {
    /** Below the ports that the launcher picks, since it is bound only while a test needs it. */
    private static final int PORT = Launcher.freePorts(ShopSite.PORT + 10);

    public static final String URL = "http://localhost:" + PORT;
    static final String CLIENT = "seckill-console";
    static final String SECRET = "the-client-secret-of-the-system-tests";

    private final Process process;

    public StaffProvider(Path folder, String... consoles) throws IOException {
        SearchPath.find("browser.required", "npm");
        Path sources = Launcher.ROOT.resolve("system-tests/src/test/provider");
        for (String file : List.of("package.json", "package-lock.json", "provider.js")) {
            Files.copy(sources.resolve(file), folder.resolve(file));
        }
        Launcher.Result installed =
                Launcher.finish(new ProcessBuilder("npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts")
                        .directory(folder.toFile()));
        assertThat(installed.exit()).as(installed.output()).isZero();
        Path log = folder.resolve("provider.log");
        process = new ProcessBuilder("node", "provider.js", URL, CLIENT, SECRET, String.join(",", consoles))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        await().atMost(Stack.PATIENCE)
                .until(() -> !process.isAlive() || Files.readString(log).contains("listening"));
        assertThat(process.isAlive()).as(Files.readString(log)).isTrue();
    }

    /** As the provider's administrator would. With no role at all, the account is deleted. */
    public void setRoles(String account, String... roles) {
        assertThat(Api.exchange(HttpRequest.newBuilder(URI.create(URL + "/accounts/" + account))
                                .PUT(HttpRequest.BodyPublishers.ofString(String.join(",", roles))))
                        .statusCode())
                .isEqualTo(200);
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
