package io.seckill.common.plumbing.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.apache.kafka.common.config.types.Password;
import org.apache.kafka.common.security.JaasContext;
import org.junit.jupiter.api.Test;
import org.springframework.mock.env.MockEnvironment;

class KafkaSecurityTest {
    @Test
    void aPasswordWithQuotesAndBackslashesReachesKafkaAsItIs() {
        String password = "a\"b\\n; c=\"d";
        Map<String, String> client = KafkaSecurity.clientSettings(new MockEnvironment()
                .withProperty("seckill.kafka.user", "shop")
                .withProperty("seckill.kafka.password", password)
                .withProperty("seckill.kafka.tls", "true"));

        assertThat(client)
                .containsEntry("security.protocol", "SASL_SSL")
                .containsEntry("sasl.mechanism", "SCRAM-SHA-512");
        assertThat(JaasContext.loadClientContext(
                                Map.of("sasl.jaas.config", new Password(client.get("sasl.jaas.config"))))
                        .configurationEntries()
                        .get(0)
                        .getOptions()
                        .get("password"))
                .isEqualTo(password);
    }

    @Test
    void halfALoginIsNamed() {
        assertThat(KafkaSecurity.clientSettings(new MockEnvironment())).isEmpty();
        assertThatThrownBy(() ->
                        KafkaSecurity.clientSettings(new MockEnvironment().withProperty("seckill.kafka.user", "shop")))
                .hasMessageContaining("SECKILL_KAFKA_PASSWORD");
    }
}
