package io.seckill.system.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.atlassian.oai.validator.model.Request;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** WeChat Pay's API v3 with its public key. Every answer is signed, and a notice is also encrypted. Its clock is two days behind, so that a bill can be out. */
final class WeChatStandIn extends StandIn {
    private static final String APP = "wx0000000000000001";
    private static final String MINI_APP = "wx0000000000000002";
    private static final String MERCHANT = "1900000001";
    private static final String SERIAL = "5157F09EFDC096DE15EBE81A47057A7232F1B8E1";
    private static final String KEY_ID = "PUB_KEY_ID_0119000000012027";
    private static final String API_KEY = serial() + serial();
    private static final String NUMBER = "[\\w|*-]{6,32}";

    private final RsaKey own = RsaKey.generate();
    private final RsaKey merchants = RsaKey.generate();
    private final Map<String, JsonNode> firstRequests = new ConcurrentHashMap<>();

    private final Map<String, String> billsByToken = new ConcurrentHashMap<>();
    private final OffsetDateTime paidAt =
            OffsetDateTime.now(ZoneOffset.ofHours(8)).minusDays(2).withNano(0);

    WeChatStandIn() {
        super("wechat", 100);
    }

    @Override
    Map<String, String> settings() {
        return Map.of(
                "SECKILL_WECHAT_APP_ID",
                APP,
                "SECKILL_WECHAT_MINI_APP_ID",
                MINI_APP,
                "SECKILL_WECHAT_MERCHANT_ID",
                MERCHANT,
                "SECKILL_WECHAT_SERIAL_NUMBER",
                SERIAL,
                "SECKILL_WECHAT_PRIVATE_KEY",
                pem("PRIVATE KEY", merchants.privateKey()),
                "SECKILL_WECHAT_PUBLIC_KEY",
                own.publicKey(),
                "SECKILL_WECHAT_PUBLIC_KEY_ID",
                KEY_ID,
                "SECKILL_WECHAT_API_V3_KEY",
                API_KEY,
                "SECKILL_WECHAT_API_URL",
                url);
    }

    private static String pem(String kind, String base64) {
        return "-----BEGIN " + kind + "-----\n" + base64.replaceAll("(.{64})", "$1\n") + "\n-----END " + kind
                + "-----\n";
    }

    @Override
    Reply answer(Request call) throws IOException, NoSuchAlgorithmException {
        verify(call);
        String path = call.uri().getPath();
        JsonNode body = JSON.readTree(call.body());
        if (path.matches("/v3/pay/transactions/(native|h5|jsapi)")) {
            return create(body, lastSegment(path));
        }
        if (path.equals("/v3/bill/tradebill")) {
            return bill(form(call.uri().getRawQuery()));
        }
        if (path.equals("/v3/billdownload/file")) {
            return new Reply(
                    200, billsByToken.remove(form(call.uri().getRawQuery()).get("token")), Map.of());
        }
        if (path.startsWith("/v3/pay/transactions/id/")) {
            return paidAs(lastSegment(path))
                    .map(trade -> signed(200, text(json(trade, MERCHANT))))
                    .orElseGet(() -> refusal(404, "ORDER_NOT_EXIST"));
        }
        if (path.equals("/v3/refund/domestic/refunds")) {
            return refund(body);
        }
        if (path.startsWith("/v3/refund/domestic/refunds/")) {
            return trades.values().stream()
                    .flatMap(trade -> trade.refund(lastSegment(path)).stream())
                    .findFirst()
                    .map(refund -> show(refund, refund.state))
                    .orElseGet(() -> refusal(404, "RESOURCE_NOT_EXISTS"));
        }
        Trade trade = trades.get(lastSegment(path.replace("/close", "")));
        if (path.endsWith("/close")) {
            return trade.leaveOpen(Trade.State.CLOSED) || trade.state == Trade.State.CLOSED
                    ? signed(204, "")
                    : refusal(400, "ORDERPAID");
        }
        return signed(200, text(json(trade, MERCHANT)));
    }

    private void verify(Request call) {
        Map<String, String> token = Pattern.compile("(\\w+)=\"([^\"]*)\"")
                .matcher(call.header("Authorization"))
                .results()
                .collect(Collectors.toMap(part -> part.group(1), part -> part.group(2)));
        assertThat(token).containsEntry("mchid", MERCHANT).containsEntry("serial_no", SERIAL);
        if (!call.uri().getPath().equals("/v3/billdownload/file")) {
            assertThat(call.header("Wechatpay-Serial")).isEqualTo(KEY_ID);
        }
        assertThat(merchants.hasSigned(
                        lines(
                                call.method(),
                                call.uri().toString(),
                                token.get("timestamp"),
                                token.get("nonce_str"),
                                call.body()),
                        token.get("signature")))
                .as("the merchant's signature")
                .isTrue();
    }

