package io.seckill.orders.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.wechat.pay.java.core.RSAPublicKeyConfig;
import com.wechat.pay.java.core.exception.DecryptionException;
import com.wechat.pay.java.core.exception.MalformedMessageException;
import com.wechat.pay.java.core.exception.ValidationException;
import com.wechat.pay.java.core.http.DefaultHttpClientBuilder;
import com.wechat.pay.java.core.http.HttpClient;
import com.wechat.pay.java.core.notification.NotificationParser;
import com.wechat.pay.java.core.notification.RequestParam;
import com.wechat.pay.java.service.payments.h5.H5Service;
import com.wechat.pay.java.service.payments.jsapi.JsapiServiceExtension;
import com.wechat.pay.java.service.payments.model.Transaction;
import com.wechat.pay.java.service.payments.nativepay.NativePayService;
import com.wechat.pay.java.service.payments.nativepay.model.CloseOrderRequest;
import com.wechat.pay.java.service.payments.nativepay.model.PrepayRequest;
import com.wechat.pay.java.service.payments.nativepay.model.QueryOrderByOutTradeNoRequest;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.problem.Code;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import okhttp3.ConnectionPool;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** WeChat Pay's API v3, with its public key: Native for a desktop's QR code, H5 for a phone's browser, and JSAPI inside WeChat. */
final class WeChatPay implements Provider {
    private static final DateTimeFormatter RFC_3339 =
            DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ssXXX", Locale.ROOT).withZone(ZoneOffset.ofHours(8));
    private static final Duration CODE_LIFE = Duration.ofHours(2);
    private static final Duration H5_LINK_LIFE = Duration.ofMinutes(5);

    private static final List<String> SIGNATURE_HEADERS =
            List.of("Wechatpay-Serial", "Wechatpay-Nonce", "Wechatpay-Timestamp", "Wechatpay-Signature");

    private final String appId;
    /** Empty if the shop has no mini-program. */
    private final String miniAppId;

    private final String merchantId;
    private final String noticeUrl;
    private final UnaryOperator<String> returnUrl;
    private final WeChatCalls calls;
    private final NativePayService orders;
    private final H5Service phoneOrders;
    private final JsapiServiceExtension ordersInside;
    private final WeChatBooks books;
    private final NotificationParser notices;

    WeChatPay(ProviderSettings settings) {
        appId = settings.required("APP_ID", "\\w{8,32}", "the id of the app that is bound to the merchant");
        miniAppId = settings.hasAny("MINI_APP_ID")
                ? settings.required(
                        "MINI_APP_ID", "\\w{8,32}", "the id of the mini-program that is bound to the merchant")
                : "";
        merchantId = settings.required("MERCHANT_ID", "\\d{6,32}", "the merchant's number, in digits");
        noticeUrl = settings.noticeUrl();
        returnUrl = settings.returnUrl();
        calls = new WeChatCalls(settings.pace(100));
        RSAPublicKeyConfig config = new RSAPublicKeyConfig.Builder()
                .merchantId(merchantId)
                .privateKey(settings.privateKey())
                .merchantSerialNumber(settings.required(
                        "SERIAL_NUMBER",
                        "\\p{XDigit}+",
                        "the serial number of the merchant's certificate, in hexadecimal"))
                .publicKey(settings.publicKey())
                .publicKeyId(settings.required(
                        "PUBLIC_KEY_ID",
                        "PUB_KEY_ID_\\w+",
                        "the id of WeChat Pay's public key, which starts with PUB_KEY_ID_"))
                .apiV3Key(settings.required("API_V3_KEY", "[!-~]{32}", "32 characters"))
                .build();
        HttpClient http = new DefaultHttpClientBuilder()
                .config(config)
                .okHttpClient(to(HttpUrl.get(settings.apiUrl("https://api.mch.weixin.qq.com"))))
                .connectTimeoutMs(ProviderSettings.CONNECT_MILLIS)
                .readTimeoutMs(ProviderSettings.READ_MILLIS)
                .build();
        orders = new NativePayService.Builder().httpClient(http).build();
        phoneOrders = new H5Service.Builder().httpClient(http).build();
        ordersInside = new JsapiServiceExtension.Builder()
                .config(config)
                .httpClient(http)
                .build();
        books = new WeChatBooks(calls, http, new WeChatBills(calls, http, config), merchantId);
        notices = new NotificationParser(config);
    }

    /** The SDK has its host built in. WeChat Pay ends an idle connection after 8 s. */
    private static OkHttpClient to(HttpUrl host) {
        return new OkHttpClient.Builder()
                .connectionPool(new ConnectionPool(32, 7, TimeUnit.SECONDS))
                .addInterceptor(chain -> {
                    HttpUrl address = chain.request()
                            .url()
                            .newBuilder()
                            .scheme(host.scheme())
                            .host(host.host())
                            .port(host.port())
                            .build();
                    Response answer = chain.proceed(
                            chain.request().newBuilder().url(address).build());
                    // The SDK finds a header only in this very case, which HTTP does not keep.
                    Response.Builder renamed = answer.newBuilder();
                    SIGNATURE_HEADERS.forEach(
                            name -> answer.headers(name).forEach(value -> renamed.header(name, value)));
                    return renamed.build();
                })
                .build();
    }

    @Override
    public Pace pace() {
        return calls.pace();
    }

    @Override
    public ProviderBooks books() {
        return books;
    }

    @Override
    public @Nullable String objection(long amount, String currency) {
        return currency.equals("CNY") && amount <= Integer.MAX_VALUE
                ? null
                : "WeChat Pay takes only CNY, up to 21,474,836 yuan.";
    }

