package io.seckill.gateway.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.seckill.common.plumbing.reactive.Answers;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import reactor.core.publisher.Mono;

/** A file of the pages, held in memory both plain and compressed. */
final class Asset {
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");
    private static final Pattern TAKES_GZIP = Pattern.compile("\\bgzip\\b(?!\\s*;\\s*q=0(\\.0*)?\\s*(,|$))");

    private final String type;
    private final String tag;
    private final byte[] plain;
    private final byte[] compressed;

    Asset(String name, String text) throws IOException {
        this.type = TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "text/plain") + "; charset=utf-8";
        this.plain = text.getBytes(UTF_8);
        this.tag = "W/\"" + Hashing.sha256().hashBytes(plain).toString().substring(0, 12) + '"';
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(plain);
        }
        this.compressed = bytes.toByteArray();
    }

    Mono<Void> serve(ServerHttpRequest request, ServerHttpResponse response) {
        HttpHeaders headers = response.getHeaders();
        headers.setETag(tag);
        headers.add(HttpHeaders.VARY, HttpHeaders.ACCEPT_ENCODING);
        if (tag.equals(request.getHeaders().getFirst(HttpHeaders.IF_NONE_MATCH))) {
            response.setStatusCode(HttpStatus.NOT_MODIFIED);
            return response.setComplete();
        }
        headers.set(HttpHeaders.CONTENT_TYPE, type);
        String encodings = String.valueOf(request.getHeaders().getFirst(HttpHeaders.ACCEPT_ENCODING));
        if (!TAKES_GZIP.matcher(encodings).find()) {
            return Answers.write(response, HttpStatus.OK.value(), plain);
        }
        headers.set(HttpHeaders.CONTENT_ENCODING, "gzip");
        return Answers.write(response, HttpStatus.OK.value(), compressed);
    }
}
