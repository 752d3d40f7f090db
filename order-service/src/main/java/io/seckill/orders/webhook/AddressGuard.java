package io.seckill.orders.webhook;

import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressNetwork;
import inet.ipaddr.IPAddressString;
import io.seckill.common.plumbing.startup.SettingException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;
import org.apache.hc.client5.http.DnsResolver;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/**
 * Keeps webhooks out of the shop's own network. It is the HTTP client's resolver, so it judges the very addresses that
 * are connected to, whatever a name pointed at before.
 */
@Component
class AddressGuard implements DnsResolver {
    private static final List<IPAddress> INTERNET = networks("0.0.0.0/0, 2000::/3");
    private static final List<IPAddress> NOT_PUBLIC = networks("""
            0.0.0.0/8, 10.0.0.0/8, 100.64.0.0/10, 127.0.0.0/8, 169.254.0.0/16, 172.16.0.0/12, 192.0.0.0/24,
            192.168.0.0/16, 198.18.0.0/15, 224.0.0.0/3, 2001::/32, 2002::/16""");

    static final class Refused extends UnknownHostException {
        Refused(InetAddress address) {
            super(
                    address.getHostAddress()
                            + " is a private, loopback or link-local address, and SECKILL_WEBHOOKS_ALLOWED_NETWORKS does not allow it");
        }
    }

    private final List<IPAddress> allowed;

    AddressGuard(@Value("${seckill.webhooks.allowed-networks:}") String allowed) {
        this.allowed = networks(allowed);
    }

    boolean allows(InetAddress address) {
        IPAddress candidate = new IPAddressNetwork.IPAddressGenerator().from(address.getAddress());
        return contains(allowed, candidate) || (contains(INTERNET, candidate) && !contains(NOT_PUBLIC, candidate));
    }

    @Override
    public InetAddress[] resolve(String host) throws UnknownHostException {
        InetAddress[] addresses = InetAddress.getAllByName(host);
        for (InetAddress address : addresses) {
            if (!allows(address)) {
                throw new Refused(address);
            }
        }
        return addresses;
    }

    @Override
    public String resolveCanonicalHostname(String host) {
        return host;
    }

    private static boolean contains(List<IPAddress> networks, IPAddress address) {
        return networks.stream().anyMatch(network -> network.contains(address));
    }

    private static List<IPAddress> networks(String list) {
        return Arrays.stream(list.split(",", -1))
                .map(String::strip)
                .filter(text -> !text.isEmpty())
                .map(text -> {
                    IPAddress network = new IPAddressString(text).getAddress();
                    if (network == null) {
                        throw new SettingException(
                                "SECKILL_WEBHOOKS_ALLOWED_NETWORKS must list addresses or ranges such as 10.0.0.0/8; found '"
                                        + text + "'.");
                    }
                    return network.toPrefixBlock();
                })
                .toList();
    }
}
