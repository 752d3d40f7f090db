package io.seckill.gateway.auth;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.JWSSigner;
import com.nimbusds.jose.JWSVerifier;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.crypto.MACVerifier;
import io.seckill.common.plumbing.call.InternalSecret;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Makes buyers for one test sale. Their tokens are signed with a key that follows from the internal secret, so a rehearsal needs none of the shop's. */
@Component
public class TestBuyers {
    static final String KEY_ID = "seckill-test-buyers";
    static final String SALE_CLAIM = "sale";
    private static final Duration LIFE = Duration.ofHours(6);
    private static final JWSHeader HEADER =
            new JWSHeader.Builder(JWSAlgorithm.HS256).keyID(KEY_ID).build();

    public record TestBuyer(String buyerId, String token) {}

    private final JWSSigner signer;
    private final JWSVerifier verifier;

    TestBuyers(InternalSecret secret) {
        byte[] key = secret.derive(KEY_ID);
        try {
            this.signer = new MACSigner(key);
            this.verifier = new MACVerifier(key);
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    public List<TestBuyer> create(String saleId, int count) {
        String prefix = "test-" + UUID.randomUUID().toString().replace("-", "").substring(16) + '-';
        return IntStream.rangeClosed(1, count)
                .mapToObj(n -> new TestBuyer(
                        prefix + n, sign(HEADER, signer, Map.of("sub", prefix + n, SALE_CLAIM, saleId), LIFE)))
                .toList();
    }

    JWSVerifier verifier() {
        return verifier;
    }

    static String sign(JWSHeader header, JWSSigner signer, Map<String, Object> claims, Duration life) {
        Map<String, Object> payload = new HashMap<>(claims);
        payload.put("exp", Instant.now().plus(life).getEpochSecond());
        JWSObject token = new JWSObject(header, new Payload(payload));
        try {
            token.sign(signer);
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return token.serialize();
    }
}
