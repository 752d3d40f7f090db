package io.seckill.common.plumbing.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.plumbing.call.InternalSecret;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * The changes after one number and up to another, encrypted, since they hold secrets and codes. The key is the database's
 * own, so a backup reads on through any rotation of the internal secret.
 *
 * @param key that key under the internal secret, for a backup that is older than it
 */
record Sealed(long after, long upTo, String key, String changes) {
    static final Kind<Sealed> KIND = new Kind<>("changes", Sealed.class);

    private static final String PURPOSE = "journal";
    private static final int NONCE_BYTES = 12;
    private static final SecureRandom RANDOM = new SecureRandom();

    static Sealed of(long after, long upTo, String json, String hexKey, InternalSecret secret) {
        byte[] key = HexFormat.of().parseHex(hexKey);
        byte[] packed = all(new DeflaterInputStream(new ByteArrayInputStream(json.getBytes(UTF_8))));
        return new Sealed(after, upTo, encrypt(secret.derive(PURPOSE), key), encrypt(key, packed));
    }

    /** Empty if neither the database's key nor the secret fits. */
    Optional<byte[]> open(String hexKey, InternalSecret secret) {
        return Stream.concat(
                        Stream.of(HexFormat.of().parseHex(hexKey)),
                        secret.deriveAll(PURPOSE).stream().flatMap(outer -> decrypt(outer, key)))
                .flatMap(inner -> decrypt(inner, changes))
                .findFirst()
                .map(packed -> all(new InflaterInputStream(new ByteArrayInputStream(packed))));
    }

    private static String encrypt(byte[] key, byte[] plain) {
        byte[] nonce = new byte[NONCE_BYTES];
        RANDOM.nextBytes(nonce);
        try {
            byte[] text = cipher(Cipher.ENCRYPT_MODE, key, nonce).doFinal(plain);
            ByteBuffer both = ByteBuffer.allocate(NONCE_BYTES + text.length);
            return Base64.getEncoder().encodeToString(both.put(nonce).put(text).array());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Stream<byte[]> decrypt(byte[] key, String sealed) {
        try {
            byte[] both = Base64.getDecoder().decode(sealed);
            return Stream.of(
                    cipher(Cipher.DECRYPT_MODE, key, both).doFinal(both, NONCE_BYTES, both.length - NONCE_BYTES));
        } catch (GeneralSecurityException | IllegalArgumentException anotherKey) {
            return Stream.empty();
        }
    }

    private static Cipher cipher(int mode, byte[] key, byte[] nonceFirst) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(mode, new SecretKeySpec(key, "AES"), new GCMParameterSpec(128, nonceFirst, 0, NONCE_BYTES));
        return cipher;
    }

    private static byte[] all(InputStream stream) {
        try (stream) {
            return stream.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
