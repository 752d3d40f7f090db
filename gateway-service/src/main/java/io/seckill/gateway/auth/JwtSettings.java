package io.seckill.gateway.auth;

import io.seckill.common.plumbing.startup.SettingException;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

@ConfigurationProperties("seckill.jwt")
record JwtSettings(
        @DefaultValue("") String secret,
        @DefaultValue("") String secretPrevious,
        @DefaultValue("") String jwksUrl,
        @DefaultValue("") String issuer,
        @DefaultValue("") String audience,
        @DefaultValue("sub") String buyerClaim) {
    JwtSettings {
        buyerClaim = buyerClaim.isBlank() ? "sub" : buyerClaim.strip();
        if (!jwksUrl.isEmpty() && issuer.isBlank()) {
            throw new SettingException(
                    "SECKILL_JWT_JWKS_URL needs SECKILL_JWT_ISSUER, the 'iss' claim of your buyers' tokens. A provider may sign the tokens of all its customers with the same keys.");
        }
    }
}