    /** An openid belongs to one app. Here, a mini-program's starts with "mini". */
    private Reply create(JsonNode order, String way) {
        boolean onPhone = way.equals("h5");
        String openId = order.at("/payer/openid").asText();
        assertThat(openId.isEmpty()).as("has no payer").isEqualTo(!way.equals("jsapi"));
        String number = order.get("out_trade_no").asText();
        String description = order.get("description").asText();
        assertThat(number).matches(NUMBER);
        assertThat(description.getBytes(UTF_8).length).isBetween(1, 127);
        assertThat(List.of(
                        order.get("appid").asText(),
                        order.get("mchid").asText(),
                        order.at("/amount/currency").asText()))
                .containsExactly(openId.startsWith("mini") ? MINI_APP : APP, MERCHANT, "CNY");
        assertThat(OffsetDateTime.parse(order.get("time_expire").asText()).toInstant())
                .isAfter(Instant.now().plusSeconds(60));
        assertThat(order.at("/scene_info/payer_client_ip").asText()).isEqualTo(onPhone ? "127.0.0.1" : "");
        assertThat(order).as("a repeat of an order").isEqualTo(firstRequests.computeIfAbsent(number, unseen -> order));
        Trade trade = trades.computeIfAbsent(
                number, unseen -> new Trade(number, order.at("/amount/total").asLong(), "CNY", description, serial()));
        trade.noticeUrl = order.get("notify_url").asText();
        trade.attachment = order.path("attach").textValue();
        if (way.equals("jsapi")) {
            return signed(200, text(Map.of("prepay_id", number)));
        }
        return signed(
                200,
                text(
                        onPhone
                                ? Map.of("h5_url", url + "/pay/" + number + "?package=1")
                                : Map.of("code_url", "weixin://wxpay/bizpayurl/" + number)));
    }

    private Reply refund(JsonNode request) {
        Trade trade = paidAs(request.get("transaction_id").asText()).orElseThrow();
        String number = request.get("out_refund_no").asText();
        assertThat(request.at("/amount/total").asLong()).isEqualTo(trade.amount);
        long amount = request.at("/amount/refund").asLong();
        Trade.Trouble trouble = trade.troubles.poll();
        synchronized (trade.refunds) {
            if (trouble == Trade.Trouble.RATE_LIMITED) {
                return refusal(403, trade.troubles.size() % 2 == 0 ? "RULE_LIMIT" : "RULELIMIT");
            }
            if (trouble == Trade.Trouble.BROKEN) {
                return refusal(500, "SYSTEM_ERROR");
            }
            if (trade.refund(number).isEmpty() && (trouble == Trade.Trouble.REFUSED || !trade.takes(amount))) {
                return refusal(400, "INVALID_REQUEST");
            }
            Trade.Refund refund = trade.refund(number).orElseGet(() -> make(trade, number, amount));
            // It is only ever accepted here. The outcome has to be asked for.
            return trouble == Trade.Trouble.ANSWER_LOST
                    ? refusal(500, "SYSTEM_ERROR")
                    : show(refund, Trade.RefundState.PENDING);
        }
    }

    /** It sends none to a merchant who has named no address for them. */
    @Override
    void refundHasChanged(Trade trade, Trade.Refund refund, boolean isNew) {}

    private Reply show(Trade.Refund refund, Trade.RefundState state) {
        return signed(
                200,
                text(Map.of(
                        "create_time",
                        refund.createdAt.atOffset(ZoneOffset.ofHours(8)).toString(),
                        "refund_id",
                        refund.id,
                        "amount",
                        Map.of("refund", refund.amount),
                        "status",
                        status(state))));
    }

    private static String status(Trade.RefundState state) {
        return switch (state) {
            case PENDING -> "PROCESSING";
            case SUCCEEDED -> "SUCCESS";
            case FAILED -> "CLOSED";
        };
    }

