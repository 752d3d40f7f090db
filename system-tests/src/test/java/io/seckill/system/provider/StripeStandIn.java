package io.seckill.system.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.atlassian.oai.validator.model.Request;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Checkout Sessions, refunds and disputes. It has Managed Payments on, as a new account has, and events of an old API version. */
public final class StripeStandIn extends StandIn {
    private static final String KEY = "sk_test_" + serial();
    private static final String SECRET = "whsec_" + serial();
    private static final long LEAST_AMOUNT = 50;

    private record Remembered(String request, Reply reply) {}

    /** As it is entered in Stripe's dashboard. */
    volatile String endpoint;

    private final Map<String, Remembered> byKey = new ConcurrentHashMap<>();

    /** A restricted key may lack that right. */
    public volatile boolean showsDisputes = true;

    StripeStandIn() {
        super("stripe", 25);
    }

    @Override
    Map<String, String> settings() {
        return Map.of(
                "SECKILL_STRIPE_SECRET_KEY",
                KEY,
                "SECKILL_STRIPE_WEBHOOK_SECRET",
                SECRET,
                "SECKILL_STRIPE_API_URL",
                url);
    }

    @Override
    Reply answer(Request call) {
        assertThat(call.header("Authorization")).isEqualTo("Bearer " + KEY);
        String path = call.uri().getPath();
        if (path.equals("/v1/disputes") && !showsDisputes) {
            return refusal(403, "secret_key_required", "The key does not have the required permissions.");
        }
        if (path.matches("/v1/(refunds|disputes)") && call.method().equals("GET")) {
            return paidAs(form(call.uri().getRawQuery()).get("payment_intent"))
                    .map(trade -> list(
                            path.endsWith("refunds")
                                    ? trade.refunds.stream().map(refund -> json(trade, refund))
                                    : trade.disputes.stream().map(dispute -> json(trade, dispute))))
                    .orElseGet(() -> refusal(400, "resource_missing", "No such payment_intent."));
        }
        if (path.equals("/v1/refunds") || path.equals("/v1/checkout/sessions")) {
            assertThat(call.header("Idempotency-Key")).isNotEmpty();
            Remembered first = byKey.computeIfAbsent(
                    call.header("Idempotency-Key"),
                    key -> new Remembered(
                            call.body(),
                            path.equals("/v1/refunds") ? refund(form(call.body())) : create(form(call.body()))));
            assertThat(form(call.body()))
                    .as("a repeat under an idempotency key")
                    .isEqualTo(form(first.request()));
            // Every other answer is kept, even a 500.
            if (first.reply().status() == 429) {
                byKey.remove(call.header("Idempotency-Key"));
            }
            return first.reply();
        }
        Trade trade = trades.get(lastSegment(path.replace("/expire", "")));
        if (path.endsWith("/expire") && !trade.leaveOpen(Trade.State.CLOSED)) {
            return refusal(400, "session_not_open", "Only an open session can be expired.");
        }
        return Reply.json(200, json(trade));
    }

    private Reply create(Map<String, String> fields) {
        String price = "line_items[0][price_data]";
        assertThat(fields)
                .containsEntry("mode", "payment")
                .containsEntry("line_items[0][quantity]", "1")
                .containsEntry("payment_method_types[0]", "card")
                .doesNotContainKey("expires_at");
        if (!"false".equals(fields.get("managed_payments[enabled]"))) {
            return refusal(
                    400, "parameter_invalid", "Managed Payments chooses the payment methods, and needs a tax code.");
        }
        String currency = fields.get(price + "[currency]");
        assertThat(currency).matches("[a-z]{3}");
        Trade trade = new Trade(
                fields.get("client_reference_id"),
                Long.parseLong(fields.get(price + "[unit_amount]")),
                currency,
                fields.get(price + "[product_data][name]"),
                "pi_" + serial());
        if (trade.amount < LEAST_AMOUNT) {
            return refusal(400, "amount_too_small", "The total is below the least amount.");
        }
        trade.id = "cs_test_" + serial();
        trade.attachment = fields.get("metadata[seckill_order]");
        trade.returnUrl = fields.get("success_url");
        trades.put(trade.id, trade);
        return Reply.json(200, json(trade));
    }

    private Reply refund(Map<String, String> fields) {
        Trade trade = paidAs(fields.get("payment_intent")).orElseThrow();
        long amount = Long.parseLong(fields.get("amount"));
        Trade.Trouble trouble = trade.troubles.poll();
        Reply broken =
                Reply.json(500, Map.of("error", Map.of("type", "api_error", "message", "Something went wrong.")));
        synchronized (trade.refunds) {
            if (trouble == Trade.Trouble.RATE_LIMITED) {
                return tooMany();
            }
            if (trouble == Trade.Trouble.BROKEN) {
                return broken;
            }
            if (trouble == Trade.Trouble.REFUSED || !trade.takes(amount)) {
                return refusal(400, "charge_not_refundable", "It cannot be refunded: " + serial());
            }
            Trade.Refund refund = make(trade, fields.get("metadata[seckill_refund]"), amount);
            return trouble == Trade.Trouble.ANSWER_LOST ? broken : Reply.json(200, json(trade, refund));
        }
    }

    /** The newest comes first. */
    private static Reply list(Stream<ObjectNode> oldestFirst) {
        List<ObjectNode> data = new ArrayList<>(oldestFirst.toList());
        Collections.reverse(data);
        return Reply.json(200, Map.of("object", "list", "has_more", false, "data", data));
    }

