package io.seckill.gateway.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import java.time.Clock;
import java.time.Duration;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Remembers tokens whose check is dear, by their SHA-256. None counts past its expiry or its key's removal. */
final class VerifiedTokens {
    /** An entry takes about 300 bytes, so they fill a fifth of the heap at most. */
    private static final long HEAP_BYTES_PER_ENTRY = 1_500;

    private static final long LONGEST_MILLIS = Duration.ofHours(1).toMillis();

    /** HS256 has signatures of this length, and is checked as quickly as it is remembered. */
    private static final int CHEAP_SIGNATURE_CHARS = 43;

    private record Verified(Buyer buyer, SigningKey key, long expiryMillis) {}

    private final Predicate<SigningKey> isInUse;
    private final Clock clock;
    private final Cache<HashCode, Verified> byDigest;

    VerifiedTokens(Predicate<SigningKey> isInUse, Clock clock) {
        this.clock = clock;
        this.byDigest = Caffeine.newBuilder()
                .maximumSize(Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_ENTRY)
                .expireAfter(Expiry.<HashCode, Verified>writing((digest, token) ->
                        Duration.ofMillis(Math.min(LONGEST_MILLIS, token.expiryMillis() - clock.millis()))))
                .executor(Runnable::run)
                .build();
        this.isInUse = isInUse;
    }

    /** Null for a token that is not worth remembering. */
    static @Nullable HashCode digest(String token) {
        int signatureChars = token.length() - token.lastIndexOf('.') - 1;
        return signatureChars > CHEAP_SIGNATURE_CHARS ? Hashing.sha256().hashString(token, UTF_8) : null;
    }

    /** The cache's own clock is monotonic, and {@code exp} is not, so that is checked here. */
    @Nullable
    Buyer buyerOf(HashCode digest) {
        Verified token = byDigest.getIfPresent(digest);
        return token != null && clock.millis() < token.expiryMillis() && isInUse.test(token.key())
                ? token.buyer()
                : null;
    }

    void remember(HashCode digest, Buyer buyer, SigningKey key, long expiryMillis) {
        if (key.published() != null) {
            byDigest.put(digest, new Verified(buyer, key, expiryMillis));
        }
    }
}
