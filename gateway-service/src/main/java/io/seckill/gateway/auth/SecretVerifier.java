package io.seckill.gateway.auth;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.MACVerifier;
import com.nimbusds.jose.util.Base64URL;
import java.security.MessageDigest;

/** Checks HS256 with a key that is prepared once. Nimbus would look up the algorithm and prepare the key for each token. */
final class SecretVerifier extends MACVerifier {
    private final HashFunction hmac;

    SecretVerifier(byte[] secret) throws JOSEException {
        super(secret);
        this.hmac = Hashing.hmacSha256(secret);
    }

    @Override
    public boolean verify(JWSHeader header, byte[] signed, Base64URL signature) throws JOSEException {
        boolean plain = header.getAlgorithm().equals(JWSAlgorithm.HS256) && header.getCriticalParams() == null;
        return plain
                ? MessageDigest.isEqual(hmac.hashBytes(signed).asBytes(), signature.decode())
                : super.verify(header, signed, signature);
    }
}
