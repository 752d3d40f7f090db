package io.seckill.gateway.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.http.HttpHeaders;
import org.springframework.mock.http.server.reactive.MockServerHttpRequest;
import org.springframework.mock.http.server.reactive.MockServerHttpResponse;

class SiteTest {
    private static final String SHOP = "https://shop.example.com";
    private static final Pattern REFERENCE = Pattern.compile("[\"(]([./][\\w./-]+\\.(?:js|css|svg))[\")]");

    @Test
    void theWholeStorefrontIsUnder100KilobytesAndCacheableForGood() throws IOException {
        Site site = new Site(settings(Map.of()), "", "", "", "");
        long bytes = get(site, "/", "gzip").getHeaders().getContentLength();
        Set<String> needs = needsOf(site, "/");

        for (String address : needs) {
            HttpHeaders headers = get(site, address, "br, gzip").getHeaders();
            assertThat(headers.getCacheControl()).contains("immutable");
            assertThat(headers.getFirst(HttpHeaders.CONTENT_ENCODING)).isEqualTo("gzip");
            bytes += headers.getContentLength();
        }
        assertThat(needs)
                .as("with Preact")
                .anyMatch(address -> textOf(site, address).contains("getDerivedStateFromError"))
                .allMatch(address -> address.matches("/assets/.*-[0-9A-Z]{8}\\.\\w+"));
        assertThat(bytes).isLessThan(100_000);
    }

    @Test
    void aPageIsPlainForAClientThatRefusesGzipAndAllowsOnlyItsOwnScripts() throws IOException {
        MockServerHttpResponse page = get(new Site(settings(Map.of()), "", "", "", ""), "/console/", "gzip;q=0");

        assertThat(page.getBodyAsString().block()).startsWith("<!doctype html>");
        assertThat(page.getHeaders().getFirst("Content-Security-Policy"))
                .contains("default-src 'none'; script-src 'self';")
                .doesNotContain("unsafe");
    }

    @ParameterizedTest
    @CsvSource({"/, 5", "/console/, 5", "/console, 5", "/sdk/widget.js, 6"})
    void aPageUnderAPrefixFindsAllItsFilesUnderThatPrefix(String address, int files) throws IOException {
        assertThat(needsOf(new Site(settings(Map.of()), "", "", "", ""), address))
                .hasSizeGreaterThanOrEqualTo(files);
    }

    @Test
    void theConsolesPageHasTheApisEnumerations() throws IOException {
        assertThat(textOf(new Site(settings(Map.of()), "", "", "", ""), "/console/"))
                .containsPattern("id=\"enumerations\">\\{.*\"EventType\":\\[[^]]*\"order.paid\"");
    }

    @Test
    void aCaptchaProviderIsTheOnlyOtherSourceOfScripts() {
        assertThat(settings(Map.of(
                                "captcha-script-url",
                                "https://js.example.com/1/api.js?a=b;c",
                                "captcha-origins",
                                "https://*.example.com"))
                        .contentSecurityPolicy())
                .contains("script-src 'self' https://js.example.com https://*.example.com;");
    }

    @ParameterizedTest
    @CsvSource({
        "payment-url, javascript:pay({orderId})",
        "payment-url, https://shop.example.com/pay",
        "color, red",
        "logo-url, http://shop.example.com/logo.png",
        "logo-url, javascript:logo()",
        "cors-origins, *",
        "cors-origins, https://shop.example.com/",
        "captcha-origins, 'unsafe-inline;'"
    })
    void aWrongSettingIsNamed(String name, String value) {
        assertThatThrownBy(() -> settings(Map.of(name, value)))
                .rootCause()
                .hasMessageContaining(name.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    @Test
    void onlyAConfiguredOriginMayCallAndOnlyTheBuyersRoutes() {
        assertThat(allowedOrigin(Map.of("cors-origins", SHOP), SHOP, "/api/v1/orders"))
                .isEqualTo(SHOP);
        assertThat(allowedOrigin(Map.of("cors-origins", SHOP), SHOP + ".test", "/api/v1/orders"))
                .isNull();
        assertThat(allowedOrigin(Map.of("cors-origins", SHOP), SHOP, "/admin/v1/orders"))
                .isNull();
        assertThat(allowedOrigin(Map.of(), SHOP, "/api/v1/orders")).isNull();
    }

    /** All that a browser fetches for a page, directly or not, when a proxy has put a prefix before it. */
    private static Set<String> needsOf(Site site, String page) {
        Deque<String> unread = new ArrayDeque<>(List.of(page));
        Set<String> needs = new HashSet<>();
        while (!unread.isEmpty()) {
            String address = unread.pop();
            URI behindTheProxy = URI.create("/drops" + address);
            for (Matcher references = REFERENCE.matcher(textOf(site, address)); references.find(); ) {
                String path = behindTheProxy.resolve(references.group(1)).getPath();
                assertThat(path).startsWith("/drops/assets/");
                if (needs.add(path.substring("/drops".length()))) {
                    unread.add(path.substring("/drops".length()));
                }
            }
        }
        return needs;
    }

    private static String textOf(Site site, String address) {
        return get(site, address, "").getBodyAsString().block();
    }

    private static String allowedOrigin(Map<String, String> values, String origin, String path) {
        MockServerHttpResponse response = new MockServerHttpResponse();
        new CrossOrigin(settings(values))
                .answers(
                        MockServerHttpRequest.options(path)
                                .header("Origin", origin)
                                .build(),
                        response);
        response.setComplete().block();
        return response.getHeaders().getAccessControlAllowOrigin();
    }

    private static MockServerHttpResponse get(Site site, String address, String encodings) {
        MockServerHttpResponse response = new MockServerHttpResponse();
        site.serve(
                        MockServerHttpRequest.get(address)
                                .header("Accept-Encoding", encodings)
                                .build(),
                        response)
                .block();
        return response;
    }

    private static SiteSettings settings(Map<String, String> values) {
        return new Binder(new MapConfigurationPropertySource(values)).bindOrCreate("", SiteSettings.class);
    }
}
