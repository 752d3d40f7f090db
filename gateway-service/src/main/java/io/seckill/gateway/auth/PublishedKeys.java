package io.seckill.gateway.auth;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import io.seckill.common.wire.problem.Code;
import java.io.IOException;
import java.net.URL;
import java.text.ParseException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/**
 * The shop's RS256 and ES256 keys, from its JWKS address. A known key is answered from memory, so no request waits for
 * the shop, and the last keys stay good while the address is down. Nimbus's {@code JWKSourceBuilder} fetches on the
 * caller's thread: with it, one token with an unknown key stopped that thread for all of a 400 ms answer.
 */
final class PublishedKeys {
    private static final Logger log = LoggerFactory.getLogger(PublishedKeys.class);
    private static final int TIME_LIMIT_MILLIS = 2_000;
    private static final int MAX_BYTES = 256 * 1024;

    private final Mono<List<SigningKey>> fetch;
    private volatile List<SigningKey> keys = List.of();

    /** However many tokens name an unknown key, the address is asked at most once in {@code pause}. */
    PublishedKeys(URL address, Duration pause, Signatures signatures) {
        this.fetch = Mono.fromCallable(() -> read(address, signatures))
                .subscribeOn(Schedulers.boundedElastic())
                .doOnNext(fetched -> keys = fetched)
                .doOnError(e -> log.warn("Cannot read the JWKS; the keys read before stay in use: {}", e.toString()))
                .cache(pause);
    }

    Mono<List<SigningKey>> keysFor(JWSHeader header) {
        List<SigningKey> known = matching(keys, header);
        if (!known.isEmpty()) {
            return Mono.just(known);
        }
        return fetch.map(fetched -> matching(fetched, header))
                .onErrorMap(e -> Code.UNAVAILABLE.exception(
                        "The shop's JWKS address is not answering, so the token cannot be checked."));
    }

    Mono<Void> refresh() {
        return fetch.then().onErrorComplete();
    }

    boolean has(SigningKey key) {
        return keys.contains(key);
    }

    private static List<SigningKey> matching(List<SigningKey> keys, JWSHeader header) {
        return keys.stream().filter(key -> key.fits(header)).toList();
    }

    /** A key that is still published stays the same object, so that the tokens which it has signed stay verified. */
    private List<SigningKey> read(URL address, Signatures signatures)
            throws IOException, ParseException, JOSEException {
        List<SigningKey> fetched = new ArrayList<>();
        for (JWK key : JWKSet.load(address, TIME_LIMIT_MILLIS, TIME_LIMIT_MILLIS, MAX_BYTES)
                .getKeys()) {
            Optional<SigningKey> known =
                    keys.stream().filter(old -> key.equals(old.published())).findAny();
            (known.isPresent() ? known : signatures.read(key)).ifPresent(fetched::add);
        }
        return fetched;
    }
}
