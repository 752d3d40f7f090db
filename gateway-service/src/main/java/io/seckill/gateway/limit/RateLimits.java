package io.seckill.gateway.limit;

import com.google.common.net.InetAddresses;
import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.seckill.common.plumbing.redis.RedisSettings;
import io.seckill.common.wire.problem.Problem;
import io.seckill.gateway.auth.Buyer;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** The limits per buyer and per address, in two stages: a free local one, and one in Redis for what is forwarded. */
@Component
public class RateLimits {
    /** Whom a request counts against. The address is empty if it does not count. */
    public record Subject(String buyerId, String address) {}

    private final Limit buyers;
    private final Limit addresses;
    private final ClientAddresses clients;
    private final SharedLimits shared;
    private final TemporaryBlocks blocks;

    RateLimits(
            LimitSettings settings,
            ReactiveStringRedisTemplate redis,
            RedisSettings servers,
            CircuitBreakerRegistry breakers,
            TemporaryBlocks blocks) {
        this.blocks = blocks;
        this.buyers = new Limit("buyer", settings.buyerRate(), settings.buyerBurst());
        this.addresses = new Limit("address", settings.addressRate(), settings.addressBurst());
        this.clients = new ClientAddresses(settings.trustedProxies());
        this.shared = SharedLimits.of(
                redis,
                servers.mode() == RedisSettings.Mode.CLUSTER,
                breakers.circuitBreaker("rate-limits"),
                buyers,
                addresses);
    }

    /** A rehearsal's whole crowd comes from one address, so a test buyer's does not count. */
    public Subject subject(Buyer buyer, InetSocketAddress peer, Function<String, List<String>> headers) {
        return new Subject(buyer.id(), buyer.onlySale() == null && addresses.isOn() ? clients.of(peer, headers) : "");
    }

    /** The burst is a part of those calls, and a tenth is left free, since they reach the other side unevenly. */
    public SharedRate sharedRate(String name, int perSecond) {
        Limit limit = new Limit(name, Math.max(1, perSecond * 4 / 5), Math.max(1, perSecond / 10));
        return new SharedRate(new SharedLimits(shared.redis(), shared.cluster(), shared.breaker(), limit, addresses));
    }

    /** What the request counts against. It is empty if addresses are not limited. */
    public String addressOf(ServerHttpRequest request) {
        return addresses.isOn() ? clients.of(request) : "";
    }

    /** Whole, and whether or not addresses are limited. */
    public String exactAddressOf(InetSocketAddress peer, Function<String, List<String>> headers) {
        return InetAddresses.toAddrString(clients.client(peer, headers));
    }

    /** The refusal, if any. The buyer comes first, so that one buyer's flood does not use up a shared address. */
    public @Nullable Problem checkLocally(Subject subject) {
        return buyers.allowsLocally(subject.buyerId()) ? checkAddress(subject.address()) : refuseBuyer(subject);
    }

    /** For a request that names no buyer. */
    public @Nullable Problem checkLocally(ServerHttpRequest request) {
        return checkAddress(addressOf(request));
    }

    public @Nullable Problem checkLocally(InetSocketAddress peer, Function<String, List<String>> headers) {
        return addresses.isOn() ? checkAddress(clients.of(peer, headers)) : null;
    }

    private @Nullable Problem checkAddress(String address) {
        return address.isEmpty() || addresses.allowsLocally(address) ? null : addresses.refusal;
    }

    /** The refusals, by their subjects' places in the list. */
    public Mono<Map<Integer, Problem>> checkShared(List<Subject> subjects) {
        return shared.refused(subjects)
                .map(over -> over.stream()
                        .collect(Collectors.toMap(
                                LimitScript.Count::place,
                                count -> count.limit() == buyers
                                        ? refuseBuyer(subjects.get(count.place()))
                                        : addresses.refusal)));
    }

    private Problem refuseBuyer(Subject subject) {
        blocks.refused(subject.buyerId());
        return buyers.refusal;
    }
}
