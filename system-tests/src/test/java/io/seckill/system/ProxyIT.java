package io.seckill.system;

import static io.seckill.system.stack.Chromium.awaitText;
import static io.seckill.system.stack.Chromium.button;
import static io.seckill.system.stack.Chromium.field;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Page;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Chromium;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.SearchPath;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The gateway at {@code /drops/} of a shop's nginx, set up with the lines of docs/deployment.md. */
@Tag("slow")
class ProxyIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private static Process nginx;
    private static String drops;
    private final Api api = Stack.get().api;

    @BeforeAll
    static void startNginx(@TempDir Path folder) throws IOException {
        SearchPath.find("deployment.required", "nginx");
        String gateway = URI.create(Stack.get().api.url("/")).getAuthority();
        int port = Launcher.freePorts();
        String documented = Files.readString(Launcher.ROOT.resolve("docs/deployment.md"))
                .replaceFirst("(?s).*```nginx\n(.*?)```.*", "$1")
                .replace("seckill-gateway:8080", gateway)
                .replace("listen 80;", "listen 127.0.0.1:" + port + ";");
        Path config = Files.writeString(folder.resolve("nginx.conf"), """
                daemon off; master_process off; pid nginx.pid; error_log stderr;
                events {}
                http {
                  access_log off;
                  client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
                  %s
                }
                """.formatted(documented));
        nginx = new ProcessBuilder("nginx", "-e", "stderr", "-p", folder.toString(), "-c", config.toString())
                .redirectErrorStream(true)
                .redirectOutput(
                        Launcher.ROOT.resolve("system-tests/target/nginx.log").toFile())
                .start();
        drops = "http://127.0.0.1:" + port + "/drops";
        await().atMost(Stack.PATIENCE)
                .ignoreExceptions()
                .until(() -> Api.fetch(drops + "/api/v1/time").statusCode() == 200);
    }

    @AfterAll
    static void stopNginx() throws InterruptedException {
        if (nginx != null) {
            nginx.destroy();
            nginx.waitFor();
        }
    }

    @Test
    void aBuyerBuysAndAnOperatorSeesItWithoutARequestLeavingThePrefix() {
        String sale = api.sale("", 3);
        Page page = CHROMIUM.device("en-US");
        List<String> requested = new ArrayList<>();
        page.onRequest(request -> requested.add(request.url()));

        page.navigate(drops + "?sale=" + sale + "#token=" + api.token("behind-nginx"));
        button(page, "Buy now").click();
        awaitText(page, "Pay within");
        page.navigate(drops + "/console#/orders?saleId=" + sale);
        field(page, "API key").fill(api.operatorKey);
        button(page, "Sign in").click();
        awaitText(page, "behind-nginx");

        assertThat(requested).filteredOn(url -> url.startsWith("http")).allMatch(url -> url.startsWith(drops));
    }

    @Test
    void aPurchaseWithALongCaptchaResponseGetsThroughAndItsLocationCanBeFollowed() {
        String sale = api.sale("", 3);
        URI purchases = URI.create(drops + "/api/v1/sales/" + sale + "/purchases");

        HttpResponse<String> bought = Api.exchange(
                api.purchase(sale, "alice", "k", "").uri(purchases).header("Seckill-Challenge", "x".repeat(16_000)));
        assertThat(bought.statusCode()).as(bought.body()).isEqualTo(202);

        String location = bought.headers().firstValue("Location").orElseThrow();
        assertThat(location).startsWith("/drops/api/v1/orders/" + sale);
        assertThat(Api.exchange(api.request("/", api.token("alice")).uri(purchases.resolve(location)))
                        .statusCode())
                .isEqualTo(200);
    }

    @Test
    void aBuyerWithASlashInTheirIdCanBeLookedUp() {
        String sale = api.sale("", 3);
        String order = api.buyPatiently(sale, "team/7", "k", "").orderId();
        URI story = URI.create(drops + "/admin/v1/sales/" + sale + "/buyers/team%2F7");

        await().atMost(Stack.PATIENCE)
                .untilAsserted(() -> assertThat(
                                Api.exchange(api.request("/", api.operatorKey).uri(story))
                                        .body())
                        .contains(order));
    }
}
