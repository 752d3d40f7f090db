package io.seckill.gateway.staff;

import com.nimbusds.jose.EncryptionMethod;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWEAlgorithm;
import com.nimbusds.jose.JWEHeader;
import com.nimbusds.jose.JWEObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.DirectDecrypter;
import com.nimbusds.jose.crypto.DirectEncrypter;
import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.wire.Json;
import java.text.ParseException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Values that a browser keeps for us, and can neither read nor change. Every gateway opens them, so none keeps a session. */
final class Seal {
    private record Content(Object value, Instant until) {}

    private final List<byte[]> keys;
    private final Clock clock;

    /** What is sealed for one purpose opens for no other. */
    Seal(InternalSecret secret, String purpose, Clock clock) {
        this.clock = clock;
        this.keys = secret.deriveAll(purpose);
    }

    String close(Object value, Instant until) {
        JWEObject sealed = new JWEObject(
                new JWEHeader(JWEAlgorithm.DIR, EncryptionMethod.A256GCM),
                new Payload(Json.text(new Content(value, until))));
        try {
            sealed.encrypt(new DirectEncrypter(keys.get(0)));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return sealed.serialize();
    }

    /** Empty if it is not ours, or too old. */
    <T> Optional<T> open(String text, Class<T> type) {
        return keys.stream()
                .flatMap(key -> decrypt(text, key).stream())
                .findFirst()
                .map(json -> Json.read(json, Content.class))
                .filter(content -> clock.instant().isBefore(content.until()))
                .map(content -> Json.read(Json.text(content.value()), type));
    }

    private static Optional<String> decrypt(String text, byte[] key) {
        try {
            JWEObject sealed = JWEObject.parse(text);
            sealed.decrypt(new DirectDecrypter(key));
            return Optional.of(sealed.getPayload().toString());
        } catch (ParseException | JOSEException | RuntimeException notOurs) {
            return Optional.empty();
        }
    }
}
