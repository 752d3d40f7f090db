package io.seckill.common.plumbing.redis;

import static java.util.Objects.requireNonNull;

import io.lettuce.core.RedisCredentials;
import io.lettuce.core.RedisURI;
import io.seckill.common.plumbing.startup.SettingException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.ssl.SslBundle;
import org.springframework.boot.ssl.pem.PemContent;
import org.springframework.boot.ssl.pem.PemSslStore;
import org.springframework.boot.ssl.pem.PemSslStoreBundle;
import org.springframework.core.env.PropertyResolver;
import org.springframework.util.StringUtils;

/**
 * How to reach Redis, from the settings under {@code SECKILL_REDIS_}.
 *
 * @param nodes as {@code host:port}: the server, some nodes of the cluster, or the sentinels
 * @param nodeHost if given, it takes the place of every address that a cluster announces; the ports stay
 * @param trust null for the JDK's own authorities
 */
public record RedisSettings(
        Mode mode,
        List<String> nodes,
        @Nullable String nodeHost,
        boolean tls,
        @Nullable TrustManagerFactory trust,
        @Nullable String user,
        @Nullable String password,
        int database,
        String sentinelMaster,
        @Nullable String sentinelPassword) {
    public enum Mode {
        STANDALONE,
        CLUSTER,
        SENTINEL
    }

    public static RedisSettings read(PropertyResolver settings) {
        RedisURI url = url(settings.getProperty("seckill.redis.url", ""));
        RedisCredentials credentials =
                requireNonNull(url.getCredentialsProvider().resolveCredentials().block());
        Mode mode = switch (settings.getProperty("seckill.redis.mode", "standalone")) {
            case "standalone" -> Mode.STANDALONE;
            case "cluster" -> Mode.CLUSTER;
            case "sentinel" -> Mode.SENTINEL;
            default -> throw new SettingException("SECKILL_REDIS_MODE must be standalone, cluster or sentinel.");
        };
        String master = settings.getProperty("seckill.redis.sentinel-master", "");
        if (master.isEmpty() == (mode == Mode.SENTINEL)) {
            throw new SettingException(
                    "SECKILL_REDIS_SENTINEL_MASTER is needed with SECKILL_REDIS_MODE=sentinel, and only with it.");
        }
        String caFile = settings.getProperty("seckill.redis.ca-file", "");
        if (!caFile.isEmpty() && !url.isSsl()) {
            throw new SettingException("SECKILL_REDIS_CA_FILE is set, so SECKILL_REDIS_URL must start with rediss://.");
        }
        boolean oneHost = settings.getProperty("seckill.redis.one-host", Boolean.class, false);
        if (oneHost && mode != Mode.CLUSTER) {
            throw new SettingException("SECKILL_REDIS_ONE_HOST is only for SECKILL_REDIS_MODE=cluster.");
        }
        String sentinelPassword = settings.getProperty("seckill.redis.sentinel-password", "");
        return new RedisSettings(
                mode,
                nodes(url, settings.getProperty("seckill.redis.nodes", "")),
                oneHost ? url.getHost() : null,
                url.isSsl(),
                caFile.isEmpty() ? null : trust(caFile),
                credentials.getUsername(),
                credentials.hasPassword() ? new String(credentials.getPassword()) : null,
                url.getDatabase(),
                master,
                sentinelPassword.isEmpty() ? null : sentinelPassword);
    }

    private static RedisURI url(String text) {
        SettingException wrong = new SettingException(
                "SECKILL_REDIS_URL must look like redis://:password@host:6379, or rediss:// for TLS, with special characters percent-encoded.");
        if (!text.startsWith("redis://") && !text.startsWith("rediss://")) {
            throw wrong;
        }
        try {
            return RedisURI.create(text);
        } catch (IllegalArgumentException e) {
            // Its message would show the password.
            throw wrong;
        }
    }

    private static List<String> nodes(RedisURI url, String more) {
        Set<String> nodes = new LinkedHashSet<>(List.of(url.getHost() + ':' + url.getPort()));
        for (String node : StringUtils.tokenizeToStringArray(more, ",")) {
            if (!node.matches("[^\\s/@]+:\\d{1,5}")) {
                throw new SettingException("SECKILL_REDIS_NODES must list host:port, separated by commas.");
            }
            nodes.add(node);
        }
        return List.copyOf(nodes);
    }

    private static TrustManagerFactory trust(String caFile) {
        try {
            PemSslStore authorities =
                    PemSslStore.of(PemContent.load(Path.of(caFile)).getCertificates(), null);
            return SslBundle.of(new PemSslStoreBundle(null, authorities))
                    .getManagers()
                    .getTrustManagerFactory();
        } catch (IOException | IllegalStateException e) {
            throw new SettingException("SECKILL_REDIS_CA_FILE must name a readable file of PEM certificates: " + e);
        }
    }

    @Override
    public String toString() {
        return mode + " " + nodes;
    }
}
