package io.seckill.gateway.limit;

import static java.util.Objects.requireNonNull;

import com.google.common.net.InetAddresses;
import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.seckill.common.plumbing.startup.SettingException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import org.springframework.http.server.reactive.ServerHttpRequest;

/** Whose address a request counts against. */
final class ClientAddresses {
    private static final int IPV6_NETWORK_BYTES = 8;

    private final List<IpSubnetFilterRule> trustedProxies;

    ClientAddresses(List<String> trustedProxies) {
        this.trustedProxies =
                trustedProxies.stream().map(ClientAddresses::subnet).toList();
    }

    String of(ServerHttpRequest request) {
        return of(requireNonNull(request.getRemoteAddress()), request.getHeaders()::getOrEmpty);
    }

    String of(InetSocketAddress peer, Function<String, List<String>> headers) {
        InetAddress client = client(peer, headers);
        // One IPv6 subscriber has a whole /64 to choose from.
        return client instanceof Inet6Address
                ? HexFormat.of().formatHex(client.getAddress(), 0, IPV6_NETWORK_BYTES)
                : client.getHostAddress();
    }

    /** Walks X-Forwarded-For from the right for as long as a trusted proxy wrote it. The rest is the client's own word. */
    InetAddress client(InetSocketAddress peer, Function<String, List<String>> headers) {
        InetAddress client = peer.getAddress();
        List<String> forwarded = isTrusted(client) ? headers.apply("X-Forwarded-For") : List.of();
        if (!forwarded.isEmpty()) {
            String[] hops = String.join(",", forwarded).split(",", -1);
            for (int i = hops.length - 1; i >= 0 && isTrusted(client); i--) {
                try {
                    client = InetAddresses.forString(withoutPort(hops[i].strip()));
                } catch (IllegalArgumentException noAddress) {
                    break;
                }
            }
        }
        return client;
    }

    private static String withoutPort(String hop) {
        int colon = hop.indexOf(':');
        if (hop.startsWith("[") && hop.contains("]")) {
            return hop.substring(1, hop.indexOf(']'));
        }
        return colon > 0 && colon == hop.lastIndexOf(':') ? hop.substring(0, colon) : hop;
    }

    private boolean isTrusted(InetAddress address) {
        InetSocketAddress socket = new InetSocketAddress(address, 0);
        for (IpSubnetFilterRule subnet : trustedProxies) {
            if (subnet.matches(socket)) {
                return true;
            }
        }
        return false;
    }

    private static IpSubnetFilterRule subnet(String text) {
        try {
            String[] parts = text.strip().split("/", 2);
            InetAddress address = InetAddresses.forString(parts[0]);
            int bits = parts.length == 2 ? Integer.parseInt(parts[1]) : address.getAddress().length * Byte.SIZE;
            return new IpSubnetFilterRule(address, bits, IpFilterRuleType.ACCEPT);
        } catch (IllegalArgumentException e) {
            throw new SettingException(
                    "SECKILL_LIMITS_TRUSTED_PROXIES must list addresses or ranges such as 10.0.0.0/8; found '" + text
                            + "'.");
        }
    }
}
