package io.seckill.stock.raffle;

import io.seckill.common.plumbing.startup.SettingException;
import io.seckill.common.wire.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLConnection;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import tools.jackson.databind.node.ObjectNode;

/** Fetches rounds of quicknet. The relay is not trusted: only a round's signature counts. */
@Component
public class DrandRelay {
    private static final int TIME_LIMIT_MILLIS = 3_000;
    private static final int MOST_BYTES = 4_096;

    private final String chain;

    DrandRelay(@Value("${seckill.drand.url:https://api.drand.sh}") String url) {
        if (!url.matches("https?://[\\w.:/-]+")) {
            throw new SettingException("SECKILL_DRAND_URL must be a web address, such as https://api.drand.sh.");
        }
        String base = StringUtils.trimTrailingCharacter(url, '/');
        this.chain = base.endsWith(Quicknet.CHAIN_HASH) ? base : base + '/' + Quicknet.CHAIN_HASH;
    }

    /** In hex. Throws if the relay is away, or gives anything but that round. */
    String randomness(long round) {
        String signature = fetch(Long.toString(round)).path("signature").asString("");
        return Quicknet.randomness(round, signature)
                .orElseThrow(() -> new IllegalStateException(chain + " gave no valid signature for round " + round));
    }

    /** Whether it gives its latest round, with a valid signature. */
    public boolean answers() {
        try {
            ObjectNode latest = fetch("latest");
            return Quicknet.randomness(
                            latest.path("round").asLong(0),
                            latest.path("signature").asString(""))
                    .isPresent();
        } catch (UncheckedIOException | IllegalArgumentException awayOrNoJson) {
            return false;
        }
    }

    private ObjectNode fetch(String round) {
        try {
            URLConnection connection =
                    URI.create(chain + "/public/" + round).toURL().openConnection();
            connection.setConnectTimeout(TIME_LIMIT_MILLIS);
            connection.setReadTimeout(TIME_LIMIT_MILLIS);
            try (InputStream answer = connection.getInputStream()) {
                return Json.read(answer.readNBytes(MOST_BYTES), ObjectNode.class);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
