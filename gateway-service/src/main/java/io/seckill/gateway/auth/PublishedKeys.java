package io.seckill.gateway.auth;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSVerifier;
import com.nimbusds.jose.crypto.ECDSAVerifier;
import com.nimbusds.jose.crypto.RSASSAVerifier;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.KeyUse;
import com.nimbusds.jose.jwk.RSAKey;
import io.seckill.common.wire.problem.Code;
import java.io.IOException;
import java.net.URL;
import java.text.ParseException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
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
    private static final int MIN_RSA_BITS = 2048;

    private record Key(@Nullable String id, JWSAlgorithm algorithm, JWSVerifier verifier) {}

    private final Mono<List<Key>> fetch;
    private volatile List<Key> keys = List.of();

    /** However many tokens name an unknown key, the address is asked at most once in {@code pause}. */
    PublishedKeys(URL address, Duration pause) {
        this.fetch = Mono.fromCallable(() -> read(address))
                .subscribeOn(Schedulers.boundedElastic())
                .doOnNext(fetched -> keys = fetched)
                .doOnError(e -> log.warn("Cannot read the JWKS; the keys read before stay in use: {}", e.toString()))
                .cache(pause);
    }

    Mono<List<JWSVerifier>> verifiersFor(JWSHeader header) {
        List<JWSVerifier> known = matching(keys, header);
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

    private static List<JWSVerifier> matching(List<Key> keys, JWSHeader header) {
        return keys.stream()
                .filter(key -> key.algorithm().equals(header.getAlgorithm()))
                .filter(key -> header.getKeyID() == null || header.getKeyID().equals(key.id()))
                .map(Key::verifier)
                .toList();
    }

    private static List<Key> read(URL address) throws IOException, ParseException, JOSEException {
        List<Key> keys = new ArrayList<>();
        for (JWK key : JWKSet.load(address, TIME_LIMIT_MILLIS, TIME_LIMIT_MILLIS, MAX_BYTES)
                .getKeys()) {
            if (KeyUse.ENCRYPTION.equals(key.getKeyUse())) {
                continue;
            }
            if (key instanceof RSAKey rsa && rsa.size() >= MIN_RSA_BITS) {
                keys.add(new Key(key.getKeyID(), JWSAlgorithm.RS256, new RSASSAVerifier(rsa)));
            } else if (key instanceof ECKey ec && Curve.P_256.equals(ec.getCurve())) {
                keys.add(new Key(key.getKeyID(), JWSAlgorithm.ES256, new ECDSAVerifier(ec)));
            }
        }
        return keys;
    }
}
