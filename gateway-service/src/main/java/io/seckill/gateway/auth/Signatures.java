package io.seckill.gateway.auth;

import com.amazon.corretto.crypto.provider.AmazonCorrettoCryptoProvider;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSProvider;
import com.nimbusds.jose.JWSSigner;
import com.nimbusds.jose.JWSVerifier;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.crypto.ECDSAVerifier;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.crypto.RSASSAVerifier;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.KeyUse;
import com.nimbusds.jose.jwk.RSAKey;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.interfaces.ECPublicKey;
import java.security.interfaces.RSAPublicKey;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** Checks tokens' signatures. RS256 and ES256 run in native code where that loads, and in the JDK's elsewhere. */
@Component
class Signatures implements DisposableBean {
    private static final Logger log = LoggerFactory.getLogger(Signatures.class);
    private static final int MIN_RSA_BITS = 2048;

    /** About a quarter of a second's work. */
    private static final int QUEUED_PER_THREAD = 250;

    private static final Problem NO_MATCH =
            Code.UNAUTHENTICATED.problem("The token's signature does not match any of the shop's keys.");
    private static final Problem BUSY = Code.UNAVAILABLE.problem(
            "The gateway has all the new tokens that it can check. Send the same request again.");

    private final Scheduler slowChecks = Schedulers.newBoundedElastic(
            Runtime.getRuntime().availableProcessors(), QUEUED_PER_THREAD, "signatures", 60, true);
    private final @Nullable Provider nativeCode;
    private final Counter checks;

    @Autowired
    Signatures(JwtSettings settings, MeterRegistry meters) {
        this(settings.jwksUrl().isEmpty() ? null : loadNativeCode(), meters);
    }

    Signatures(@Nullable Provider nativeCode, MeterRegistry meters) {
        this.nativeCode = nativeCode;
        this.checks = meters.counter("seckill.signature.checks");
    }

    static @Nullable Provider loadNativeCode() {
        AmazonCorrettoCryptoProvider provider = AmazonCorrettoCryptoProvider.INSTANCE;
        Throwable failure = provider.getLoadingError();
        if (failure != null) {
            log.warn(
                    "RS256 and ES256 tokens are checked by the JDK, which is far slower at ES256. The native provider needs Linux on x86-64, and did not load: {}",
                    failure.toString());
            return null;
        }
        log.info("RS256 and ES256 tokens are checked by {} {}", provider.getName(), provider.getVersionStr());
        return provider;
    }

    /** Empty for a key of another kind, size or use. */
    Optional<SigningKey> read(JWK key) throws JOSEException {
        if (KeyUse.ENCRYPTION.equals(key.getKeyUse())) {
            return Optional.empty();
        }
        if (key instanceof RSAKey rsa && rsa.size() >= MIN_RSA_BITS) {
            JWSVerifier verifier = provided(new RSASSAVerifier((RSAPublicKey) provided(rsa.toRSAPublicKey())));
            return Optional.of(new SigningKey(key, JWSAlgorithm.RS256, verifier, false));
        }
        if (key instanceof ECKey ec && Curve.P_256.equals(ec.getCurve())) {
            JWSVerifier verifier = provided(new ECDSAVerifier((ECPublicKey) provided(ec.toECPublicKey())));
            return Optional.of(new SigningKey(key, JWSAlgorithm.ES256, verifier, nativeCode == null));
        }
        return Optional.empty();
    }

    JWSSigner signer(ECKey key) throws JOSEException {
        return provided(new ECDSASigner((PrivateKey) provided(key.toPrivateKey()), key.getCurve()));
    }

    JWSSigner signer(RSAKey key) throws JOSEException {
        return provided(new RSASSASigner((PrivateKey) provided(key.toPrivateKey())));
    }

    private <T extends JWSProvider> T provided(T signerOrVerifier) {
        signerOrVerifier.getJCAContext().setProvider(nativeCode);
        return signerOrVerifier;
    }

    /** Native code would convert any other key at each use. */
    private Key provided(Key key) throws JOSEException {
        try {
            return nativeCode == null
                    ? key
                    : KeyFactory.getInstance(key.getAlgorithm(), nativeCode).translateKey(key);
        } catch (GeneralSecurityException e) {
            throw new JOSEException("The native provider does not take the key", e);
        }
    }

    /** The key that signed the token, or a failure with the problem to answer. The keys have one algorithm. */
    Mono<SigningKey> signerOf(SignedToken jwt, List<SigningKey> keys) {
        Mono<SigningKey> check = Mono.fromSupplier(() -> check(jwt, keys));
        return keys.isEmpty() || !keys.get(0).slow()
                ? check
                : check.subscribeOn(slowChecks).onErrorMap(RejectedExecutionException.class, full -> BUSY.exception());
    }

    private SigningKey check(SignedToken jwt, List<SigningKey> keys) {
        checks.increment();
        for (SigningKey key : keys) {
            if (jwt.isSignedBy(key)) {
                return key;
            }
        }
        throw NO_MATCH.exception();
    }

    @Override
    public void destroy() {
        slowChecks.dispose();
    }
}
