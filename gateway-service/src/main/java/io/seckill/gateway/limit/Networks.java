package io.seckill.gateway.limit;

import io.seckill.common.plumbing.Hmac;
import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.wire.request.Ids;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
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

    public String of(String saleId, InetSocketAddress peer, Function<String, List<String>> headers) {
        return Hmac.hex(key, saleId + '\n' + clients.of(peer, headers), Ids.NETWORK_BYTES);
    }
}
