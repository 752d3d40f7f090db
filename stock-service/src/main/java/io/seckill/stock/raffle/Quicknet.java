package io.seckill.stock.raffle;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.bouncycastle.crypto.bls.BLS12_381G1;
import org.bouncycastle.crypto.bls.BLS12_381G2;
import org.bouncycastle.crypto.bls.BLS12_381Pairing;
import org.bouncycastle.crypto.bls.BLS12_381Serialization;
import org.bouncycastle.crypto.bls.BLS12_381SubgroupCheck;
import org.bouncycastle.crypto.hash2curve.HashToCurveProfile;
import org.bouncycastle.crypto.hash2curve.HashToEllipticCurve;
import org.bouncycastle.math.ec.ECPoint;

/** drand's network "quicknet": when each of its rounds is due, and whether a signature is that round's. */
final class Quicknet {
    static final String CHAIN_HASH = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971";

    private static final Instant FIRST_ROUND = Instant.ofEpochSecond(1_692_803_367);
    private static final Duration PERIOD = Duration.ofSeconds(3);
    private static final String PUBLIC_KEY = "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c"
            + "8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb"
            + "5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a";

    /** RFC 9380's name for its scheme, in which signatures are on the curve G1 and keys on G2. */
    private static final String DOMAIN = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";

    private Quicknet() {}

    static Instant timeOf(long round) {
        return FIRST_ROUND.plus(PERIOD.multipliedBy(round - 1));
    }

    static long firstRoundAfter(Instant time) {
        return Duration.between(FIRST_ROUND, time).dividedBy(PERIOD) + 2;
    }

    /** The round's randomness in hex, unless the signature is not the network's for that round. */
    static Optional<String> randomness(long round, String signatureHex) {
        byte[] signature;
        ECPoint signed;
        try {
            signature = HexFormat.of().parseHex(signatureHex);
            signed = BLS12_381Serialization.decompressG1(signature, BLS12_381G1.createCurve());
        } catch (IllegalArgumentException noPoint) {
            return Optional.empty();
        }
        ECPoint message = HashToEllipticCurve.getInstance(HashToCurveProfile.BLS12_381_G1_XMD_SHA_256_SSWU_RO, DOMAIN)
                .hashToCurve(DigestUtils.sha256(
                        ByteBuffer.allocate(Long.BYTES).putLong(round).array()));
        // The randomness is a hash of the bytes, so no second way to write the same signature may pass.
        boolean valid = !signed.isInfinity()
                && BLS12_381SubgroupCheck.isInG1Subgroup(signed)
                && Arrays.equals(signature, BLS12_381Serialization.compressG1(signed))
                && BLS12_381Pairing.pair(signed, BLS12_381G2.getGenerator())
                        .equals(BLS12_381Pairing.pair(
                                message,
                                BLS12_381Serialization.decompressG2(
                                        HexFormat.of().parseHex(PUBLIC_KEY))));
        return valid ? Optional.of(DigestUtils.sha256Hex(signature)) : Optional.empty();
    }
}
