package io.seckill.orders.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.alipay.api.AlipayApiException;
import com.alipay.api.AlipayClient;
import com.alipay.api.AlipayRequest;
import com.alipay.api.DefaultAlipayClient;
import com.alipay.api.internal.util.AlipayLogger;
import com.alipay.api.internal.util.AlipaySignature;
import com.alipay.api.request.AlipayTradeCloseRequest;
import com.alipay.api.request.AlipayTradePagePayRequest;
import com.alipay.api.request.AlipayTradeWapPayRequest;
import com.alipay.api.response.AlipayTradeQueryResponse;
import io.seckill.common.plumbing.startup.SettingException;
import io.seckill.common.wire.Json;
import java.security.Security;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.hc.core5.net.WWWFormCodec;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/**
 * Alipay's payment pages for desktops and phones. Opening one only signs a link. The trade comes into being when the
 * buyer scans or signs in, so until then there is nothing to close, and only the link's own deadline ends it.
 */
final class Alipay implements Provider {
    static final DateTimeFormatter BEIJING_TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.ofHours(8));

    /** Alipay refuses a link whose deadline is nearer than this. */
    private static final Duration LEAST_TIME_LEFT = Duration.ofMinutes(1);

    private static final Duration LONGEST_LINK = Duration.ofHours(2);

    private static final long MOST_FEN = 100_000_000_00L;
    private static final Set<String> PAID = Set.of("TRADE_SUCCESS", "TRADE_FINISHED");

    private final AlipayClient client;
    private final String appId;
    private final String publicKey;
    private final String noticeUrl;
    private final UnaryOperator<String> returnUrl;
    private final AlipayCalls calls;

    Alipay(ProviderSettings settings) {
        appId = settings.required("APP_ID", "\\d{8,32}", "the app's id, in digits");
        publicKey = Base64.getEncoder().encodeToString(settings.publicKey().getEncoded());
        noticeUrl = settings.noticeUrl();
        returnUrl = settings.returnUrl();
        // It would log whole requests and answers, with buyers' accounts.
        AlipayLogger.setNeedEnableLogger(false);
        // Loading the client's class lets the whole JVM accept certificates that are signed with broken algorithms.
        String refusedAlgorithms = Security.getProperty("jdk.certpath.disabledAlgorithms");
        DefaultAlipayClient made = new DefaultAlipayClient(
                settings.apiUrl("https://openapi.alipay.com/gateway.do"),
                appId,
                Base64.getEncoder().encodeToString(settings.privateKey().getEncoded()),
                "json",
                "utf-8",
                publicKey,
                "RSA2");
        Security.setProperty("jdk.certpath.disabledAlgorithms", refusedAlgorithms);
        if (made.checkAlipayPublicKey()) {
            throw new SettingException(
                    "SECKILL_ALIPAY_PUBLIC_KEY is the app's own public key. It must be Alipay's (支付宝公钥).");
        }
        made.setConnectTimeout(ProviderSettings.CONNECT_MILLIS);
        made.setReadTimeout(ProviderSettings.READ_MILLIS);
        client = made;
        calls = new AlipayCalls(made, settings.pace(100));
    }

    @Override
    public ProviderBooks books() {
        return new AlipayBooks(calls);
    }

    @Override
    public Pace pace() {
        return calls.pace();
    }

    @Override
    public @Nullable String objection(long amount, String currency) {
        return currency.equals("CNY") && amount <= MOST_FEN ? null : "Alipay takes only CNY, up to 100,000,000 yuan.";
    }

    @Override
    public Opening open(Charge charge) {
        Instant now = pace().clock().instant();
        Instant usableUntil = Collections.min(List.of(
                now.plus(LONGEST_LINK), Collections.max(List.of(now.plus(LEAST_TIME_LEFT), charge.payableUntil()))));
        boolean phone = charge.device() != Device.DESKTOP;
        String back = returnUrl.apply(charge.orderId());
        Map<String, String> content = new HashMap<>(Map.of(
                "out_trade_no", charge.number(),
                "total_amount", AlipayCalls.yuan(charge.amount()),
                "passback_params", charge.orderId(),
                "subject", charge.description().replaceAll("[/=&]", " "),
                "time_expire", BEIJING_TIME.format(usableUntil.plus(LEAST_TIME_LEFT)),
                "product_code", phone ? "QUICK_WAP_WAY" : "FAST_INSTANT_TRADE_PAY"));
        AlipayRequest<?> request;
        if (phone) {
            content.put("quit_url", back);
            AlipayTradeWapPayRequest wap = new AlipayTradeWapPayRequest();
            wap.setBizContent(Json.text(content));
            request = wap;
        } else {
            AlipayTradePagePayRequest page = new AlipayTradePagePayRequest();
            page.setBizContent(Json.text(content));
            request = page;
        }
        request.setNotifyUrl(noticeUrl);
        request.setReturnUrl(back);
        try {
            return new Link(null, client.pageExecute(request, "GET").getBody(), null, null, usableUntil);
        } catch (AlipayApiException e) {
            return new Refusal("The link could not be signed with SECKILL_ALIPAY_PRIVATE_KEY");
        }
    }

    @Override
    public boolean close(Opened checkout) {
        AlipayTradeCloseRequest request = new AlipayTradeCloseRequest();
        request.setBizContent(Json.text(Map.of("out_trade_no", checkout.number())));
        return AlipayCalls.succeeded(calls.call(request));
    }

    @Override
    public Progress look(Opened checkout) {
        return calls.trade("out_trade_no", checkout.number())
                .map(trade -> progress(checkout, trade))
                .orElseGet(() -> checkout.unknownToProvider(pace().clock()));
    }

    /** A trade is also closed when all of its money has gone back. */
    private static Progress progress(Opened checkout, AlipayTradeQueryResponse trade) {
        boolean allBack = AlipayCalls.isAllBack(trade);
        if (!allBack && !PAID.contains(trade.getTradeStatus())) {
            return trade.getTradeStatus().equals(AlipayCalls.CLOSED) ? Unpaid.CLOSED : Unpaid.OPEN;
        }
        long amount = AlipayCalls.fen(trade.getTotalAmount());
        return new Paid(
                checkout.number(),
                null,
                null,
                trade.getTradeNo(),
                amount,
                "CNY",
                trade.getSendPayDate() == null ? null : trade.getSendPayDate().toInstant(),
                allBack ? amount : null);
    }

    /** Alipay signs for many merchants with one key, so only the app's id makes a notice ours. A refund repeats the payment's. */
    @Override
    public Notice read(HttpHeaders headers, String body) {
        Map<String, String> notice = new HashMap<>();
        try {
            WWWFormCodec.parse(body, UTF_8)
                    .forEach(field -> notice.put(field.getName(), requireNonNullElse(field.getValue(), "")));
            if (!notice.containsKey("sign") || !AlipaySignature.rsaCheckV1(notice, publicKey, "utf-8", "RSA2")) {
                throw Providers.wrongSignature();
            }
        } catch (AlipayApiException e) {
            throw Providers.wrongSignature();
        }
        String refunded = notice.getOrDefault("refund_fee", "");
        Long refundedAtLeast = refunded.isEmpty() || AlipayCalls.fen(refunded) == 0 ? null : AlipayCalls.fen(refunded);
        if (!appId.equals(notice.get("app_id"))
                || (refundedAtLeast == null && !PAID.contains(notice.getOrDefault("trade_status", "")))) {
            return new Other();
        }
        String paidAt = notice.getOrDefault("gmt_payment", "");
        return new Paid(
                notice.getOrDefault("out_trade_no", ""),
                null,
                notice.get("passback_params"),
                requireNonNull(notice.get("trade_no")),
                AlipayCalls.fen(requireNonNull(notice.get("total_amount"))),
                "CNY",
                paidAt.isEmpty() ? null : Instant.from(BEIJING_TIME.parse(paidAt)),
                refundedAtLeast);
    }

    @Override
    public String acknowledgement() {
        return "success";
    }
}
