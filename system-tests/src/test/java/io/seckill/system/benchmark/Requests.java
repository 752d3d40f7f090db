package io.seckill.system.benchmark;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;

/** Writes requests into a file for {@code requests.lua}. Each comes through a trusted proxy, from an address of its own. */
final class Requests {
    private Requests() {}

    static String of(String method, String path, String token, int n, String headers, String body) {
        return method + ' ' + path + " HTTP/1.1\r\nHost: shop\r\nAuthorization: Bearer " + token
                + "\r\nX-Forwarded-For: " + address(n) + "\r\n" + headers + "Content-Length: " + body.length()
                + "\r\n\r\n" + body;
    }

    static String withJson(String method, String path, String token, int n, String json) {
        return of(
                method,
                path,
                token,
                n,
                "Content-Type: application/json\r\nIdempotency-Key: k\r\n",
                json.replace('\'', '"'));
    }

    static String address(int n) {
        return "10." + (n >> 16) + '.' + ((n >> 8) & 255) + '.' + (n & 255);
    }

    static void write(Path file, int count, IntFunction<String> request) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int n = 0; n < count; n++) {
                String text = request.apply(n);
                out.write(text.length() + "\n" + text);
            }
        }
    }
}
