package io.seckill.gateway.site;

import static com.google.common.base.Strings.emptyToNull;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.seckill.common.plumbing.reactive.Answers;
import io.seckill.common.wire.Json;
import java.io.IOException;
import java.util.Currency;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** The storefront, the console, the widget and the client, the settings that they ask for, and the API's reference. */
@Component
public class Site {
    private final Map<String, Asset> byAddress = new HashMap<>();
    private final Map<String, @Nullable Object> shown = new LinkedHashMap<>();
    private final byte[] openApi = new ClassPathResource("openapi.yaml").getContentAsByteArray();
    private final LoadingCache<LinkPreview, Asset> storefronts =
            Caffeine.newBuilder().maximumSize(200).build(this::storefrontWith);
    private final Asset reference;
    private final String policy;
    private final String storefront;
    private final @Nullable String shopName;

    Site(
            SiteSettings settings,
            @Value("${seckill.captcha.site-key:}") String siteKey,
            @Value("${seckill.oidc.issuer:}") String staffIssuer,
            @Value("${seckill.session.url:}") String sessionUrl,
            @Value("${seckill.jwt.buyer-claim:}") String buyerClaim)
            throws IOException {
        Assets assets = new Assets();
        byAddress.putAll(assets.byAddress);
        String enumerations = Enumerations.jsonOf(new String(openApi, UTF_8));
        for (String address : List.of("/console", "/console/")) {
            String page = assets.page("console/index.html", address).replace(">{}<", ">" + enumerations + "<");
            byAddress.put(address, new Asset("index.html", page));
        }
        for (String module : List.of("sdk/seckill.js", "sdk/widget.js")) {
            byAddress.put("/" + module, new Asset(module, assets.page(module, "/" + module)));
        }
        this.storefront = assets.page("storefront/index.html", "/");
        byAddress.put("/", new Asset("index.html", storefront));
        this.reference = new Asset("index.html", assets.page("docs/index.html", "/docs"));
        this.policy = settings.contentSecurityPolicy();
        this.shopName = emptyToNull(settings.shopName());
        shown.put("shopName", shopName);
        shown.put("logoUrl", emptyToNull(settings.logoUrl()));
        shown.put("color", emptyToNull(settings.color()));
        shown.put("paymentUrl", emptyToNull(settings.paymentUrl()));
        shown.put("signInUrl", emptyToNull(settings.signInUrl()));
        shown.put("captchaScriptUrl", emptyToNull(settings.captchaScriptUrl()));
        shown.put("captchaSiteKey", emptyToNull(siteKey));
        shown.put("guests", settings.guests());
        shown.put("sessions", !sessionUrl.isEmpty());
        shown.put("buyerClaim", buyerClaim.isBlank() ? "sub" : buyerClaim.strip());
        shown.put("staffSignIn", !staffIssuer.isEmpty());
        shown.put("currencyDecimals", unusualDecimals());
    }

    public boolean has(ServerHttpRequest request) {
        return (request.getMethod().equals(HttpMethod.GET)
                        || request.getMethod().equals(HttpMethod.HEAD))
                && byAddress.containsKey(request.getPath().value());
    }

    public Mono<Void> serve(ServerHttpRequest request, ServerHttpResponse response) {
        return serve(requireNonNull(byAddress.get(request.getPath().value())), request, response);
    }

    public Mono<Void> serveStorefront(LinkPreview preview, ServerHttpRequest request, ServerHttpResponse response) {
        return serve(storefronts.get(preview), request, response);
    }

    private Asset storefrontWith(LinkPreview preview) throws IOException {
        return new Asset("index.html", preview.addTo(storefront, shopName));
    }

    private Mono<Void> serve(Asset asset, ServerHttpRequest request, ServerHttpResponse response) {
        String address = request.getPath().value();
        HttpHeaders headers = response.getHeaders();
        // Some CDNs ignore Vary, and would give programs the reference.
        String briefly = asset.equals(reference) ? "private, no-cache" : "public, max-age=10";
        headers.setCacheControl(address.startsWith(Assets.FOLDER) ? "public, max-age=31536000, immutable" : briefly);
        headers.set("Content-Security-Policy", policy);
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Referrer-Policy", "strict-origin");
        if (address.endsWith(".js")) {
            // A shop's page on another origin gets a module only with this.
            headers.setAccessControlAllowOrigin("*");
        }
        return asset.serve(request, response);
    }

    public Mono<Void> serveSettings(List<String> paymentProviders, ServerHttpResponse response) {
        response.getHeaders().setCacheControl("public, max-age=10");
        Map<String, @Nullable Object> all = new LinkedHashMap<>(shown);
        all.put("paymentProviders", paymentProviders);
        return Answers.json(response, HttpStatus.OK.value(), Json.bytes(all));
    }

    /** A browser is known by asking for XHTML too. Programs get the file, also those that ask for HTML by default, as Java's does. */
    public Mono<Void> serveDocs(ServerHttpRequest request, ServerHttpResponse response) {
        String accept = String.valueOf(request.getHeaders().getFirst(HttpHeaders.ACCEPT));
        response.getHeaders().add(HttpHeaders.VARY, HttpHeaders.ACCEPT);
        if (accept.contains("application/xhtml+xml")) {
            return serve(reference, request, response);
        }
        String type = accept.contains("text/html") ? "text/plain; charset=utf-8" : "application/yaml";
        response.getHeaders().set(HttpHeaders.CONTENT_TYPE, type);
        return Answers.write(response, HttpStatus.OK.value(), openApi);
    }

    private static Map<String, Integer> unusualDecimals() {
        Map<String, Integer> decimals = new TreeMap<>();
        for (Currency currency : Currency.getAvailableCurrencies()) {
            if (currency.getDefaultFractionDigits() >= 0 && currency.getDefaultFractionDigits() != 2) {
                decimals.put(currency.getCurrencyCode(), currency.getDefaultFractionDigits());
            }
        }
        return decimals;
    }
}