    private Reply bill(Map<String, String> query) throws NoSuchAlgorithmException {
        assertThat(query).containsEntry("bill_type", "REFUND");
        String rows = trades.values().stream()
                .flatMap(trade -> trade.refunds.stream()
                        .filter(refund -> refund.inTheBill)
                        .map(refund -> "`%s,`till 1, left,`%s,`%s,`%s,`%s,`%s\r\n"
                                .formatted(
                                        APP,
                                        trade.reference,
                                        refund.id,
                                        requireNonNullElse(refund.number, refund.id),
                                        status(refund.state),
                                        trade.description)))
                .collect(Collectors.joining());
        if (rows.isEmpty()
                || !query.get("bill_date").equals(paidAt.toLocalDate().toString())) {
            return refusal(400, "NO_STATEMENT_EXIST");
        }
        String file = "\uFEFF公众账号ID,设备号,微信订单号,微信退款单号,商户退款单号,退款状态,商品名称\r\n" + rows + "总交易单数,退款总金额\r\n`1,`0.01\r\n";
        String token = serial();
        billsByToken.put(token, file);
        return signed(
                200,
                text(Map.of(
                        "hash_type",
                        "SHA1",
                        "hash_value",
                        HexFormat.of()
                                .formatHex(MessageDigest.getInstance("SHA-1").digest(file.getBytes(UTF_8))),
                        "download_url",
                        "https://api.mch.weixin.qq.com/v3/billdownload/file?token=" + token)));
    }

    @Override
    Reply tooMany() {
        return refusal(429, "FREQUENCY_LIMITED");
    }

    @Override
    public Trade visit(String link) {
        return trades.get(link.startsWith("{") ? numberIn(link) : lastSegment(link));
    }

    /** What WeChat checks of the parameters of a payment call. */
    private String numberIn(String jsapi) {
        Map<String, String> given;
        try {
            given = JSON.readerForMapOf(String.class).readValue(jsapi);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String number = given.get("package").replace("prepay_id=", "");
        assertThat(given).hasSize(6).containsEntry("signType", "RSA").containsEntry("appId", appOf(number));
        assertThat(merchants.hasSigned(
                        lines(given.get("appId"), given.get("timeStamp"), given.get("nonceStr"), given.get("package")),
                        given.get("paySign")))
                .as("the signature of the payment call")
                .isTrue();
        return number;
    }

    private String appOf(String number) {
        return firstRequests.containsKey(number)
                ? firstRequests.get(number).get("appid").asText()
                : APP;
    }

    @Override
    public Notice noticeOf(Trade trade, boolean toThisMerchant) {
        String nonce = serial().substring(4);
        try {
            Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
            cipher.init(
                    Cipher.ENCRYPT_MODE,
                    new SecretKeySpec(API_KEY.getBytes(UTF_8), "AES"),
                    new GCMParameterSpec(128, nonce.getBytes(UTF_8)));
            cipher.updateAAD("transaction".getBytes(UTF_8));
            String secret = Base64.getEncoder()
                    .encodeToString(cipher.doFinal(text(json(trade, toThisMerchant ? MERCHANT : "1900000002"))
                            .getBytes(UTF_8)));
            Reply notice = signed(
                    200,
                    text(Map.of(
                            "id",
                            serial(),
                            "event_type",
                            "TRANSACTION.SUCCESS",
                            "summary",
                            "支付成功",
                            "resource",
                            Map.of(
                                    "algorithm",
                                    "AEAD_AES_256_GCM",
                                    "associated_data",
                                    "transaction",
                                    "nonce",
                                    nonce,
                                    "ciphertext",
                                    secret))));
            return new Notice(trade.noticeUrl, notice.body(), notice.headers());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The buyer has had a coupon of one fen. */
    private Map<String, Object> json(Trade trade, String merchant) {
        if (trade.state != Trade.State.PAID) {
            return Map.of(
                    "appid",
                    appOf(trade.number),
                    "mchid",
                    merchant,
                    "out_trade_no",
                    trade.number,
                    "trade_state",
                    trade.state == Trade.State.OPEN ? "NOTPAY" : "CLOSED");
        }
        return Map.of(
                "appid",
                appOf(trade.number),
                "mchid",
                merchant,
                "out_trade_no",
                trade.number,
                "transaction_id",
                trade.reference,
                "trade_state",
                trade.refunds.isEmpty() ? "SUCCESS" : "REFUND",
                "success_time",
                paidAt.toString(),
                "attach",
                requireNonNullElse(trade.attachment, ""),
                "amount",
                Map.of("total", trade.amount, "payer_total", trade.amount - 1, "currency", "CNY"));
    }

    private Reply refusal(int status, String code) {
        return signed(status, text(Map.of("code", code, "message", "请求被拒绝：" + serial())));
    }

    private Reply signed(int status, String body) {
        String now = Long.toString(Instant.now().getEpochSecond());
        String nonce = serial();
        return new Reply(
                status,
                body,
                Map.of(
                        "Content-Type",
                        "application/json",
                        "Wechatpay-Timestamp",
                        now,
                        "Wechatpay-Nonce",
                        nonce,
                        "Wechatpay-Serial",
                        KEY_ID,
                        "Wechatpay-Signature",
                        own.sign(lines(now, nonce, body))));
    }

    private static String lines(String... parts) {
        return String.join("\n", parts) + "\n";
    }
}
