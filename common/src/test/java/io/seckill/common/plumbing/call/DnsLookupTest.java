package io.seckill.common.plumbing.call;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.List;
import org.junit.jupiter.api.Test;

class DnsLookupTest {
    private final CircuitBreakerRegistry breakers = CircuitBreakerRegistry.ofDefaults();
    private final Copies copies = new Copies("stock", breakers);
    private List<Integer> pods = List.of();
    private final DnsLookup watch = new DnsLookup(URI.create("dns://stock:8080"), this::addresses, copies::setTo);

    @Test
    void aNewCopyIsCalledAndOneThatLeftIsNotAndPassesOnNoOpenBreaker() {
        assertThat(see()).isEmpty();
        assertThat(see(1, 2)).containsExactlyInAnyOrder("http://127.0.0.1:8080", "http://127.0.0.2:8080");
        breakers.getAllCircuitBreakers().forEach(CircuitBreaker::transitionToOpenState);

        assertThat(see(2, 3)).containsExactlyInAnyOrder("http://127.0.0.2:8080", "http://127.0.0.3:8080");

        assertThat(copies.inTurn())
                .filteredOn(copy -> copy.breaker().getState() == CircuitBreaker.State.CLOSED)
                .extracting(Copies.Copy::baseUrl)
                .containsExactly("http://127.0.0.3:8080");
        assertThat(breakers.getAllCircuitBreakers())
                .extracting(CircuitBreaker::getName)
                .containsExactlyInAnyOrder("stock-1", "stock-2");
    }

    @Test
    void theCopiesStayWhileTheNameDoesNotResolve() {
        see(1);

        assertThat(see()).containsExactly("http://127.0.0.1:8080");
    }

    private List<String> see(Integer... lastBytes) {
        pods = List.of(lastBytes);
        watch.look();
        return copies.inTurn().stream().map(Copies.Copy::baseUrl).toList();
    }

    private InetAddress[] addresses(String host) throws UnknownHostException {
        if (pods.isEmpty()) {
            throw new UnknownHostException(host);
        }
        InetAddress[] addresses = new InetAddress[pods.size()];
        for (int i = 0; i < addresses.length; i++) {
            addresses[i] =
                    InetAddress.getByAddress(new byte[] {127, 0, 0, pods.get(i).byteValue()});
        }
        return addresses;
    }
}
