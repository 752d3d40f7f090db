package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
import java.net.ConnectException;
import java.net.Socket;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher leaves the port's address at its default. On Linux, a port that listens on every address also has 127.0.0.2. */
@EnabledOnOs(OS.LINUX)
class ManagementPortIT {
    @ParameterizedTest
    @ValueSource(strings = {"GATEWAY", "SECKILL", "STOCK", "ORDER"})
    void itListensOnNoOtherAddressThanLoopback(String service) {
        int port = Integer.parseInt(Stack.get().launcher.value(service + "_1_MANAGEMENT_PORT"));

        assertThat(Api.fetch("http://127.0.0.1:" + port + "/actuator/health/liveness")
                        .statusCode())
                .isEqualTo(200);
        assertThatThrownBy(() -> new Socket("127.0.0.2", port).close()).isInstanceOf(ConnectException.class);
    }
}
