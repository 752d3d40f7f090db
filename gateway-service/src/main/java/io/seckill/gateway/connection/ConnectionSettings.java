package io.seckill.gateway.connection;

import io.seckill.common.plumbing.startup.SettingException;
import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * @param connections the most that one gateway keeps open
 * @param requestSeconds for a request's headers, and again for its body
 * @param idleSeconds for a client that neither sends nor reads
 */
@ConfigurationProperties("seckill.limits")
record ConnectionSettings(int connections, int requestSeconds, int idleSeconds) {
    ConnectionSettings {
        if (connections < 1 || requestSeconds < 1 || idleSeconds < 1) {
            throw new SettingException(
                    "Under SECKILL_LIMITS_, CONNECTIONS, REQUEST_SECONDS and IDLE_SECONDS must be at least 1.");
        }
    }
}
