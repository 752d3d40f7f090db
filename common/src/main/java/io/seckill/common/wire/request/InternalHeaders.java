package io.seckill.common.wire.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.wire.problem.Code;
import java.net.URLDecoder;
import java.net.URLEncoder;
import org.jspecify.annotations.Nullable;

/** Headers between services. The gateway sets them itself and passes on none that a client sent. */
public final class InternalHeaders {
    public static final String SECRET = "Seckill-Internal-Secret";

    /** The verified buyer's id, percent-encoded because it may hold any character. */
    public static final String BUYER = "Seckill-Buyer";

    /** The name of the API key or the member of staff who made the request, percent-encoded. */
    public static final String OPERATOR = "Seckill-Operator";

    private InternalHeaders() {}

    public static String encodeBuyer(String buyerId) {
        return URLEncoder.encode(buyerId, UTF_8);
    }

    /** An API key's name stays as it is. */
    public static String encodeOperator(String name) {
        return URLEncoder.encode(name, UTF_8);
    }

    public static String decodeBuyer(@Nullable String header) {
        if (header == null) {
            throw Code.UNAUTHENTICATED.exception("The request names no buyer.");
        }
        return URLDecoder.decode(header, UTF_8);
    }
}
