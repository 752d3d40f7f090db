package io.seckill.gateway.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.util.StringUtils;

/**
 * Stands in for a build step. It reads a file under {@code pages/} and all that it refers to, and replaces each quoted
 * relative path with the address that names that file's content. So files cannot refer to each other in a circle.
 * Those addresses are relative too, so the pages work under any prefix that a proxy puts before them. Spring's resource
 * chain rewrites links only in CSS, so it would leave every imported module without such an address.
 */
final class Assets {
    private static final Pattern REFERENCE = Pattern.compile("\"(\\.\\.?/[\\w./-]+\\.(?:js|css|svg|yaml))\"");
    private static final Map<String, String> WEBJARS = Map.of(
            "vendor/preact.js",
            "preact/*/dist/preact.module.js",
            "vendor/hooks.js",
            "preact/*/hooks/dist/hooks.module.js",
            "vendor/uplot.js",
            "uplot/*/dist/uPlot.iife.min.js",
            "vendor/uplot.css",
            "uplot/*/dist/uPlot.min.css",
            "vendor/swagger-ui.js",
            "swagger-ui/*/swagger-ui-bundle.js",
            "vendor/swagger-ui.css",
            "swagger-ui/*/swagger-ui.css");

    private static final String PRELOAD = "<link rel=\"modulepreload\" href=\"%s\" />\n";
    private static final String OPEN_API = "vendor/openapi.yaml";
    private static final String ENUMERATIONS = "console/enumerations.js";
    /** What looks like a path in these is not one of ours. */
    private static final Set<String> UNLINKED = Set.of(OPEN_API, "vendor/swagger-ui.js");

    private final Map<String, Asset> byName = new HashMap<>();

    /** An HTML file or a module, for the fixed address that it is served at. */
    Asset page(String name, String servedAt) throws IOException {
        return link(name, servedAt);
    }

    private Asset named(String name) throws IOException {
        Asset asset = byName.get(name);
        if (asset == null) {
            asset = UNLINKED.contains(name) ? new Asset(name, read(name), Set.of()) : link(name, Asset.FOLDER + name);
            byName.put(name, asset);
        }
        return asset;
    }

    Collection<Asset> all() {
        return byName.values();
    }

    private Asset link(String name, String servedAt) throws IOException {
        String root = "." + "/..".repeat(StringUtils.countOccurrencesOf(servedAt, "/") - 1);
        Set<String> needs = new TreeSet<>();
        StringBuilder linked = new StringBuilder();
        Matcher references = REFERENCE.matcher(read(name));
        while (references.find()) {
            Asset needed = named(URI.create(name).resolve(references.group(1)).toString());
            needs.add(needed.address);
            needs.addAll(needed.needs);
            references.appendReplacement(linked, '"' + root + needed.address + '"');
        }
        String text = references.appendTail(linked).toString();
        if (name.endsWith(".html")) {
            text = text.replace("</head>", preloads(needs, text, root, PRELOAD) + "</head>");
        } else if (!servedAt.startsWith(Asset.FOLDER)) {
            text += preloads(needs, text, root, "import \"%s\";\n");
        }
        return new Asset(name, text, needs);
    }

    /** Without them, a browser would find the modules one round trip after another. */
    private static String preloads(Set<String> needs, String page, String root, String line) {
        return needs.stream()
                .filter(address -> address.endsWith(".js") && !page.contains(address))
                .map(address -> line.replace("%s", root + address))
                .collect(Collectors.joining());
    }

    private static String read(String name) throws IOException {
        if (name.equals(ENUMERATIONS)) {
            return Enumerations.moduleOf(read(OPEN_API));
        }
        if (!WEBJARS.containsKey(name)) {
            return new ClassPathResource(name.equals(OPEN_API) ? "openapi.yaml" : "pages/" + name)
                    .getContentAsString(UTF_8);
        }
        Resource[] found = new PathMatchingResourcePatternResolver()
                .getResources("classpath*:META-INF/resources/webjars/" + WEBJARS.get(name));
        return found[0].getContentAsString(UTF_8)
                .replace("from\"preact\"", "from\"./preact.js\"")
                .replaceAll("(?m)^(//|/\\*)# sourceMappingURL=.*", "");
    }
}
