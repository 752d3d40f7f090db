package io.seckill.orders.checkout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.orders.OrderTest;
import io.seckill.orders.order.Orders;
import io.seckill.orders.provider.BriefWait;
import io.seckill.orders.provider.Provider;
import io.seckill.orders.provider.ProviderException;
import io.seckill.orders.provider.Providers;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.BeanUtils;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.mock.env.MockEnvironment;
import org.springframework.transaction.support.TransactionTemplate;

/** A copy that takes checkouts, beside one that calls Stripe. Neither has a worker, so no checkout is ever tried. */
class CheckoutsTest extends OrderTest {
    @Autowired
    private CheckoutMapper rows;

    @Autowired
    private Checkouts checkouts;

    @Autowired
    private Orders orders;

    @Autowired
    private Descriptions descriptions;

    @Autowired
    private TransactionTemplate transaction;

    private HttpServer brokenStripe;
    private CheckoutController copy;

    @BeforeEach
    void setStripeUp() throws IOException {
        brokenStripe = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        brokenStripe.createContext("/", exchange -> {
            exchange.sendResponseHeaders(503, -1);
            exchange.close();
        });
        brokenStripe.start();
        copy = new CheckoutController(
                orders, checkouts, rows, descriptions, providers(), new BriefWait(), feed, transaction);
    }

    @AfterEach
    void leaveNothing() {
        brokenStripe.stop(0);
        sql.update("DELETE FROM checkouts");
        sql.update("DELETE FROM provider_outages");
    }

    @Test
    void everyCopyKnowsOfAnOutageBeforeACheckoutIsTriedAndOfItsEnd() {
        Call untried = checkoutOf(awaitingPayment());
        copy.checkOut(List.of(untried), false);
        Providers ofTheCaller = providers();
        Provider stripe = ofTheCaller.all().get(0);
        CheckoutCalls caller = new CheckoutCalls(rows, checkouts, orders, ofTheCaller, Clock.systemUTC(), "120");
        caller.sweep(stripe);
        assertThat(copy.checkOut(List.of(untried), false).get(0).body()).contains("\"keepsOrder\":true");

        assertThatThrownBy(() -> stripe.look(new Provider.Opened("another", "cs_1", Instant.now())))
                .isInstanceOf(ProviderException.class);
        caller.sweep(stripe);
        assertThat(copy.checkOut(List.of(untried), false).get(0).body()).contains("\"keepsOrder\":false");

        stripe.pace().forgetFailures();
        caller.sweep(stripe);
        assertThat(copy.checkOut(List.of(untried), false).get(0).body()).contains("\"keepsOrder\":true");
    }

    @Test
    void aBatchStoresOneCheckoutForEachFreeOrderAndALockedOneGetsItsOwnAlone() {
        String locked = awaitingPayment();
        String free = awaitingPayment();
        String cancelled = awaitingPayment();
        cancel(cancelled);
        List<Call> calls =
                Stream.of(locked, free, free, cancelled).map(this::checkoutOf).toList();

        transaction.executeWithoutResult(status -> {
            sql.queryForList("SELECT seq FROM orders WHERE id = ? FOR UPDATE", locked);
            // The new checkout is the next, so its call is handed back to wait for the link.
            assertThat(CompletableFuture.supplyAsync(() -> copy.checkOut(calls, false))
                            .join())
                    .map(CallAnswer::status)
                    .containsExactly(0, 0, 0, 409);
        });
        assertThat(sql.queryForList("SELECT order_id FROM checkouts", String.class))
                .containsExactly(free);

        assertThat(copy.checkOut(calls.subList(0, 1), true).get(0).body()).contains("waits for the provider");
        assertThat(copy.checkOut(calls, false)).map(CallAnswer::status).containsExactly(503, 503, 503, 409);
        assertThat(sql.queryForList("SELECT order_id FROM checkouts", String.class))
                .containsExactlyInAnyOrder(free, locked);
    }

    @Test
    void aProvidersCheckoutAndTheShopsKeepEachOtherOut() {
        String atStripe = dueInAMinute();
        String atTheShop = dueInAMinute();
        checkOutAtTheShop(atTheShop, "cart", 60).then().statusCode(200);

        assertThat(copy.checkOut(List.of(checkoutOf(atStripe), checkoutOf(atTheShop)), false))
                .map(CallAnswer::status)
                .containsExactly(0, 409);

        assertThat(checkOutAtTheShop(atStripe, "cart", 60).jsonPath().getString("checkout"))
                .isEqualTo("stripe");
        sql.update("UPDATE checkouts SET status = 'CLOSED' WHERE provider = 'stripe'");
        checkOutAtTheShop(atStripe, "cart", 60).then().statusCode(200);
    }

    private Call checkoutOf(String order) {
        // Above the least that Stripe takes.
        sql.update("UPDATE orders SET unit_price = 5000 WHERE id = ?", order);
        return Call.ofBuyer(
                order,
                new VerifiedBuyer("alice", BuyerRisk.GOOD, false, null),
                "{\"provider\": \"stripe\"}".getBytes(UTF_8));
    }

    /** As one more copy has them. */
    private Providers providers() {
        MockEnvironment settings = new MockEnvironment()
                .withProperty("SECKILL_PUBLIC_URL", "https://sale.example.com")
                .withProperty("SECKILL_STRIPE_SECRET_KEY", "sk_test_1")
                .withProperty("SECKILL_STRIPE_WEBHOOK_SECRET", "whsec_1")
                .withProperty(
                        "SECKILL_STRIPE_API_URL",
                        "http://127.0.0.1:" + brokenStripe.getAddress().getPort());
        return BeanUtils.instantiateClass(
                BeanUtils.getResolvableConstructor(Providers.class), settings, Clock.systemUTC());
    }
}
