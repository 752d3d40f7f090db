package io.seckill.gateway.staff;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hashing;
import io.seckill.common.plumbing.background.OutageLog;
import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.gateway.auth.Role;
import io.seckill.gateway.staff.StaffSessions.Member;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.security.oauth2.client.authentication.OAuth2AuthorizationCodeAuthenticationToken;
import org.springframework.security.oauth2.client.authentication.OAuth2LoginAuthenticationToken;
import org.springframework.security.oauth2.client.endpoint.WebClientReactiveAuthorizationCodeTokenResponseClient;
import org.springframework.security.oauth2.client.oidc.authentication.OidcAuthorizationCodeReactiveAuthenticationManager;
import org.springframework.security.oauth2.client.oidc.userinfo.OidcReactiveOAuth2UserService;
import org.springframework.security.oauth2.client.registration.ClientRegistration;
import org.springframework.security.oauth2.client.registration.ClientRegistrations;
import org.springframework.security.oauth2.client.web.OAuth2AuthorizationRequestCustomizers;
import org.springframework.security.oauth2.core.OAuth2AuthenticationException;
import org.springframework.security.oauth2.core.OAuth2AuthorizationException;
import org.springframework.security.oauth2.core.OAuth2ErrorCodes;
import org.springframework.security.oauth2.core.OAuth2RefreshToken;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationExchange;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationRequest;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationResponse;
import org.springframework.security.oauth2.core.oidc.endpoint.OidcParameterNames;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/**
 * The authorization code flow with PKCE. The console asks where to go, keeps the sealed attempt in its tab, and brings it back
 * with the provider's code. No cookie is involved, so no other site can make a request in a member's name.
 */
