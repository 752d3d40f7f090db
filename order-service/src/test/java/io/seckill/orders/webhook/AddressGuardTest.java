package io.seckill.orders.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inet.ipaddr.IPAddressString;
import io.seckill.common.plumbing.startup.SettingException;
import java.net.InetAddress;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The addresses here are only judged. Nothing is looked up or connected to. */
class AddressGuardTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.0.0.0",
                "10.1.2.3",
                "100.64.0.1",
                "127.0.0.1",
                "169.254.1.1",
                "172.31.0.1",
                "192.168.1.1",
                "224.0.0.1",
                "::",
                "::1",
                "fe80::1",
                "fd00::1",
                "::ffff:10.0.0.1",
                "64:ff9b::a00:1",
                "2002:a00:1::"
            })
    void refusesWhatIsNotOnTheInternet(String literal) {
        assertThat(new AddressGuard("").allows(address(literal))).isFalse();
    }

    @Test
    void allowsPublicAddressesAndTheConfiguredNetworksOnly() {
        AddressGuard guard = new AddressGuard("10.1.0.0/16, fd00::1");

        assertThat(Stream.of("203.0.113.7", "2001:db8::1", "10.1.2.3", "fd00::1", "10.2.0.1", "fd00::2")
                        .map(literal -> guard.allows(address(literal))))
                .containsExactly(true, true, true, true, false, false);
        assertThatThrownBy(() -> new AddressGuard("10.0.0.0/8, intranet"))
                .isInstanceOf(SettingException.class)
                .hasMessageContaining("intranet");
    }

    private static InetAddress address(String literal) {
        return new IPAddressString(literal).getAddress().toInetAddress();
    }
}
