package io.seckill.gateway.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSSigner;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.stereotype.Component;

/**
 * Tokens of each kind that the shop can send, for the warm-up. Those in RS256 and ES256 are signed with throw-away keys
 * that never leave this process, and are good only in the sale that they are made for.
 */
@Component
public class WarmUpTokens {
    /** They would otherwise take the room of real tokens among those that are remembered. */
    private static final Duration LIFE = Duration.ofSeconds(30);

    /** Signing in RS256 is slow, so few tokens have it. */
    private static final int ES256_PER_RS256 = 6;

    private record Signer(JWSHeader header, JWSSigner signer) {}

    private final String keyId = UUID.randomUUID().toString();
    private final List<Signer> signers = new ArrayList<>();
    private final JwtSettings settings;
    private final TestBuyers testBuyers;
    private final Signatures signatures;
    private volatile List<SigningKey> keys = List.of();

    WarmUpTokens(JwtSettings settings, TestBuyers testBuyers, Signatures signatures) {
        this.settings = settings;
        this.testBuyers = testBuyers;
        this.signatures = signatures;
    }

    /** Every other one is a test buyer's. */
    public synchronized List<String> create(String saleId, int count) {
        if (signers.isEmpty()) {
            addSigners();
        }
        Map<String, Object> claims = new HashMap<>(
                Map.of("iss", settings.issuer(), "aud", settings.audience(), TestBuyers.SALE_CLAIM, saleId));
        List<String> tokens = new ArrayList<>();
        for (TestBuyers.TestBuyer buyer : testBuyers.create(saleId, count)) {
            Signer next = signers.get(tokens.size() / 2 % signers.size());
            claims.put("sub", buyer.buyerId());
            claims.put(settings.buyerClaim(), buyer.buyerId());
            tokens.add(
                    tokens.size() % 2 == 0
                            ? buyer.token()
                            : testBuyers.sign(next.header(), next.signer(), claims, LIFE));
        }
        return tokens;
    }

    List<SigningKey> keysFor(JWSHeader header) {
        return keyId.equals(header.getKeyID())
                ? keys.stream().filter(key -> key.fits(header)).toList()
                : List.of();
    }

    boolean has(SigningKey key) {
        return keys.contains(key);
    }

    private void addSigners() {
        try {
            if (!settings.secret().isEmpty()) {
                signers.add(new Signer(
                        new JWSHeader(JWSAlgorithm.HS256),
                        new MACSigner(settings.secret().getBytes(UTF_8))));
            }
            if (!settings.jwksUrl().isEmpty()) {
                RSAKey rsa = new RSAKeyGenerator(RSAKeyGenerator.MIN_KEY_SIZE_BITS)
                        .keyID(keyId)
                        .generate();
                ECKey ec = new ECKeyGenerator(Curve.P_256).keyID(keyId).generate();
                keys = List.of(
                        signatures.read(rsa.toPublicJWK()).orElseThrow(),
                        signatures.read(ec.toPublicJWK()).orElseThrow());
                signers.add(signer(JWSAlgorithm.RS256, signatures.signer(rsa)));
                signers.addAll(Collections.nCopies(ES256_PER_RS256, signer(JWSAlgorithm.ES256, signatures.signer(ec))));
            }
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    private Signer signer(JWSAlgorithm algorithm, JWSSigner signer) {
        return new Signer(new JWSHeader.Builder(algorithm).keyID(keyId).build(), signer);
    }
}