    @Override
    public @Nullable String objection(Device device) {
        return device == Device.MINI_PROGRAM && miniAppId.isEmpty()
                ? "is MINI_PROGRAM, and SECKILL_WECHAT_MINI_APP_ID is not set"
                : null;
    }

    @Override
    public boolean needsOpenId(Device device) {
        return device == Device.WECHAT || device == Device.MINI_PROGRAM;
    }

    /** A repeat must have the same fields, so the deadline is the code's own. The order is closed by a call. */
    @Override
    public Opening open(Charge charge) {
        Instant deadline = charge.createdAt().plus(CODE_LIFE);
        Map<String, Object> order = new HashMap<>(Map.of("mchid", merchantId, "notify_url", noticeUrl));
        order.put("appid", charge.device() == Device.MINI_PROGRAM ? miniAppId : appId);
        order.put("description", charge.description());
        order.put("out_trade_no", charge.number());
        order.put("attach", charge.orderId());
        order.put("time_expire", RFC_3339.format(deadline));
        order.put("amount", Map.of("total", charge.amount(), "currency", "CNY"));
        return calls.call(
                () -> switch (charge.device()) {
                    case DESKTOP -> code(order, deadline);
                    case PHONE -> link(order, charge);
                    case WECHAT, MINI_PROGRAM -> parameters(order, charge, deadline);
                },
                refused -> new Refusal(WeChatCalls.error(refused)));
    }

    private Link code(Map<String, Object> order, Instant deadline) {
        String code = orders.prepay(WeChatCalls.as(PrepayRequest.class, order)).getCodeUrl();
        return new Link(null, null, requireNonNull(code), null, deadline);
    }

    private Link link(Map<String, Object> order, Charge charge) {
        String payer = requireNonNull(charge.payer());
        order.put("scene_info", Map.of("payer_client_ip", payer, "h5_info", Map.of("type", "Wap")));
        var request = WeChatCalls.as(com.wechat.pay.java.service.payments.h5.model.PrepayRequest.class, order);
        String url = requireNonNull(phoneOrders.prepay(request).getH5Url());
        String back = URLEncoder.encode(returnUrl.apply(charge.orderId()), UTF_8);
        return new Link(
                null,
                url + "&redirect_url=" + back,
                null,
                null,
                pace().clock().instant().plus(H5_LINK_LIFE));
    }

    private Link parameters(Map<String, Object> order, Charge charge, Instant deadline) {
        order.put("payer", Map.of("openid", requireNonNull(charge.payer())));
        var signed = ordersInside.prepayWithRequestPayment(
                WeChatCalls.as(com.wechat.pay.java.service.payments.jsapi.model.PrepayRequest.class, order));
        Map<String, String> jsapi = Map.of(
                "appId", signed.getAppId(),
                "timeStamp", signed.getTimeStamp(),
                "nonceStr", signed.getNonceStr(),
                "package", signed.getPackageVal(),
                "signType", signed.getSignType(),
                "paySign", signed.getPaySign());
        return new Link(null, null, null, Json.text(jsapi), deadline);
    }

    @Override
    public boolean close(Opened checkout) {
        CloseOrderRequest request = new CloseOrderRequest();
        request.setMchid(merchantId);
        request.setOutTradeNo(checkout.number());
        return calls.call(
                () -> {
                    orders.closeOrder(request);
                    return true;
                },
                refused -> false);
    }

    @Override
    public Progress look(Opened checkout) {
        QueryOrderByOutTradeNoRequest request = new QueryOrderByOutTradeNoRequest();
        request.setMchid(merchantId);
        request.setOutTradeNo(checkout.number());
        return calls.find(() -> progress(orders.queryOrderByOutTradeNo(request)), WeChatCalls.NO_SUCH_ORDER)
                .orElseGet(() -> checkout.unknownToProvider(pace().clock()));
    }

    private static Progress progress(Transaction order) {
        return switch (order.getTradeState()) {
            case SUCCESS, REFUND -> paid(order);
            case CLOSED, REVOKED -> Unpaid.CLOSED;
            default -> Unpaid.OPEN;
        };
    }

    @Override
    public Notice read(HttpHeaders headers, String body) {
        Transaction order;
        try {
            order = notices.parse(
                    new RequestParam.Builder()
                            .serialNumber(headers.getFirst("Wechatpay-Serial"))
                            .nonce(headers.getFirst("Wechatpay-Nonce"))
                            .timestamp(headers.getFirst("Wechatpay-Timestamp"))
                            .signature(headers.getFirst("Wechatpay-Signature"))
                            .body(body)
                            .build(),
                    Transaction.class);
        } catch (ValidationException | MalformedMessageException | IllegalArgumentException e) {
            throw Providers.wrongSignature();
        } catch (DecryptionException e) {
            throw Code.INVALID_REQUEST.exception("The notice cannot be decrypted with SECKILL_WECHAT_API_V3_KEY.");
        }
        boolean ours = merchantId.equals(order.getMchid())
                && (appId.equals(order.getAppid()) || miniAppId.equals(order.getAppid()));
        return ours && order.getTradeState() == Transaction.TradeStateEnum.SUCCESS ? paid(order) : new Other();
    }

    /** {@code total} is the order's amount. What the buyer paid of it can be less, by WeChat's own coupons. */
    private static Paid paid(Transaction order) {
        return new Paid(
                order.getOutTradeNo(),
                null,
                order.getAttach(),
                order.getTransactionId(),
                order.getAmount().getTotal(),
                requireNonNullElse(order.getAmount().getCurrency(), "CNY"),
                WeChatCalls.time(order.getSuccessTime()),
                order.getTradeState() == Transaction.TradeStateEnum.REFUND ? 0L : null);
    }
}
