package io.seckill.gateway.limit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.net.InetAddresses;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.env.YamlPropertySourceLoader;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.springframework.core.io.ClassPathResource;
import org.springframework.mock.env.MockEnvironment;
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

    @ParameterizedTest
    @CsvSource({
        "10.1.2.3, true", "100.64.0.1, true", "172.31.0.1, true", "192.168.0.1, true", "127.0.0.1, true",
        "::1, true", "fd00::1, true", "172.32.0.1, false", "203.0.113.9, false", "2001:db8::7, false",
        "a00::1, false", "252.0.0.1, false"
    })
    void byDefaultThePrivateRangesAreProxiesAndAnEmptySettingTrustsNone(String peer, boolean trusted)
            throws IOException {
        InetSocketAddress from = new InetSocketAddress(InetAddresses.forString(peer), 1);
        Function<String, List<String>> headers = name -> List.of("198.51.100.1");

        assertThat(withEnvironment(Map.of()).of(from, headers).equals("198.51.100.1"))
                .isEqualTo(trusted);
        assertThat(withEnvironment(Map.of("SECKILL_LIMITS_TRUSTED_PROXIES", "")).client(from, headers))
                .isEqualTo(from.getAddress());
    }

    private static ClientAddresses withEnvironment(Map<String, Object> variables) throws IOException {
        MockEnvironment settings = new MockEnvironment();
        settings.getPropertySources().addLast(new SystemEnvironmentPropertySource("systemEnvironment", variables));
        new YamlPropertySourceLoader()
                .load("defaults", new ClassPathResource("application.yml"))
                .forEach(settings.getPropertySources()::addLast);
        return new ClientAddresses(Binder.get(settings)
                .bind("seckill.limits", LimitSettings.class)
                .get()
                .trustedProxies());
    }
}
