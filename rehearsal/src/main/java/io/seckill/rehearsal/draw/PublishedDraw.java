package io.seckill.rehearsal.draw;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import tools.jackson.databind.JsonNode;

/** A raffle's entries in the order that follows from its two public routes, by the formula of docs/raffles.md. */
public record PublishedDraw(JsonNode draw, List<Entry> order) {
    private static final String HEADER = "entryId,sku,quantity,weight";
    private static final Pattern LINE = Pattern.compile("([\\w.-]+),([\\w./ |-]+),([1-9][0-9]{0,4}),([1-9][0-9]?|100)");
    private static final HexFormat HEX = HexFormat.of();

    /** {@code sku} has its choices, joined by {@code |}, and for a winner the one that it gets. {@code value} is in hex. */
    public record Entry(String entryId, String sku, int quantity, String value) {}

    /** Throws {@link DrawRefuted} unless the seed and the entries are those that the raffle had committed to. */
    public static PublishedDraw check(JsonNode draw, byte[] entries) {
        String seed = draw.path("drawSeed").asString();
        String hash = draw.path("entriesHash").asString();
        if (!seed.matches("[0-9a-f]{64}")
                || !HEX.formatHex(sha256(HEX.parseHex(seed)))
                        .equals(draw.path("drawCommitment").asString())) {
            throw new DrawRefuted("The seed does not match drawCommitment.");
        }
        if (!HEX.formatHex(sha256(entries)).equals(hash)) {
            throw new DrawRefuted("The entries do not match entriesHash.");
        }
        Mac mac =
                hmac(sha256((seed + ":" + hash + ":" + draw.path("beaconValue").asString()).getBytes(UTF_8)));
        Iterator<String> lines = new String(entries, US_ASCII).lines().iterator();
        if (!lines.hasNext() || !lines.next().equals(HEADER)) {
            throw new DrawRefuted("The entries do not begin with " + HEADER + ".");
        }
        List<Entry> order = new ArrayList<>();
        lines.forEachRemaining(line -> order.add(entry(line, order.size() + 2, mac)));
        if (order.size() != draw.path("entries").asLong(-1)) {
            throw new DrawRefuted(
                    "There are " + order.size() + " entries, and the draw says " + draw.path("entries") + ".");
        }
        order.sort(Comparator.comparing(Entry::value));
        return new PublishedDraw(draw, order);
    }

    /** Those who are served from the stock, if nobody is passed over and no unit comes back. */
    public List<Entry> winners() {
        Map<String, Long> left = new HashMap<>();
        draw.path("stock").forEachEntry((sku, units) -> left.put(sku, units.asLong()));
        List<Entry> winners = new ArrayList<>();
        for (Entry entry : order) {
            for (String sku : entry.sku().split("\\|", -1)) {
                long after = left.getOrDefault(sku, 0L) - entry.quantity();
                if (after >= 0) {
                    left.put(sku, after);
                    winners.add(new Entry(entry.entryId(), sku, entry.quantity(), entry.value()));
                    break;
                }
            }
        }
        return winners;
    }

    private static Entry entry(String line, int number, Mac mac) {
        Matcher cells = LINE.matcher(line);
        if (!cells.matches()) {
            throw new DrawRefuted("Line " + number + " of the entries is no entry.");
        }
        String value = IntStream.rangeClosed(1, Integer.parseInt(cells.group(4)))
                .mapToObj(n -> HEX.formatHex(mac.doFinal((cells.group(1) + ":" + n).getBytes(UTF_8))))
                .min(Comparator.naturalOrder())
                .orElseThrow();
        return new Entry(cells.group(1), cells.group(2), Integer.parseInt(cells.group(3)), value);
    }

    private static byte[] sha256(byte[] bytes) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(bytes);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Mac hmac(byte[] key) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key, mac.getAlgorithm()));
            return mac;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
