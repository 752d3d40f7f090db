package io.seckill.baselines;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.JWSVerifier;
import com.nimbusds.jose.crypto.MACVerifier;
import java.text.ParseException;
import java.time.Instant;
import java.util.Map;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Verifies a buyer's JWT, with the library that the gateway uses. */
@Component
final class Tokens {
    static final String SOLD_OUT =
            "{\"title\":\"Conflict\",\"status\":409,\"code\":\"SOLD_OUT\",\"detail\":\"The item is sold out.\"}";

    private final JWSVerifier verifier;

    Tokens(@Value("${seckill.jwt.secret}") String secret) {
        try {
            this.verifier = new MACVerifier(secret.getBytes(UTF_8));
        } catch (JOSEException e) {
            throw new IllegalArgumentException(e);
        }
    }

    /** Throws unless the token is good. */
    String buyer(String authorization) throws ParseException, JOSEException {
        JWSObject token = JWSObject.parse(authorization.substring("Bearer ".length()));
        Map<String, Object> claims = token.getPayload().toJSONObject();
        if (token.verify(verifier)
                && claims.get("exp") instanceof Number expiry
                && expiry.longValue() > Instant.now().getEpochSecond()
                && claims.get("sub") instanceof String buyer) {
            return buyer;
        }
        throw new JOSEException("The token is not valid");
    }
}
