package io.seckill.orders.checkout;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Metrics;
import io.seckill.common.plumbing.background.OutageLog;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.plumbing.startup.SettingException;
import io.seckill.orders.order.Orders;
import io.seckill.orders.provider.Provider;
import io.seckill.orders.provider.ProviderException;
import io.seckill.orders.provider.Providers;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Opens, watches and closes checkouts at their provider. So a notice that never comes only delays a payment. */
@Component
public class CheckoutCalls {
    private static final Logger log = LoggerFactory.getLogger(CheckoutCalls.class);
    private static final int BATCH = 1_000;
    private static final Duration FIRST_LOOK = Duration.ofSeconds(5);
    private static final Duration LONGEST_PAUSE = Duration.ofHours(6);

    private final OutageLog refusals = new OutageLog(log);
    private final CheckoutMapper rows;
    private final Checkouts checkouts;
    private final Orders orders;
    private final Clock clock;
    private final Duration patience;

    CheckoutCalls(
            CheckoutMapper rows,
            Checkouts checkouts,
            Orders orders,
            Providers providers,
            Clock clock,
            @Value("${seckill.payments.wait-seconds:120}") String waitSeconds) {
        if (!waitSeconds.matches("\\d{1,4}")) {
            throw new SettingException("SECKILL_PAYMENTS_WAIT_SECONDS must be a whole number from 0 to 9999.");
        }
        providers.all().forEach(CheckoutCalls::refusedBy);
        this.rows = rows;
        this.checkouts = checkouts;
        this.orders = orders;
        this.clock = clock;
        this.patience = Duration.ofSeconds(Long.parseLong(waitSeconds));
    }

    /** Finds the checkouts that are to be closed, and the overdue orders that have waited long enough for the provider. */
    public void sweep(Provider provider) {
        Instant now = clock.instant();
        List<Long> toClose = rows.toClose(provider.name(), now, BATCH);
        if (!toClose.isEmpty()) {
            rows.beginClosing(Literal.list(toClose), Literal.of(now));
        }
        // Only the copy that makes the calls sees them fail, and every copy answers buyers.
        if (provider.pace().isFailing()) {
            rows.beginOutage(provider.name());
        } else {
            rows.endOutage(provider.name());
        }
        Instant since = now.minus(patience);
        List<Long> inVain =
                provider.pace().hasFailedSince(since) ? rows.waitedForInVain(provider.name(), since, BATCH) : List.of();
        if (!inVain.isEmpty()) {
            rows.letOrdersExpire(Literal.list(inVain));
        }
    }

    /** It does nothing unless the checkout is due. */
    public void call(Provider provider, long seq) {
        Instant askedAt = clock.instant();
        Checkout checkout = rows.findDue(seq, askedAt).orElse(null);
        if (checkout == null) {
            return;
        }
        try {
            switch (checkout.status()) {
                case NEW -> open(provider, checkout);
                case OPEN -> store(checkout, askedAt, provider.look(checkout.opened()));
                // A provider refuses to close what is paid, so one call usually both asks and closes.
                case CLOSING, UNSETTLED ->
                    store(
                            checkout,
                            askedAt,
                            provider.close(checkout.opened())
                                    ? Provider.Unpaid.CLOSED
                                    : provider.look(checkout.opened()));
                case PAID, CLOSED, REFUSED -> {}
            }
        } catch (ProviderException noAnswer) {
            tryAgain(checkout);
        } catch (RuntimeException e) {
            tryAgain(checkout);
            throw e;
        }
    }

    /** Asks about a checkout whatever its status, and stores a payment that it finds. */
    public Optional<Provider.Paid> lookForPayment(Provider provider, String number) {
        Checkout checkout = rows.numbered(number)
                .filter(found -> found.usableUntil() != null)
                .orElse(null);
        if (checkout != null && provider.look(checkout.opened()) instanceof Provider.Paid paid) {
            checkouts.paid(checkout, paid);
            return Optional.of(paid);
        }
        return Optional.empty();
    }

    private void open(Provider provider, Checkout checkout) {
        Provider.Opening opening = provider.open(new Provider.Charge(
                checkout.number(),
                checkout.orderId(),
                checkout.amount(),
                checkout.currency(),
                checkout.description(),
                requireNonNull(checkout.device()),
                checkout.payer(),
                checkout.createdAt(),
                checkouts.payableUntil(checkout, orders.get(checkout.orderId())),
                checkout.failures()));
        if (opening instanceof Provider.Link link) {
            checkouts.opened(checkout, link, clock.instant().plus(FIRST_LOOK));
        } else if (opening instanceof Provider.Refusal refusal) {
            refusals.warn(provider.name() + " refused a checkout of " + checkout.orderId() + ": " + refusal.error());
            refusedBy(provider).increment();
            checkouts.refused(checkout);
        }
    }

    private void store(Checkout checkout, Instant askedAt, Provider.Progress progress) {
        if (progress instanceof Provider.Paid paid) {
            checkouts.paid(checkout, paid);
        } else if (progress == Provider.Unpaid.CLOSED) {
            closed(checkout);
        } else if (checkout.status() == Checkout.Status.OPEN && progress != Provider.Unpaid.SETTLING) {
            rows.stillUnpaid(checkout, askedAt, nextLook(checkout));
        } else if (progress == Provider.Unpaid.OPEN) {
            // The buyer is paying at this very moment.
            tryAgain(checkout);
        } else {
            rows.end(checkout, Checkout.Status.UNSETTLED, nextLook(checkout));
        }
    }

    private void closed(Checkout checkout) {
        rows.end(checkout, Checkout.Status.CLOSED, null);
    }

    /** The older it is, the less often it is looked at. */
    private Instant nextLook(Checkout checkout) {
        Instant now = clock.instant();
        Duration pause =
                Duration.between(checkout.createdAt(), now).abs().dividedBy(3).plus(FIRST_LOOK);
        return now.plus(Collections.min(List.of(pause, LONGEST_PAUSE)));
    }

    /** Each try waits a second longer, so an order that waits for one is not kept much past the provider's return. */
    private void tryAgain(Checkout checkout) {
        Instant now = clock.instant();
        rows.failed(checkout, now, now.plusSeconds(checkout.failures() + 1L), now.minus(patience));
    }

    private static Counter refusedBy(Provider provider) {
        return Metrics.counter("seckill.checkouts.refused", "provider", provider.name());
    }
}
