package io.seckill.rehearsal.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Solves a test buyer's challenge, which a gateway makes easy. */
final class ProofOfWork {
    private static final int MOST_TRIES = 100;

    private ProofOfWork() {}

    /** The value of {@code Seckill-Challenge}. Null for a captcha, and for real work. */
    static @Nullable String solve(JsonNode challenge) {
        for (int number = 0; number < MOST_TRIES && challenge instanceof ObjectNode solved; number++) {
            if (sha256(challenge.path("salt").asString("") + number)
                    .equals(challenge.path("challenge").asString(""))) {
                solved.put("number", number).remove("type");
                return Base64.getEncoder().encodeToString(solved.toString().getBytes(UTF_8));
            }
        }
        return null;
    }

    private static String sha256(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
