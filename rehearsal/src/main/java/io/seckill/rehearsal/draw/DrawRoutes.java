package io.seckill.rehearsal.draw;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A raffle's two public routes at one gateway. */
public record DrawRoutes(URI gateway, String saleId) {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(30);
    private static final int QUOTED_CHARACTERS = 300;

    /** Throws an IOException that says why, if there is no draw to check. */
    public PublishedDraw check() throws IOException, InterruptedException {
        JsonNode draw = new JsonMapper().readTree(get("/draw"));
        if (!draw.path("status").asString().equals("DRAWN")) {
            throw new IOException("The raffle is not drawn yet: its status is " + draw.path("status") + ".");
        }
        return PublishedDraw.check(draw, get("/draw/entries.csv"));
    }

    private byte[] get(String route) throws IOException, InterruptedException {
        URI address = URI.create(
                gateway.toString().replaceAll("/+$", "") + "/api/v1/sales/" + URLEncoder.encode(saleId, UTF_8) + route);
        HttpResponse<byte[]> answer;
        try {
            answer = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .build()
                    .send(
                            HttpRequest.newBuilder(address).timeout(TIME_LIMIT).build(),
                            HttpResponse.BodyHandlers.ofByteArray());
        } catch (IOException e) {
            throw new IOException(address + " could not be read: " + e, e);
        }
        if (answer.statusCode() != 200) {
            throw new IOException(address + " answered " + answer.statusCode() + " "
                    + new String(answer.body(), 0, Math.min(QUOTED_CHARACTERS, answer.body().length), UTF_8));
        }
        return answer.body();
    }
}
