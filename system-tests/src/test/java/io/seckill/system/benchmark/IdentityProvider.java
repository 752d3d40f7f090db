package io.seckill.system.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazon.corretto.crypto.provider.AmazonCorrettoCryptoProvider;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.JWSSigner;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.Provider;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/** A shop's login: it publishes its keys on loopback, and signs in native code, since a benchmark needs many tokens. */
final class IdentityProvider implements AutoCloseable {
    static final String ISSUER = "https://login.example.com";

    private static final Provider NATIVE = AmazonCorrettoCryptoProvider.INSTANCE;

    private final Map<JWSAlgorithm, JWSSigner> signers;
    private final HttpServer server;

    IdentityProvider() throws IOException, JOSEException, GeneralSecurityException {
        RSAKey rsa = new RSAKeyGenerator(2048).keyID("RS256").generate();
        ECKey ec = new ECKeyGenerator(Curve.P_256).keyID("ES256").generate();
        signers = Map.of(
                JWSAlgorithm.RS256, new RSASSASigner(translated(rsa.toPrivateKey())),
                JWSAlgorithm.ES256, new ECDSASigner(translated(ec.toPrivateKey()), Curve.P_256));
        signers.values().forEach(signer -> signer.getJCAContext().setProvider(NATIVE));
        byte[] keys = new JWKSet(List.of(rsa, ec)).toString(true).getBytes(UTF_8);
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            exchange.sendResponseHeaders(200, keys.length);
            exchange.getResponseBody().write(keys);
            exchange.close();
        });
        server.start();
    }

    String jwksUrl() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/jwks";
    }

    /** For buyers who have had none before. */
    List<String> tokens(JWSAlgorithm algorithm, int count) {
        JWSHeader header =
                new JWSHeader.Builder(algorithm).keyID(algorithm.getName()).build();
        String prefix = UUID.randomUUID().toString().substring(0, 8) + '-';
        return IntStream.range(0, count)
                .parallel()
                .mapToObj(n -> sign(header, prefix + n))
                .toList();
    }

    private String sign(JWSHeader header, String buyer) {
        JWSObject jwt = new JWSObject(
                header,
                new Payload(Map.<String, Object>of(
                        "iss", ISSUER, "sub", buyer, "exp", Instant.now().getEpochSecond() + 3_600)));
        try {
            jwt.sign(signers.get(header.getAlgorithm()));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return jwt.serialize();
    }

    private static PrivateKey translated(PrivateKey key) throws GeneralSecurityException {
        return (PrivateKey) KeyFactory.getInstance(key.getAlgorithm(), NATIVE).translateKey(key);
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