    @Override
    void refundHasChanged(Trade trade, Trade.Refund refund, boolean isNew) {
        String type = isNew
                ? "refund.created"
                : refund.state == Trade.RefundState.FAILED ? "refund.failed" : "refund.updated";
        ObjectNode asItIs = json(trade, refund);
        notifyOf(trade, () -> event(type, asItIs, true));
    }

    @Override
    public void letADayPass(Trade trade) {
        byKey.values().removeIf(first -> first.request().contains(trade.reference));
    }

    public Trade.Dispute dispute(Trade trade, long amount, Trade.DisputeState state) {
        Trade.Dispute dispute = new Trade.Dispute("du_" + serial(), amount, state);
        synchronized (trade.refunds) {
            trade.disputes.add(dispute);
        }
        notifyOf(trade, () -> event("charge.dispute.created", json(trade, dispute), true));
        return dispute;
    }

    public void decide(Trade trade, Trade.Dispute dispute, Trade.DisputeState state) {
        dispute.state = state;
        String type = state == Trade.DisputeState.OPEN ? "charge.dispute.updated" : "charge.dispute.closed";
        notifyOf(trade, () -> event(type, json(trade, dispute), true));
    }

    /** The buyer finishes with a method whose money comes days later. */
    public Trade payByDebit(String link) {
        Trade trade = visit(link);
        assertThat(trade.leaveOpen(Trade.State.SETTLING)).isTrue();
        assertThat(event("checkout.session.completed", json(trade), true).send().statusCode())
                .isEqualTo(200);
        return trade;
    }

    public void settle(Trade trade) {
        trade.state = Trade.State.PAID;
        notifyOf(trade, () -> event("checkout.session.async_payment_succeeded", json(trade), true));
    }

    /** The buyer's bank sends a refund back that had succeeded. */
    public void bounceRefund(Trade trade) {
        trade.refunds(Trade.RefundState.SUCCEEDED).stream()
                .findFirst()
                .ifPresent(refund -> move(trade, refund, Trade.RefundState.FAILED));
    }

    @Override
    public synchronized void reset() {
        super.reset();
        showsDisputes = true;
    }

    @Override
    Reply tooMany() {
        return refusal(429, "rate_limit", "Too many requests.");
    }

    @Override
    public Trade visit(String link) {
        return trades.get(lastSegment(link));
    }

    @Override
    public Notice noticeOf(Trade trade, boolean toThisMerchant) {
        return event("checkout.session.completed", json(trade), toThisMerchant);
    }

    private Notice event(String type, ObjectNode about, boolean toThisMerchant) {
        long now = Instant.now().getEpochSecond();
        ObjectNode event = JSON.createObjectNode()
                .put("id", "evt_" + serial())
                .put("object", "event")
                .put("api_version", "2020-08-27")
                .put("created", now)
                .put("livemode", false)
                .put("type", type);
        if (!toThisMerchant) {
            event.put("account", "acct_other");
        }
        event.putObject("data").set("object", about);
        String body = event.toPrettyString();
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(SECRET.getBytes(UTF_8), "HmacSHA256"));
            String signature = HexFormat.of().formatHex(mac.doFinal((now + "." + body).getBytes(UTF_8)));
            return new Notice(
                    endpoint,
                    body,
                    Map.of(
                            "Content-Type",
                            "application/json; charset=utf-8",
                            "Stripe-Signature",
                            "t=" + now + ",v1=" + signature));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private ObjectNode json(Trade trade) {
        Trade.State state = trade.state;
        boolean finished = state == Trade.State.PAID || state == Trade.State.SETTLING;
        ObjectNode session = JSON.createObjectNode();
        session.putObject("metadata").put("seckill_order", trade.attachment);
        return session.put("id", trade.id)
                .put("object", "checkout.session")
                .put("client_reference_id", trade.number)
                .put("amount_total", trade.amount)
                .put("currency", trade.currency)
                .put("status", finished ? "complete" : state == Trade.State.OPEN ? "open" : "expired")
                .put("payment_status", state == Trade.State.PAID ? "paid" : "unpaid")
                .put("payment_intent", finished ? trade.reference : null)
                .put("url", state == Trade.State.OPEN ? url + "/pay/" + trade.id : null);
    }

    private static ObjectNode json(Trade trade, Trade.Refund refund) {
        ObjectNode json = JSON.createObjectNode()
                .put("id", refund.id)
                .put("object", "refund")
                .put("amount", refund.amount)
                .put("created", refund.createdAt.getEpochSecond())
                .put("payment_intent", trade.reference)
                .put("status", refund.state.name().toLowerCase(Locale.ROOT))
                .put("failure_reason", refund.state == Trade.RefundState.FAILED ? "expired_or_canceled_card" : null);
        ObjectNode metadata = json.putObject("metadata");
        if (refund.number != null) {
            metadata.put("seckill_refund", refund.number);
        }
        return json;
    }

    private static ObjectNode json(Trade trade, Trade.Dispute dispute) {
        return JSON.createObjectNode()
                .put("id", dispute.id)
                .put("object", "dispute")
                .put("amount", dispute.amount)
                .put("currency", trade.currency)
                .put("created", dispute.createdAt.getEpochSecond())
                .put("payment_intent", trade.reference)
                .put(
                        "status",
                        switch (dispute.state) {
                            case INQUIRY -> "warning_needs_response";
                            case OPEN -> "needs_response";
                            case WON -> "won";
                            case LOST -> "lost";
                        });
    }

    private static Reply refusal(int status, String code, String message) {
        return Reply.json(
                status, Map.of("error", Map.of("type", "invalid_request_error", "code", code, "message", message)));
    }
}
