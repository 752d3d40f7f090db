package io.seckill.gateway.limit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.net.InetAddresses;
import java.net.InetSocketAddress;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.mock.http.server.reactive.MockServerHttpRequest;

/** The addresses are only text in a request object; nothing connects to them. */
class ClientAddressesTest {
    private final ClientAddresses clients = new ClientAddresses(List.of("192.0.2.0/24", "127.0.0.1"));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "203.0.113.9 | 198.51.100.1                           | 203.0.113.9",
                "127.0.0.1   | 198.51.100.1                           | 198.51.100.1",
                "127.0.0.1   | 198.51.100.1:4711                      | 198.51.100.1",
                "127.0.0.1   | 203.0.113.5, 198.51.100.1, 192.0.2.7   | 198.51.100.1",
                "127.0.0.1   | unknown                                | 127.0.0.1",
                "127.0.0.1   | [2001:db8:0:1::5]:443                  | 20010db800000001",
                "2001:db8::7 | 198.51.100.1                           | 20010db800000000"
            })
    void forwardedForCountsOnlyAsFarAsTrustedProxiesWroteIt(String peer, String forwardedFor, String expected) {
        MockServerHttpRequest request = MockServerHttpRequest.get("/")
                .remoteAddress(new InetSocketAddress(InetAddresses.forString(peer), 1))
                .header("X-Forwarded-For", forwardedFor)
                .build();

        assertThat(clients.of(request)).isEqualTo(expected);
    }
}
