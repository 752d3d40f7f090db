package io.seckill.system.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.http.HttpResponse;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** One raffle's routes, and its order by the published formula. */
public record Raffle(Api api, String sale) {
    /** The rules of one that takes entries until {@link #closeEntries}. They leave its beacon open. */
    public static final String TAKES_ENTRIES = "'mode': 'RAFFLE', 'startsAt': '2999-01-01T00:00:00Z'";

    /** The same, for one that is then drawn at once. */
    public static final String RULES = TAKES_ENTRIES + ", 'beacon': {'source': 'NONE'}";

    public Line line() {
        return new Line(api, sale);
    }

    public Answer enter(String buyer, String json) {
        return api.patiently(() -> line().joining(buyer, json));
    }

    /** The buyers by their entries' ids. */
    public Map<String, String> enterAll(List<String> buyers) {
        return Crowd.of(
                        buyers.size(),
                        6,
                        n -> Map.entry(enter(buyers.get(n), "").text("entryId"), buyers.get(n)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public void closeEntries() {
        assertThat(api.edit(sale, "{'startsAt': '" + Instant.now() + "'}").status())
                .isEqualTo(200);
    }

    public Answer draw() {
        return api.asAnyone(path());
    }

    public Answer awaitDraw(String field, String value) {
        return Api.until(this::draw, draw -> draw.text(field).equals(value));
    }

    public HttpResponse<String> entries() {
        return Api.fetch(api.url(path() + "/entries.csv"));
    }

    /** The entries' ids, once it is drawn. */
    public List<String> order() {
        Answer draw = awaitDraw("status", "DRAWN");
        String entries = await().atMost(Stack.PATIENCE)
                .pollDelay(Duration.ZERO)
                .until(this::entries, file -> file.statusCode() == 200)
                .body();
        assertThat(HexFormat.of().formatHex(sha256(entries))).isEqualTo(draw.text("entriesHash"));
        byte[] key = sha256(draw.text("drawSeed") + ":" + draw.text("entriesHash") + ":" + draw.text("beaconValue"));
        return entries
                .lines()
                .skip(1)
                .map(line -> line.split(",", -1))
                .collect(Collectors.toMap(
                        cells -> IntStream.rangeClosed(1, Integer.parseInt(cells[3]))
                                .mapToObj(n -> hmac(key, cells[0] + ":" + n))
                                .sorted()
                                .findFirst()
                                .orElseThrow(),
                        cells -> cells[0],
                        (one, other) -> one,
                        TreeMap::new))
                .values()
                .stream()
                .toList();
    }

    private String path() {
        return "/api/v1/sales/" + sale + "/draw";
    }

    private static byte[] sha256(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String hmac(byte[] key, String text) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key, "HmacSHA256"));
            return HexFormat.of().formatHex(mac.doFinal(text.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
