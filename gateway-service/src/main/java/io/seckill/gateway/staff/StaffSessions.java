package io.seckill.gateway.staff;

import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.gateway.auth.ApiKey;
import io.seckill.gateway.auth.Role;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The tokens that signed-in staff send in place of an API key. Each is short-lived, and only the provider can grant the next. */
@Component
public class StaffSessions {
    private static final String PREFIX = "staff.";
    private static final Duration TOKEN_LIFE = Duration.ofMinutes(15);
    private static final Duration SIGN_IN_LIFE = Duration.ofHours(8);

    /** The renewal is null if the provider gave no refresh token. */
    public record Session(
            String token, Instant expiresAt, @Nullable String renewal) {}

    /** Who has signed in, and what the provider wants to see before it speaks of them again. */
    record Member(
            String subject,
            String name,
            Instant signedInAt,
            @Nullable String refreshToken) {}

    private final Seal tokens;
    private final Seal renewals;
    private final boolean on;

    StaffSessions(InternalSecret secret, OidcSettings settings, Clock clock) {
        String client = settings.issuer() + " " + settings.clientId();
        this.tokens = new Seal(secret, "staff-tokens " + client, clock);
        this.renewals = new Seal(secret, "staff-renewals " + client, clock);
        this.on = !settings.issuer().isEmpty();
    }

    /** The token's life counts from when the provider was asked for the role. */
    Session start(Member member, Role role, Instant askedAt) {
        Instant until = askedAt.plus(TOKEN_LIFE).truncatedTo(ChronoUnit.SECONDS);
        return new Session(
                PREFIX + tokens.close(new ApiKey(member.name(), role), until),
                until,
                member.refreshToken() == null
                        ? null
                        : renewals.close(member, member.signedInAt().plus(SIGN_IN_LIFE)));
    }

    /** Empty for any other token, and for one that is over. */
    public Optional<ApiKey> identify(@Nullable String token) {
        return on && token != null && token.startsWith(PREFIX)
                ? tokens.open(token.substring(PREFIX.length()), ApiKey.class)
                : Optional.empty();
    }

    /** Empty if it is not ours, or its sign-in is too old. */
    Optional<Member> memberOf(String renewal) {
        return renewals.open(renewal, Member.class);
    }
}
