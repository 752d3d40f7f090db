package io.seckill.gateway.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.util.StringUtils;

/** What esbuild has made of the pages' sources, as this module's POM says. Each file is named by its content. */
final class Assets {
    static final String FOLDER = "/assets/";

    final Map<String, Asset> byAddress = new HashMap<>();

    Assets() throws IOException {
        for (Resource file : new PathMatchingResourcePatternResolver().getResources("classpath:pages/assets/*/*.*")) {
            String url = file.getURL().toString();
            byAddress.put(url.substring(url.lastIndexOf(FOLDER)), new Asset(url, file.getContentAsString(UTF_8)));
        }
    }

    /**
     * A file that is served at a fixed address, with each {@code "../common/base.css"} in it pointing at its bundle. These
     * addresses are relative, so the pages work under any prefix that a proxy puts before them.
     */
    String page(String name, String servedAt) throws IOException {
        String text = new ClassPathResource("pages/" + name).getContentAsString(UTF_8);
        String root = "." + "/..".repeat(StringUtils.countOccurrencesOf(servedAt, "/") - 1);
        for (String address : byAddress.keySet()) {
            String source = address.substring(FOLDER.length(), address.lastIndexOf('-'))
                    + address.substring(address.lastIndexOf('.'));
            text = text.replace("\"../" + source + '"', '"' + root + address + '"');
        }
        return text;
    }
}
