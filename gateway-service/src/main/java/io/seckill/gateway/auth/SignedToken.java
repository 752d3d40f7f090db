package io.seckill.gateway.auth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObject;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.JWSSigner;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.util.Base64URL;
import io.seckill.common.wire.Json;
import java.text.ParseException;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** A JWT taken apart, and not verified yet. A shop's tokens share a few headers, so each of those is parsed once. */
@SuppressWarnings("ArrayRecordComponent") // Tokens are never compared.
record SignedToken(JWSHeader header, byte[] signed, Base64URL payload, Base64URL signature) {
    private static final int MOST_HEADER_CHARS = 256 * 1024;
    private static final Cache<String, JWSHeader> HEADERS = Caffeine.newBuilder()
            .maximumWeight(MOST_HEADER_CHARS)
            .<String, JWSHeader>weigher((text, header) -> text.length())
            .executor(Runnable::run)
            .build();

    /** Quicker than Nimbus's own reader. Of two claims with one name the last counts, as RFC 7519 allows. */
    private static final ObjectReader CLAIMS = JsonMapper.shared().readerForMapOf(Object.class);

    static SignedToken parse(String token) throws ParseException {
        Base64URL[] parts = JOSEObject.split(token);
        if (parts.length != 3 || parts[2].toString().isEmpty()) {
            throw new ParseException("Not a header, a payload and a signature", 0);
        }
        JWSHeader header = HEADERS.getIfPresent(parts[0].toString());
        if (header == null) {
            header = JWSHeader.parse(parts[0]);
            HEADERS.put(parts[0].toString(), header);
        }
        return new SignedToken(header, (parts[0] + "." + parts[1]).getBytes(UTF_8), parts[1], parts[2]);
    }

    static String sign(JWSHeader header, JWSSigner signer, Map<String, ?> claims, Instant expiry) {
        Map<String, Object> payload = new HashMap<>(claims);
        payload.put("exp", expiry.getEpochSecond());
        JWSObject token = new JWSObject(header, new Payload(Json.text(payload)));
        try {
            token.sign(signer);
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return token.serialize();
    }

    boolean isSignedBy(SigningKey key) {
        try {
            return key.verifier().verify(header, signed, signature);
        } catch (JOSEException | RuntimeException e) {
            return false;
        }
    }

    /** None if the payload is not a JSON object. */
    Map<String, Object> claims() {
        try {
            return requireNonNullElse(CLAIMS.readValue(payload.decodeToString()), Map.of());
        } catch (JacksonException e) {
            return Map.of();
        }
    }
}
