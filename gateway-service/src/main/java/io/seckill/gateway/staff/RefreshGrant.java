package io.seckill.gateway.staff;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.Map;
import org.springframework.security.oauth2.client.endpoint.OAuth2RefreshTokenGrantRequest;
import org.springframework.security.oauth2.client.endpoint.WebClientReactiveRefreshTokenTokenResponseClient;
import org.springframework.security.oauth2.client.oidc.authentication.ReactiveOidcIdTokenDecoderFactory;
import org.springframework.security.oauth2.client.registration.ClientRegistration;
import org.springframework.security.oauth2.client.userinfo.DefaultReactiveOAuth2UserService;
import org.springframework.security.oauth2.client.userinfo.OAuth2UserRequest;
import org.springframework.security.oauth2.core.OAuth2AccessToken;
import org.springframework.security.oauth2.core.OAuth2RefreshToken;
import org.springframework.security.oauth2.core.endpoint.OAuth2AccessTokenResponse;
import org.springframework.security.oauth2.core.oidc.endpoint.OidcParameterNames;
import org.springframework.security.oauth2.core.user.OAuth2User;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.util.StringUtils;
import reactor.core.publisher.Mono;

/** Asks the provider anew about a member who has signed in before. */
final class RefreshGrant {
    /** Spring Security wants the last access token, and does not send it. */
    private static final OAuth2AccessToken NOT_KEPT =
            new OAuth2AccessToken(OAuth2AccessToken.TokenType.BEARER, "not kept", null, null);

    /** What the provider says of a member now, and the refresh token for the next time. */
    record Answer(StaffClaims claims, String refreshToken) {}

    private final WebClientReactiveRefreshTokenTokenResponseClient tokens =
            new WebClientReactiveRefreshTokenTokenResponseClient();
    private final ReactiveOidcIdTokenDecoderFactory idTokens = new ReactiveOidcIdTokenDecoderFactory();
    private final DefaultReactiveOAuth2UserService users = new DefaultReactiveOAuth2UserService();

    Mono<Answer> ask(ClientRegistration client, String refreshToken) {
        OAuth2RefreshToken sent = new OAuth2RefreshToken(refreshToken, null);
        return tokens.getTokenResponse(new OAuth2RefreshTokenGrantRequest(client, NOT_KEPT, sent))
                .flatMap(granted -> Mono.zip(userInfo(client, granted), idToken(client, granted), (user, id) -> {
                    // As at the sign-in, the ID token wins.
                    Map<String, Object> claims = new HashMap<>(user);
                    claims.putAll(id);
                    return new Answer(
                            StaffClaims.of(
                                    claims,
                                    granted.getAccessToken().getTokenValue(),
                                    requireNonNull(client.getProviderDetails().getIssuerUri())),
                            requireNonNullElse(granted.getRefreshToken(), sent).getTokenValue());
                }));
    }

    /** A provider need not send one again. */
    private Mono<Map<String, Object>> idToken(ClientRegistration client, OAuth2AccessTokenResponse granted) {
        return granted.getAdditionalParameters().get(OidcParameterNames.ID_TOKEN) instanceof String token
                ? idTokens.createDecoder(client).decode(token).map(Jwt::getClaims)
                : Mono.just(Map.of());
    }

    private Mono<Map<String, Object>> userInfo(ClientRegistration client, OAuth2AccessTokenResponse granted) {
        return StringUtils.hasText(
                        client.getProviderDetails().getUserInfoEndpoint().getUri())
                ? users.loadUser(new OAuth2UserRequest(client, granted.getAccessToken()))
                        .map(OAuth2User::getAttributes)
                : Mono.just(Map.of());
    }
}
