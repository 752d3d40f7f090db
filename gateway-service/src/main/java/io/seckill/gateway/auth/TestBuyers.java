package io.seckill.gateway.auth;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSSigner;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import io.seckill.common.plumbing.call.InternalSecret;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Makes buyers for one test sale. Their tokens are signed with keys that follow from the internal secret, so a rehearsal needs none of the shop's. */
@Component
public class TestBuyers {
    static final String KEY_ID = "seckill-test-buyers";
    static final String SALE_CLAIM = "sale";
    private static final String CURVE_PURPOSE = KEY_ID + "-es256";
    private static final Duration LIFE = Duration.ofHours(6);

    public record TestBuyer(String buyerId, String token) {}

    /** How their tokens are signed. */
    public enum Algorithm {
        HS256,
        ES256
    }

    private final Clock clock;
    private final JWSSigner secretSigner;
    private final JWSSigner curveSigner;
    /** Also those that follow from the previous secret. */
    private final List<SigningKey> keys = new ArrayList<>();

    TestBuyers(InternalSecret secret, Signatures signatures, Clock clock) {
        this.clock = clock;
        try {
            this.secretSigner = new MACSigner(secret.derive(KEY_ID));
            this.curveSigner = signatures.signer(keyPairFrom(secret.derive(CURVE_PURPOSE)));
            for (byte[] key : secret.deriveAll(KEY_ID)) {
                keys.add(SigningKey.ofSecret(new SecretVerifier(key)));
            }
            for (byte[] seed : secret.deriveAll(CURVE_PURPOSE)) {
                keys.add(signatures.read(keyPairFrom(seed).toPublicJWK()).orElseThrow());
            }
        } catch (JOSEException | GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    /** This generator's bytes follow from its seed alone, so every gateway comes to the same pair. */
    private static ECKey keyPairFrom(byte[] seed) throws JOSEException, GeneralSecurityException {
        SecureRandom bytes = SecureRandom.getInstance("SHA1PRNG");
        bytes.setSeed(seed);
        return new ECKeyGenerator(Curve.P_256).secureRandom(bytes).keyID(KEY_ID).generate();
    }

    public List<TestBuyer> create(String saleId, int count) {
        return create(saleId, count, Algorithm.HS256);
    }

    public List<TestBuyer> create(String saleId, int count, Algorithm algorithm) {
        JWSHeader header = new JWSHeader.Builder(JWSAlgorithm.parse(algorithm.name()))
                .keyID(KEY_ID)
                .build();
        JWSSigner signer = algorithm == Algorithm.HS256 ? secretSigner : curveSigner;
        String prefix = "test-" + UUID.randomUUID().toString().replace("-", "").substring(16) + '-';
        return IntStream.rangeClosed(1, count)
                .mapToObj(n -> new TestBuyer(
                        prefix + n, sign(header, signer, Map.of("sub", prefix + n, SALE_CLAIM, saleId), LIFE)))
                .toList();
    }

    List<SigningKey> keysFor(JWSAlgorithm algorithm) {
        return keys.stream().filter(key -> key.algorithm().equals(algorithm)).toList();
    }

    boolean has(SigningKey key) {
        return keys.contains(key);
    }

    String sign(JWSHeader header, JWSSigner signer, Map<String, Object> claims, Duration life) {
        return SignedToken.sign(header, signer, claims, clock.instant().plus(life));
    }
}
