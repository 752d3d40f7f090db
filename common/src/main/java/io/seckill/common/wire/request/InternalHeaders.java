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

    /** The buyer's {@code BuyerRisk}, unless it is good. */
    public static final String RISK = "Seckill-Standing";

    /** Present if the buyer's token was made for a rehearsal. */
    public static final String TEST_BUYER = "Seckill-Test-Buyer";

    /** A challenge's solution, as the buyer sent it. */
    public static final String CHALLENGE = "Seckill-Challenge";

    /** The payload of the buyer's verified token, as it stands there. */
    public static final String CLAIMS = "Seckill-Claims";

    /** The keyed hash of the buyer's network address. */
    public static final String NETWORK = "Seckill-Network";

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
