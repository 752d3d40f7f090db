package io.seckill.engine.line;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.plumbing.Hmac;
import io.seckill.common.wire.sale.SaleDefinition;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The right to check out. It names its units and its order, and is signed for one buyer in one sale, so a repeat gives
 * the same order even after Redis has lost the line.
 */
public record Token(String sku, int quantity, String orderHash) {
    private static final Pattern SHAPE = Pattern.compile("([^~]+)~(\\d{1,5})~([0-9a-f]{24})~[0-9a-f]{24}");

    public static Optional<Token> read(SaleDefinition sale, String buyerId, String text) {
        Matcher parts = SHAPE.matcher(text);
        return Optional.of(parts)
                .filter(Matcher::matches)
                .map(found -> new Token(found.group(1), Integer.parseInt(found.group(2)), found.group(3)))
                .filter(token ->
                        MessageDigest.isEqual(token.text(sale, buyerId).getBytes(UTF_8), text.getBytes(UTF_8)));
    }

    String text(SaleDefinition sale, String buyerId) {
        String names = sku + '~' + quantity + '~' + orderHash;
        return names + '~' + Hmac.hex(sale.orderKey(), "\ntoken\n" + names + '\n' + buyerId, 12);
    }
}
