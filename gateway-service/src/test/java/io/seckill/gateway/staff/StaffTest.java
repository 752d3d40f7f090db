package io.seckill.gateway.staff;

import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.util.Base64URL;
import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.gateway.auth.ApiKey;
import io.seckill.gateway.auth.Role;
import io.seckill.gateway.staff.StaffSessions.Member;
import io.seckill.gateway.staff.StaffSessions.Session;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.mock.env.MockEnvironment;

class StaffTest {
    private static final String OLD = "an-old-internal-secret-of-32-characters";
    private static final String NEW = "a-new-internal-secret-of-32-characters";

    @Test
    void theHighestRoleCountsAlsoInANestedClaimOrAPlainString() {
        StaffClaims claims = claims(Map.of(
                "realm_access",
                Map.of("roles", List.of("seckill-viewer", "seckill-shop")),
                "https://shop.example/roles",
                "seckill-operator"));

        assertThat(claims.role("realm_access.roles")).contains(Role.SHOP);
        assertThat(claims.role("https://shop.example/roles")).contains(Role.OPERATOR);
        assertThat(claims.role("missing")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"operator", "shop", "viewer", "Forklift operator", "Former seckill-operator", "x,seckill-shop"})
    void aGroupThatOnlyResemblesARoleIsNone(String group) {
        assertThat(claims(Map.of("groups", group)).role("groups")).isEmpty();
        assertThat(claims(Map.of("groups", List.of(group))).role("groups")).isEmpty();
    }

    @Test
    void theAccessTokenHasTheRolesOnlyIfItIsTheIssuersAboutThisMemberAndNothingElseHasThem() {
        String token = new JWSHeader(JWSAlgorithm.RS256).toBase64URL() + "."
                + Base64URL.encode("{\"iss\": \"shop\", \"sub\": \"ann\", \"roles\": [\"seckill-operator\"]}")
                + ".c2ln";

        assertThat(StaffClaims.of(Map.of("sub", "ann"), token, "shop").role("roles"))
                .contains(Role.OPERATOR);
        assertThat(StaffClaims.of(Map.of("sub", "bob"), token, "shop").role("roles"))
                .isEmpty();
        assertThat(StaffClaims.of(Map.of("sub", "ann"), token, "other").role("roles"))
                .isEmpty();
        assertThat(StaffClaims.of(Map.of("sub", "ann"), "opaque", "shop").role("roles"))
                .isEmpty();
        assertThat(StaffClaims.of(Map.of("sub", "ann", "roles", List.of()), token, "shop")
                        .role("roles"))
                .isEmpty();
    }

    @Test
    void aTokenLasts15MinutesAndItsRenewalUntil8HoursAfterTheSignIn() {
        StaffSessions sessions = new StaffSessions(secret(NEW, ""), settings(""), Clock.systemUTC());
        Instant now = Instant.now();
        Member ann = new Member("ann", "Ann <ann>", now.minus(Duration.ofMinutes(470)), "refresh");
        Session fresh = sessions.start(ann, Role.SHOP, now.minus(Duration.ofMinutes(10)));
        Session stale = sessions.start(ann, Role.SHOP, now.minus(Duration.ofMinutes(15)));
        Member early = new Member("bob", "Bob <bob>", now.minus(Duration.ofHours(8)), "refresh");

        assertThat(sessions.identify(fresh.token())).contains(new ApiKey("Ann <ann>", Role.SHOP));
        assertThat(sessions.identify(stale.token())).isEmpty();
        assertThat(sessions.memberOf(stale.renewal())).contains(ann);
        assertThat(sessions.identify("staff." + stale.renewal())).isEmpty();
        assertThat(sessions.memberOf(sessions.start(early, Role.SHOP, now).renewal()))
                .isEmpty();
    }

    @Test
    void offlineAccessIsAskedForWhereItIsOfferedUnlessTheScopesAreSet() {
        List<String> offered = List.of("offline_access");

        assertThat(settings("").allScopes(offered)).containsExactly("openid", "profile", "email", "offline_access");
        assertThat(settings("").allScopes(List.of())).containsExactly("openid", "profile", "email");
        assertThat(settings("groups").allScopes(offered)).containsExactly("openid", "groups");
    }

    private static OidcSettings settings(String scopes) {
        return new OidcSettings("https://login.example.com", "console", "secret", "roles", scopes);
    }

    private static StaffClaims claims(Map<String, Object> claims) {
        return new StaffClaims(claims, Map.of());
    }

    @Test
    void aNameFitsItsColumnAndCannotPassForAnotherAccount() {
        assertThat(claims(Map.of("name", "Ann\n<boss@example.com>", "sub", "17"))
                        .name())
                .isEqualTo("Annboss@example.com <17>");
        assertThat(claims(Map.of("name", "名".repeat(99), "email", "a@example.com"))
                        .name())
                .hasSize(64)
                .endsWith(" <a@example.com>");
    }

    @Test
    void aSealOpensDuringARotationAndNotLaterOrForAnotherPurpose() {
        String sealed = new Seal(secret(OLD, ""), "sessions", Clock.systemUTC())
                .close("ann", Instant.now().plusSeconds(3_600));
        Seal rotating = new Seal(secret(NEW, OLD), "sessions", Clock.systemUTC());

        assertThat(rotating.open(sealed, String.class)).contains("ann");
        assertThat(new Seal(secret(NEW, ""), "sessions", Clock.systemUTC()).open(sealed, String.class))
                .isEmpty();
        assertThat(new Seal(secret(OLD, ""), "sign-ins", Clock.systemUTC()).open(sealed, String.class))
                .isEmpty();
        assertThat(rotating.open(rotating.close("ann", Instant.now().minusSeconds(1)), String.class))
                .isEmpty();
    }

    @Test
    void aServiceAdmitsThePreviousSecretAndSendsTheCurrentOne() {
        assertThat(secret(NEW, OLD).admits("/internal/v1/changes", OLD)).isTrue();
        assertThat(secret(NEW, "").admits("/internal/v1/changes", OLD)).isFalse();
        assertThat(secret(NEW, "").admits("/internal/v1/changes", "")).isFalse();
        assertThat(secret(NEW, OLD).value()).isEqualTo(NEW);
    }

    private static InternalSecret secret(String current, String previous) {
        return new InternalSecret(new MockEnvironment()
                .withProperty("seckill.internal-secret", current)
                .withProperty("seckill.internal-secret-previous", previous));
    }
}
