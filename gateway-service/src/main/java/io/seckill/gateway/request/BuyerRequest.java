package io.seckill.gateway.request;

import io.seckill.common.wire.request.Ids;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.util.CollectionUtils;

/**
 * A request on a route for buyers, without its body, whether Netty or WebFlux has read it.
 *
 * @param id the one in its path, or empty
 */
record BuyerRequest(
        Endpoint endpoint,
        String id,
        Map<String, List<String>> query,
        InetSocketAddress peer,
        Function<String, List<String>> headers) {

    @Nullable
    String header(String name) {
        return CollectionUtils.firstElement(headers.apply(name));
    }

    @Nullable
    String bearerToken() {
        return MatchedRequest.bearerToken(headers);
    }

    /** The sale that the path names, or whose order it names. */
    @Nullable
    String saleId() {
        if (id.isEmpty()) {
            return null;
        }
        return endpoint.path.startsWith(Endpoint.OWN_ORDER.path) && Ids.isOrderId(id) ? Ids.saleOf(id) : id;
    }
}
