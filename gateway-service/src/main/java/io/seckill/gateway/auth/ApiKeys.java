package io.seckill.gateway.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import io.seckill.common.plumbing.startup.SettingException;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.Ids;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** The named keys of operators and of the shop's backend. */
@Component
public class ApiKeys {
    private static final Pattern ENTRY = Pattern.compile("([^:]+):(viewer|shop|operator):([!-~]{24,})");

    /** Looked up by hash, so that the time of a comparison says nothing about a key. */
    private final Map<HashCode, ApiKey> keys = new HashMap<>();

    ApiKeys(@Value("${seckill.api-keys}") String setting) {
        for (String entry : setting.split(",", -1)) {
            String place = "Entry " + (keys.size() + 1) + " of SECKILL_API_KEYS";
            Matcher parts = ENTRY.matcher(entry.strip());
            if (!parts.matches() || !Ids.isName(parts.group(1))) {
                throw new SettingException(
                        place
                                + " must be name:role:key, with the role viewer, shop or operator, and a key of at least 24 printable ASCII characters.");
            }
            ApiKey key = new ApiKey(parts.group(1), Role.valueOf(parts.group(2).toUpperCase(Locale.ROOT)));
            if (keys.put(hash(parts.group(3)), key) != null) {
                throw new SettingException(place + " has the same key as an earlier one.");
            }
        }
    }

    public ApiKey identify(@Nullable String token) {
        if (token == null) {
            throw Code.UNAUTHENTICATED.exception("Send an API key in the header 'Authorization: Bearer'.");
        }
        ApiKey key = keys.get(hash(token));
        if (key == null) {
            throw Code.UNAUTHENTICATED.exception("The bearer token is not a known API key.");
        }
        return key;
    }

    private static HashCode hash(String key) {
        return Hashing.sha256().hashString(key, UTF_8);
    }
}
