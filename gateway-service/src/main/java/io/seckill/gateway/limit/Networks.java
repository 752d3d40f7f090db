package io.seckill.gateway.limit;

import io.seckill.common.plumbing.Hmac;
import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.wire.request.Ids;
import java.util.HexFormat;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;

/** Names a request's network address by a hash that is good within one sale. Its key is in no database. */
@Component
public class Networks {
    private final ClientAddresses clients;
    private final String key;

    Networks(LimitSettings settings, InternalSecret secret) {
        this.clients = new ClientAddresses(settings.trustedProxies());
        this.key = HexFormat.of().formatHex(secret.derive("networks"));
    }

    public String of(String saleId, ServerHttpRequest request) {
        return Hmac.hex(key, saleId + '\n' + clients.of(request), Ids.NETWORK_BYTES);
    }
}
