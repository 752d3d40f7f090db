package io.seckill.system.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.atlassian.oai.validator.model.Request;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Alipay's gateway with RSA2. A trade exists only once a buyer has followed its link. */
public final class AlipayStandIn extends StandIn {
    private static final String APP = "2021000000000001";
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.ofHours(8));

    private final RsaKey own = RsaKey.generate();
    private final RsaKey apps = RsaKey.generate();

    /** Whether the app has signed up for the queries of its bills. */
    public volatile boolean showsBills = true;

    AlipayStandIn() {
        super("alipay", 100);
    }

    @Override
    Map<String, String> settings() {
        return Map.of(
                "SECKILL_ALIPAY_APP_ID",
                APP,
                "SECKILL_ALIPAY_PRIVATE_KEY",
                apps.privateKey(),
                "SECKILL_ALIPAY_PUBLIC_KEY",
                own.publicKey(),
                "SECKILL_ALIPAY_API_URL",
                url + "/gateway.do");
    }

    @Override
    Reply answer(Request call) {
        Map<String, String> fields = form(call.uri().getRawQuery() + "&" + call.body());
        JsonNode content = verified(fields);
        String method = fields.get("method");
        String reference = content.path(content.has("trade_no") ? "trade_no" : "alipay_order_no")
                .textValue();
        Trade trade = reference != null
                ? paidAs(reference).orElse(null)
                : trades.get(content.get("out_trade_no").asText());
        String answer = text(
                trade == null
                        ? refusal("ACQ.TRADE_NOT_EXIST")
                        : switch (method) {
                            case "alipay.trade.query" -> show(trade);
                            case "alipay.trade.close" ->
                                trade.leaveOpen(Trade.State.CLOSED)
                                        ? success(Map.of())
                                        : refusal("ACQ.TRADE_STATUS_ERROR");
                            case "alipay.trade.refund" -> refund(trade, content);
                            case "alipay.trade.fastpay.refund.query" ->
                                success(
                                        trade.refund(content.get("out_request_no")
                                                                .asText())
                                                        .filter(refund -> refund.state == Trade.RefundState.SUCCEEDED)
                                                        .isPresent()
                                                ? Map.of("refund_status", "REFUND_SUCCESS")
                                                : Map.of());
                            case "alipay.data.bill.sell.query" -> bill(trade, content);
                            default -> throw new AssertionError(method);
                        });
        return new Reply(
                200,
                "{\"%s_response\":%s,\"sign\":\"%s\"}".formatted(method.replace('.', '_'), answer, own.sign(answer)),
                Map.of("Content-Type", "text/html;charset=utf-8"));
    }

    private static Map<String, String> show(Trade trade) {
        Map<String, String> fields = success(Map.of(
                "trade_no",
                trade.reference,
                "out_trade_no",
                trade.number,
                "trade_status",
                status(trade),
                "total_amount",
                yuan(trade.amount)));
        if (trade.state == Trade.State.PAID) {
            fields.put("send_pay_date", TIME.format(Instant.now()));
        }
        return fields;
    }

    private Map<String, ?> bill(Trade trade, JsonNode query) {
        assertThat(Duration.between(
                        Instant.from(TIME.parse(query.get("start_time").asText())),
                        Instant.from(TIME.parse(query.get("end_time").asText()))))
                .isBetween(Duration.ofSeconds(1), Duration.ofDays(31));
        return showsBills
                ? Map.of(
                        "code",
                        "10000",
                        "detail_list",
                        List.of(Map.of("alipay_order_no", trade.reference, "refund_amount", yuan(trade.refunded()))))
                : Map.of("code", "40006", "sub_code", "isv.insufficient-isv-permissions", "sub_msg", "ISV权限不足");
    }

    private Map<String, String> refund(Trade trade, JsonNode content) {
        String number = content.get("out_request_no").asText();
        long amount = fen(content.get("refund_amount").asText());
        Trade.Trouble trouble = trade.troubles.poll();
        synchronized (trade.refunds) {
            // A number that was refused can be used again.
            trade.refunds.removeIf(refund ->
                    refund.state == Trade.RefundState.FAILED && newRefundsOf(trade) == Trade.RefundState.SUCCEEDED);
            Trade.Refund earlier = trade.refund(number).orElse(null);
            if (trouble == Trade.Trouble.RATE_LIMITED || trouble == Trade.Trouble.BROKEN) {
                return refusal(trouble == Trade.Trouble.BROKEN ? "ACQ.SYSTEM_ERROR" : "ACQ.FREQUENCY_LIMITED");
            }
            if (earlier != null && earlier.state != Trade.RefundState.FAILED) {
                assertThat(amount).as("a repeat of a refund").isEqualTo(earlier.amount);
                return success(Map.of("fund_change", "N"));
            }
            if (earlier != null || trouble == Trade.Trouble.REFUSED) {
                return refusal("ACQ.BUYER_ERROR");
            }
            if (!trade.takes(amount)) {
                return refusal("ACQ.REFUND_AMT_NOT_EQUAL_TOTAL");
            }
            Trade.Refund refund = make(trade, number, amount);
            if (trouble == Trade.Trouble.ANSWER_LOST || refund.state == Trade.RefundState.FAILED) {
                return refusal(trouble == Trade.Trouble.ANSWER_LOST ? "ACQ.SYSTEM_ERROR" : "ACQ.BUYER_ERROR");
            }
            return success(Map.of("fund_change", refund.state == Trade.RefundState.SUCCEEDED ? "Y" : "N"));
        }
    }

    /** A refund repeats the notice of the payment, with all that has gone back. */
    @Override
    void refundHasChanged(Trade trade, Trade.Refund refund, boolean isNew) {
        if (refund.state == Trade.RefundState.SUCCEEDED) {
            notifyOf(trade, () -> noticeOf(trade, true));
        }
    }

    @Override
    public synchronized void reset() {
        super.reset();
        showsBills = true;
    }

    @Override
    Reply tooMany() {
        return Reply.json(
                200,
                Map.of(
                        "error_response",
                        Map.of("code", "40005", "sub_code", "isv.app-call-limited", "sub_msg", "Call limited")));
    }

    @Override
    public Trade visit(String link) {
        Map<String, String> fields = form(URI.create(link).getRawQuery());
        if (fields.isEmpty()) {
            return null;
        }
        JsonNode content = verified(fields);
        String number = content.get("out_trade_no").asText();
        assertThat(number).matches("\\w{1,64}");
        assertThat(content.get("subject").asText()).isNotBlank().doesNotContain("/", "=", "&");
        assertThat(content.get("product_code").asText())
                .isEqualTo(
                        fields.get("method").equals("alipay.trade.wap.pay")
                                ? "QUICK_WAP_WAY"
                                : "FAST_INSTANT_TRADE_PAY");
        Duration left = Duration.between(
                Instant.now(),
                Instant.from(TIME.parse(content.get("time_expire").asText())));
        assertThat(left).isLessThan(Duration.ofDays(15));
        return trades.computeIfAbsent(number, unseen -> {
            if (left.toMinutes() < 1) {
                return null;
            }
            Trade trade = new Trade(
                    number,
                    fen(content.get("total_amount").asText()),
                    "CNY",
                    content.get("subject").asText(),
                    serial());
            trade.noticeUrl = fields.get("notify_url");
            trade.attachment = content.path("passback_params").textValue();
            trade.returnUrl = fields.get("return_url");
            return trade;
        });
    }

    @Override
    public Notice noticeOf(Trade trade, boolean toThisMerchant) {
        Map<String, String> fields = new TreeMap<>(Map.of(
                "app_id",
                toThisMerchant ? APP : "2021000000000002",
                "charset",
                "utf-8",
                "notify_type",
                "trade_status_sync",
                "notify_id",
                serial(),
                "out_trade_no",
                trade.number,
                "trade_no",
                trade.reference,
                "trade_status",
                status(trade),
                "total_amount",
                yuan(trade.amount),
                "subject",
                "鞋 + 100% " + trade.description,
                "gmt_payment",
                TIME.format(Instant.now())));
        if (trade.attachment != null) {
            fields.put("passback_params", trade.attachment);
        }
        if (trade.refunded() > 0) {
            fields.put("refund_fee", yuan(trade.refunded()));
        }
        fields.put("sign", own.sign(joined(fields, UnaryOperator.identity())));
        fields.put("sign_type", "RSA2");
        return new Notice(
                trade.noticeUrl,
                joined(fields, value -> URLEncoder.encode(value, UTF_8)),
                Map.of("Content-Type", "application/x-www-form-urlencoded; charset=utf-8"));
    }

    private JsonNode verified(Map<String, String> fields) {
        String signature = fields.remove("sign");
        assertThat(fields).containsEntry("app_id", APP).containsEntry("sign_type", "RSA2");
        assertThat(apps.hasSigned(joined(fields, UnaryOperator.identity()), signature))
                .as("the app's signature")
                .isTrue();
        try {
            return JSON.readTree(fields.get("biz_content"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String joined(Map<String, String> sorted, UnaryOperator<String> encoding) {
        return sorted.entrySet().stream()
                .map(field -> field.getKey() + "=" + encoding.apply(field.getValue()))
                .collect(Collectors.joining("&"));
    }

    private static String status(Trade trade) {
        return trade.state == Trade.State.OPEN ? "WAIT_BUYER_PAY" : trade.held() > 0 ? "TRADE_SUCCESS" : "TRADE_CLOSED";
    }

    private static Map<String, String> success(Map<String, String> fields) {
        Map<String, String> all = new TreeMap<>(fields);
        all.putAll(Map.of("code", "10000", "msg", "Success"));
        return all;
    }

    private static Map<String, String> refusal(String code) {
        return Map.of("code", "40004", "msg", "Business Failed", "sub_code", code, "sub_msg", "业务处理失败：" + serial());
    }

    private static String yuan(long fen) {
        return "%d.%02d".formatted(fen / 100, fen % 100);
    }

    private static long fen(String yuan) {
        assertThat(yuan).matches("\\d+\\.\\d\\d");
        return Long.parseLong(yuan.replace(".", ""));
    }
}
