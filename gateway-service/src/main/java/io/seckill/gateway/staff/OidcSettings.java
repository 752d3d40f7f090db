package io.seckill.gateway.staff;

import io.seckill.common.plumbing.startup.SettingException;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** An empty text is a setting that is left out. */
@ConfigurationProperties("seckill.oidc")
record OidcSettings(
        @DefaultValue("") String issuer,
        @DefaultValue("") String clientId,
        @DefaultValue("") String clientSecret,
        @DefaultValue("") String rolesClaim,
        @DefaultValue("") String scopes) {
    OidcSettings {
        if (!issuer.isEmpty()
                && (!issuer.matches("https?://[!-~]+")
                        || clientId.isEmpty()
                        || clientSecret.isEmpty()
                        || rolesClaim.isEmpty())) {
            throw new SettingException(
                    "SECKILL_OIDC_ISSUER must be an http:// or https:// address, and needs SECKILL_OIDC_CLIENT_ID, SECKILL_OIDC_CLIENT_SECRET and SECKILL_OIDC_ROLES_CLAIM.");
        }
    }

    /** Most providers give a refresh token only for {@code offline_access}, and some refuse a scope that they do not offer. */
    Set<String> allScopes(Collection<?> offered) {
        String byDefault = offered.contains("offline_access") ? "profile email offline_access" : "profile email";
        return Arrays.stream(("openid " + (scopes.isEmpty() ? byDefault : scopes)).split("[ ,]+", -1))
                .filter(scope -> !scope.isEmpty())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
