package io.seckill.example;

import static java.util.Objects.requireNonNull;

import io.seckill.client.Checkouts;
import io.seckill.client.Seckill;
import io.seckill.client.api.ApiException;
import io.seckill.client.api.OperatorsApi;
import io.seckill.client.model.OrderDetail;
import io.seckill.client.model.Outcome;
import io.seckill.client.model.PaymentReport;
import io.seckill.client.model.RefundReport;
import java.math.BigDecimal;
import java.net.URI;
import java.security.Principal;
import java.time.Duration;
import java.util.Currency;
import java.util.UUID;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.server.ResponseStatusException;

/** The shop's own checkout, with its tax and a coupon. The widget's {@code payment-url} leads here. */
@Controller
class Checkout {
    private static final String COUPON = "RUN10";
    private static final int COUPON_PERCENT = 10;
    private static final int TAX_PERCENT = 20;
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    /** Longer than a card's payment can take. */
    private static final Duration CARD_STEP = Duration.ofMinutes(2);

    /** In the currency's minor unit. */
    public record Bill(long due, long discount, String currency) {
        public long tax() {
            return (due - discount) * TAX_PERCENT / 100;
        }

        public long amount() {
            return due - discount + tax();
        }

        public String shown(long minor) {
            return BigDecimal.valueOf(minor, Currency.getInstance(currency).getDefaultFractionDigits()) + " "
                    + currency;
        }
    }

    private final OperatorsApi api;
    private final Checkouts checkouts;

    Checkout(@Value("${SECKILL_URL}") URI gateway, @Value("${SECKILL_ADMIN_KEY}") String key) {
        this.api = new Seckill(gateway).operators(key);
        this.checkouts = new Checkouts(api, PATIENCE);
    }

    @GetMapping("/checkout/{orderId}")
    String show(
            @PathVariable String orderId, @RequestParam(defaultValue = "") String coupon, Principal member, Model page)
            throws ApiException, InterruptedException {
        page.addAttribute("bill", billFor(orderId, coupon, member));
        page.addAttribute("coupon", coupon);
        page.addAttribute("cart", UUID.randomUUID());
        return "checkout";
    }

    /** The cart's id also names its payment, so a form that is sent twice pays once. */
    @PostMapping("/checkout/{orderId}")
    String pay(
            @PathVariable String orderId,
            @RequestParam UUID cart,
            @RequestParam String coupon,
            Principal member,
            Model page)
            throws ApiException, InterruptedException {
        Bill bill = billFor(orderId, coupon, member);
        page.addAttribute(
                "outcome",
                switch (checkouts.open(orderId, member.getName(), cart.toString(), CARD_STEP)) {
                    case OPEN -> charge(orderId, cart.toString(), bill);
                    case PAID -> "Thank you. It is paid.";
                    case BUSY -> "You are paying for this order in another window.";
                    case OVER, UNKNOWN -> "This order cannot be paid any more.";
                });
        return "checkout";
    }

    /** A real shop takes the card here, and stores the report, so that it is sent again after a crash. */
    private String charge(String orderId, String cart, Bill bill) throws ApiException, InterruptedException {
        PaymentReport report = new PaymentReport()
                .reference(cart)
                .amount(bill.amount())
                .extras(bill.tax())
                .discount(bill.discount())
                .currency(bill.currency());
        if (checkouts.paid(orderId, cart, report).getOutcome() == Outcome.APPLIED) {
            return "Thank you. It is paid.";
        }
        Seckill.patiently(PATIENCE, () -> api.reportRefund(orderId, new RefundReport().paymentReference(cart)));
        return "This order was taken back just now, so your money is on its way back too.";
    }

    /** The price comes from the order, and never from the browser. */
    private Bill billFor(String orderId, String coupon, Principal member) throws ApiException, InterruptedException {
        try {
            OrderDetail order = Seckill.patiently(PATIENCE, () -> api.getOrder(orderId));
            if (order.getBuyerId().equals(member.getName())) {
                long due = requireNonNull(order.getAmountDue());
                long discount = coupon.strip().equalsIgnoreCase(COUPON) ? due * COUPON_PERCENT / 100 : 0;
                return new Bill(due, discount, order.getCurrency());
            }
        } catch (ApiException refused) {
            if (refused.getCode() != HttpStatus.NOT_FOUND.value()) {
                throw refused;
            }
        }
        throw new ResponseStatusException(HttpStatus.NOT_FOUND);
    }
}