@Component
public class StaffSignIn {
    private static final Duration ATTEMPT_LIFE = Duration.ofMinutes(15);
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);
    private static final int MOST_CHARS = 8_000;

    /** Where the browser goes, and what it keeps meanwhile. */
    public record Start(String url, String attempt) {}

    private record Attempt(String redirectUri, String state, Map<String, Object> attributes) {}

    private final OutageLog failures = new OutageLog(LoggerFactory.getLogger(StaffSignIn.class));
    private final OidcAuthorizationCodeReactiveAuthenticationManager provider =
            new OidcAuthorizationCodeReactiveAuthenticationManager(
                    new WebClientReactiveAuthorizationCodeTokenResponseClient(), new OidcReactiveOAuth2UserService());
    private final RefreshGrant refreshGrant = new RefreshGrant();
    private final OidcSettings settings;
    private final StaffSessions sessions;
    private final Seal seal;
    private final Clock clock;
    /** It is read at the first sign-in, so a gateway starts and sells while the provider is away. */
    private final Mono<ClientRegistration> client;

    StaffSignIn(OidcSettings settings, StaffSessions sessions, InternalSecret secret, Clock clock) {
        this.clock = clock;
        this.settings = settings;
        this.sessions = sessions;
        this.seal = new Seal(secret, "staff-sign-ins", clock);
        this.client = Mono.fromCallable(this::discover)
                .subscribeOn(Schedulers.boundedElastic())
                .cache(found -> Duration.ofHours(1), failure -> Duration.ofSeconds(1), () -> Duration.ZERO);
    }

    private ClientRegistration discover() {
        ClientRegistration found = ClientRegistrations.fromOidcIssuerLocation(settings.issuer())
                .clientId(settings.clientId())
                .clientSecret(settings.clientSecret())
                .build();
        Object offered = found.getProviderDetails().getConfigurationMetadata().get("scopes_supported");
        return ClientRegistration.withClientRegistration(found)
                .scope(settings.allScopes(offered instanceof Collection<?> scopes ? scopes : List.of()))
                .build();
    }

    /** The provider sends the browser back only to an address that is registered there. */
    public Mono<Start> start(Fields body) {
        String redirectUri = body.only("redirectUri").text("redirectUri", 2_000);
        if (!redirectUri.matches("https?://[\\w.:\\[\\]-]+/[\\w.~%/-]*")) {
            throw body.invalid("redirectUri", "must be the console's address, without a query");
        }
        return asking(registration -> {
            String nonce = UUID.randomUUID().toString();
            OAuth2AuthorizationRequest.Builder builder = request(
                            registration,
                            new Attempt(
                                    redirectUri, UUID.randomUUID().toString(), Map.of(OidcParameterNames.NONCE, nonce)))
                    .additionalParameters(Map.of(OidcParameterNames.NONCE, hashOf(nonce)));
            OAuth2AuthorizationRequestCustomizers.withPkce().accept(builder);
            OAuth2AuthorizationRequest request = builder.build();
            return Mono.just(new Start(
                    request.getAuthorizationRequestUri(),
                    seal.close(
                            new Attempt(redirectUri, requireNonNull(request.getState()), request.getAttributes()),
                            clock.instant().plus(ATTEMPT_LIFE))));
        });
    }

    /** For the provider's code, or for the last session's renewal. */
    public Mono<StaffSessions.Session> session(Fields body) {
        return body.has("renewal") ? renew(body) : finish(body);
    }

    /** Spring Security checks the state, and the ID token with its nonce. */
    private Mono<StaffSessions.Session> finish(Fields body) {
        Attempt attempt = seal.open(
                        body.only("attempt", "code", "state", "renewal").text("attempt", MOST_CHARS), Attempt.class)
                .orElseThrow(() -> Code.UNAUTHENTICATED.exception(
                        "This sign-in took too long, or did not start here. Start it again."));
        OAuth2AuthorizationResponse answer = OAuth2AuthorizationResponse.success(body.text("code", MOST_CHARS))
                .state(body.text("state", MOST_CHARS))
                .redirectUri(attempt.redirectUri())
                .build();
        Instant now = clock.instant();
        return asking(registration -> provider.authenticate(new OAuth2AuthorizationCodeAuthenticationToken(
                        registration,
                        new OAuth2AuthorizationExchange(
                                request(registration, attempt).build(), answer))))
                .cast(OAuth2LoginAuthenticationToken.class)
                .map(signedIn -> {
                    StaffClaims claims = StaffClaims.of(
                            requireNonNull(signedIn.getPrincipal()).getAttributes(),
                            requireNonNull(signedIn.getAccessToken()).getTokenValue(),
                            settings.issuer());
                    OAuth2RefreshToken refresh = signedIn.getRefreshToken();
                    if (refresh == null) {
                        failures.warn(
                                "The provider gave no refresh token, so staff must sign in every 15 minutes. Allow the client refresh tokens, and see SECKILL_OIDC_SCOPES");
                    }
                    Member member = new Member(
                            claims.subject(), claims.name(), now, refresh == null ? null : refresh.getTokenValue());
                    return sessions.start(member, roleIn(claims), now);
                });
    }

    /** With the role that the provider names now. It refuses the refresh token of a member who is gone. */
    private Mono<StaffSessions.Session> renew(Fields body) {
        Member member = sessions.memberOf(body.only("renewal").text("renewal", Limits.BUYER_BODY_BYTES))
                .orElseThrow(() -> Code.UNAUTHENTICATED.exception("This sign-in is over. Sign in again."));
        Instant now = clock.instant();
        return asking(registration -> refreshGrant.ask(registration, requireNonNull(member.refreshToken())))
                .map(answer -> {
                    if (!answer.claims().subject().equals(member.subject())) {
                        throw Code.UNAUTHENTICATED.exception(
                                "The provider did not name the same member. Sign in again.");
                    }
                    return sessions.start(
                            new Member(member.subject(), member.name(), member.signedInAt(), answer.refreshToken()),
                            roleIn(answer.claims()),
                            now);
                });
    }

    private Role roleIn(StaffClaims claims) {
        return claims.role(settings.rolesClaim())
                .orElseThrow(() -> Code.FORBIDDEN.exception("The claim '" + settings.rolesClaim()
                        + "' (SECKILL_OIDC_ROLES_CLAIM) of " + claims.name()
                        + " names none of the roles seckill-viewer, seckill-shop and seckill-operator."));
    }

    private <T> Mono<T> asking(Function<ClientRegistration, Mono<T>> call) {
        if (settings.issuer().isEmpty()) {
            throw Code.FORBIDDEN.exception("This deployment has no sign-in for staff. Use an API key.");
        }
        return client.flatMap(call).timeout(TIME_LIMIT).onErrorMap(failure -> {
            failures.warn("A member of staff could not sign in", failure);
            String refusal = refusalIn(failure);
            return refusal != null
                    ? Code.UNAUTHENTICATED.exception("The sign-in was refused: " + refusal + ". Start it again.")
                    : Code.UNAVAILABLE.exception(
                            "The shop's sign-in provider is not answering. Try again, or use an API key.");
        });
    }

    /** Null for a failure that may pass. At a renewal, only {@code invalid_grant} says that the member's sign-in is over. */
    private static @Nullable String refusalIn(Throwable failure) {
        if (failure instanceof OAuth2AuthenticationException refused) {
            String code = refused.getError().getErrorCode();
            return code.equals("invalid_user_info_response") ? null : code;
        }
        return failure instanceof OAuth2AuthorizationException refused
                        && refused.getError().getErrorCode().equals(OAuth2ErrorCodes.INVALID_GRANT)
                ? OAuth2ErrorCodes.INVALID_GRANT
                : null;
    }

    private static OAuth2AuthorizationRequest.Builder request(ClientRegistration registration, Attempt attempt) {
        return OAuth2AuthorizationRequest.authorizationCode()
                .clientId(registration.getClientId())
                .authorizationUri(
                        requireNonNull(registration.getProviderDetails().getAuthorizationUri()))
                .scopes(registration.getScopes())
                .redirectUri(attempt.redirectUri())
                .state(attempt.state())
                .attributes(attempt.attributes());
    }

    /** Spring Security expects the provider to have been sent this in place of the nonce. */
    private static String hashOf(String nonce) {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(Hashing.sha256().hashString(nonce, UTF_8).asBytes());
    }
}
