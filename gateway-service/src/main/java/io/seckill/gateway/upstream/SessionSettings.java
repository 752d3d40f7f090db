package io.seckill.gateway.upstream;

import io.seckill.common.plumbing.startup.SettingException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import tools.jackson.core.JsonPointer;

/**
 * How the shop's "who am I" route is asked. With no {@code url}, there are no sessions.
 *
 * @param claims each is a name, "=" and a JSON Pointer
 * @param rate the most calls in a second, from all gateways together
 */
@ConfigurationProperties("seckill.session")
public record SessionSettings(
        @DefaultValue("") String url,
        @DefaultValue("") String header,
        @DefaultValue("") String buyer,
        @DefaultValue List<String> claims,
        @DefaultValue("500") int rate) {
    private static final Set<String> OWN_CLAIMS = Set.of("sub", "exp", "nbf");

    public SessionSettings {
        header = header.isBlank() ? "Authorization" : header.strip();
        require(
                url.isEmpty() ? buyer.isEmpty() : url.matches("https?://[\\w.-]+(:\\d+)?([/?][!-~]*)?"),
                "URL must be the http:// or https:// address of the shop's \"who am I\" route.");
        require(header.matches("[\\w-]+"), "HEADER must be the name of a header, such as X-Token.");
        require(
                url.isEmpty() || buyer.startsWith("/"),
                "BUYER must be a JSON Pointer to the buyer's id in the shop's answer, such as /data/id.");
        require(rate >= 1 && rate <= 100_000, "RATE must be a whole number from 1 to 100000.");
        pointersOf(claims);
    }

    Map<String, JsonPointer> claimPointers() {
        return pointersOf(claims);
    }

    private static Map<String, JsonPointer> pointersOf(List<String> claims) {
        Map<String, JsonPointer> pointers = new LinkedHashMap<>();
        for (String claim : claims) {
            String[] parts = claim.strip().split("\\s*=\\s*", 2);
            require(
                    parts.length == 2
                            && !parts[0].isEmpty()
                            && !OWN_CLAIMS.contains(parts[0])
                            && parts[1].startsWith("/")
                            && pointers.put(parts[0], JsonPointer.compile(parts[1])) == null,
                    "CLAIMS must list claims such as phone_number=/data/mobile, each once, and none of sub, exp and nbf; found '"
                            + claim + "'.");
        }
        return pointers;
    }

    private static void require(boolean condition, String complaint) {
        if (!condition) {
            throw new SettingException("SECKILL_SESSION_" + complaint);
        }
    }
}
