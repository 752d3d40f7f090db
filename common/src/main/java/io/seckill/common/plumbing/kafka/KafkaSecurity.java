package io.seckill.common.plumbing.kafka;

import io.seckill.common.plumbing.startup.SettingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.PropertyResolver;

/** Turns {@code SECKILL_KAFKA_TLS}, {@code _CA_FILE}, {@code _USER}, {@code _PASSWORD} and {@code _SASL_MECHANISM} into Kafka's own settings. */
final class KafkaSecurity implements ApplicationContextInitializer<ConfigurableApplicationContext> {
    @Override
    public void initialize(ConfigurableApplicationContext context) {
        Map<String, Object> properties = new HashMap<>();
        clientSettings(context.getEnvironment())
                .forEach((name, value) -> properties.put("spring.kafka.properties[" + name + "]", value));
        context.getEnvironment().getPropertySources().addLast(new MapPropertySource("kafka-security", properties));
    }

    static Map<String, String> clientSettings(PropertyResolver settings) {
        String user = settings.getProperty("seckill.kafka.user", "");
        String password = settings.getProperty("seckill.kafka.password", "");
        String caFile = settings.getProperty("seckill.kafka.ca-file", "");
        boolean tls = !caFile.isEmpty() || settings.getProperty("seckill.kafka.tls", Boolean.class, false);
        if (user.isEmpty() != password.isEmpty()) {
            throw new SettingException("SECKILL_KAFKA_USER and SECKILL_KAFKA_PASSWORD go together.");
        }
        Map<String, String> client = new HashMap<>();
        if (tls || !user.isEmpty()) {
            client.put("security.protocol", (user.isEmpty() ? "" : "SASL_") + (tls ? "SSL" : "PLAINTEXT"));
        }
        if (!caFile.isEmpty()) {
            if (!Files.isReadable(Path.of(caFile))) {
                throw new SettingException("SECKILL_KAFKA_CA_FILE must name a readable file of PEM certificates.");
            }
            client.putAll(Map.of("ssl.truststore.type", "PEM", "ssl.truststore.location", caFile));
        }
        if (!user.isEmpty()) {
            String mechanism = settings.getProperty("seckill.kafka.sasl-mechanism", "SCRAM-SHA-512");
            String module = switch (mechanism) {
                case "PLAIN" -> "plain.PlainLoginModule";
                case "SCRAM-SHA-256", "SCRAM-SHA-512" -> "scram.ScramLoginModule";
                default ->
                    throw new SettingException(
                            "SECKILL_KAFKA_SASL_MECHANISM must be PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512.");
            };
            client.put("sasl.mechanism", mechanism);
            client.put(
                    "sasl.jaas.config",
                    "org.apache.kafka.common.security." + module + " required username=" + quoted(user) + " password="
                            + quoted(password) + ";");
        }
        return client;
    }

    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
