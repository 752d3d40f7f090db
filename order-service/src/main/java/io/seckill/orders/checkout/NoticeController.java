package io.seckill.orders.checkout;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.orders.feed.Feed;
import io.seckill.orders.inquiry.Inquiries;
import io.seckill.orders.provider.Provider;
import io.seckill.orders.provider.ProviderException;
import io.seckill.orders.provider.Providers;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/** A notice is acknowledged only once what it says is stored, and a payment's once Kafka has it. The provider repeats any other. */
@RestController
record NoticeController(
        Providers providers,
        CheckoutMapper rows,
        Checkouts checkouts,
        Inquiries inquiries,
        Feed feed,
        MeterRegistry meters) {
    private static final Logger log = LoggerFactory.getLogger(NoticeController.class);

    NoticeController {
        providers
                .names()
                .forEach(name ->
                        Stream.of("used", "ignored", "refused").forEach(outcome -> counter(meters, name, outcome)));
    }

    @PostMapping("/api/v1/payments/{name}/notifications")
    ResponseEntity<String> take(
            @PathVariable String name,
            @RequestHeader HttpHeaders headers,
            @RequestBody(required = false) byte @Nullable [] body) {
        Provider provider = providers
                .find(name)
                .orElseThrow(() -> Code.NOT_FOUND.exception("This shop has set up no provider '" + name + "'."));
        Provider.Notice notice;
        try {
            notice = provider.read(headers, body == null ? "" : new String(body, UTF_8));
        } catch (ProblemException refused) {
            counter(meters, name, "refused").increment();
            throw refused;
        }
        counter(meters, name, use(name, notice) ? "used" : "ignored").increment();
        return ResponseEntity.ok().contentType(MediaType.TEXT_PLAIN).body(provider.acknowledgement());
    }

    private boolean use(String provider, Provider.Notice notice) {
        if (notice instanceof Provider.PaymentChanged changed) {
            inquiries.askAboutPayment(provider, changed.paymentReference(), 0);
            return true;
        }
        if (!(notice instanceof Provider.Paid paid)) {
            return false;
        }
        Optional<Checkout> ours = rows.numbered(paid.number())
                .filter(checkout -> checkout.provider().equals(provider)
                        && Objects.equals(checkout.providerId(), paid.providerId()));
        if (ours.isPresent()) {
            checkouts.paid(ours.get(), paid);
        } else if (!checkouts.paidWithoutCheckout(provider, paid)) {
            warnIfItLooksOurs(provider, paid);
            return false;
        }
        if (!feed.awaitPublished()) {
            throw Code.UNAVAILABLE.exception(
                    "The payment is stored, and Kafka does not have it yet. Send the notice again.");
        }
        return true;
    }

    private static void warnIfItLooksOurs(String provider, Provider.Paid paid) {
        if (paid.number().matches("[0-9a-f]{32}")) {
            log.warn(
                    "payment.unknown {}: {} has taken it for the checkout {}, and neither that nor its order is stored here",
                    ProviderException.oneLine(paid.reference()),
                    provider,
                    paid.number());
        }
    }

    private static Counter counter(MeterRegistry meters, String provider, String outcome) {
        return meters.counter("seckill.provider.notices", "provider", provider, "outcome", outcome);
    }
}
