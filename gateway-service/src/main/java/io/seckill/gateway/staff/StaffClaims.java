package io.seckill.gateway.staff;

import com.nimbusds.jwt.SignedJWT;
import io.seckill.gateway.auth.Role;
import java.text.ParseException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads who has signed in from the provider's claims.
 *
 * @param claims of the ID token and the user info
 * @param ofAccessToken where Keycloak alone has the roles, unless its mapper is changed
 */
record StaffClaims(Map<String, Object> claims, Map<String, Object> ofAccessToken) {
    /** As the tables have it. */
    private static final int NAME_CHARS = 64;

    /**
     * The access token has come straight from the provider, so its signature adds nothing. It counts only if it is the
     * issuer's JWT about this member: many are opaque, or speak another service's language.
     */
    static StaffClaims of(Map<String, Object> claims, String accessToken, String issuer) {
        try {
            Map<String, Object> access =
                    SignedJWT.parse(accessToken).getJWTClaimsSet().getClaims();
            boolean fits = issuer.equals(access.get("iss")) && Objects.equals(claims.get("sub"), access.get("sub"));
            return new StaffClaims(claims, fits ? access : Map.of());
        } catch (ParseException opaque) {
            return new StaffClaims(claims, Map.of());
        }
    }

    /**
     * The highest that the claim names, as in {@code seckill-operator}. A bare {@code operator} may be anybody's word. A
     * plain string is one group, whose name may have spaces and commas.
     */
    Optional<Role> role(String claimName) {
        Object claim =
                find(claims, claimName).or(() -> find(ofAccessToken, claimName)).orElse(List.of());
        Collection<?> given = claim instanceof Collection<?> list ? list : List.of(claim);
        return Arrays.stream(Role.values())
                .filter(role -> given.contains("seckill-" + role.label()))
                .max(Comparator.naturalOrder());
    }

    /** Dots may lead into nested claims. */
    private static Optional<Object> find(Map<String, Object> claims, String name) {
        Object claim = claims.get(name);
        if (claim == null) {
            claim = claims;
            for (String step : name.split("\\.", -1)) {
                claim = claim instanceof Map<?, ?> nested ? nested.get(step) : null;
            }
        }
        return Optional.ofNullable(claim);
    }

    String subject() {
        return String.valueOf(claims.get("sub"));
    }

    /** As {@code Ann Lee <ann@example.com>}. Two people may share a name, and no API key has brackets. */
    String name() {
        String account = "<" + shorten(first("email", "preferred_username", "sub"), NAME_CHARS - 2) + ">";
        return (shorten(first("name"), Math.max(0, NAME_CHARS - 1 - account.codePointCount(0, account.length()))) + " "
                        + account)
                .strip();
    }

    private String first(String... names) {
        return Stream.of(names)
                .map(name -> Objects.toString(claims.get(name), "")
                        .replaceAll("[\\p{C}\\p{Zl}\\p{Zp}<>]", "")
                        .strip())
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    private static String shorten(String text, int chars) {
        return text.substring(0, text.offsetByCodePoints(0, Math.min(chars, text.codePointCount(0, text.length()))));
    }
}
