package io.seckill.orders.provider;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.stripe.StripeClient;
import com.stripe.exception.InvalidRequestException;
import com.stripe.exception.RateLimitException;
import com.stripe.exception.SignatureVerificationException;
import com.stripe.exception.StripeException;
import com.stripe.model.checkout.Session;
import com.stripe.net.RequestOptions;
import com.stripe.net.Webhook;
import com.stripe.param.checkout.SessionCreateParams;
import com.stripe.service.checkout.SessionService;
import io.seckill.common.plumbing.startup.SettingException;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.request.Fields;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import tools.jackson.databind.JsonNode;

/** Stripe's hosted Checkout. A session lasts its default of 24 hours, since its least is longer than most times to pay. */
final class Stripe implements Provider {
    private static final Duration SESSION_LIFE = Duration.ofHours(24);

    /** The slowest of Stripe's payment methods has settled by then. */
    private static final Duration LONGEST_SETTLING = Duration.ofDays(30);

    private static final String ORDER = "seckill_order";

    private final SessionService sessions;
    private final String webhookSecret;
    private final boolean live;
    private final List<SessionCreateParams.PaymentMethodType> methods;
    private final UnaryOperator<String> returnUrl;
    private final Pace pace;
    private final StripeBooks books;

    Stripe(ProviderSettings settings) {
        String key = settings.required(
                "SECRET_KEY", "[sr]k_\\w+", "a secret or restricted key, which starts with sk_ or rk_");
        webhookSecret = settings.required(
                "WEBHOOK_SECRET", "whsec_\\S+", "an endpoint's signing secret, which starts with whsec_");
        live = key.startsWith("_live_", 2);
        methods = Stream.of(settings.optional("PAYMENT_METHODS", "card").split("\\s*,\\s*", -1))
                .map(Stripe::method)
                .toList();
        returnUrl = settings.returnUrl();
        // An account has 100 a second, but each of its routes only 25.
        pace = settings.pace(25);
        StripeClient client = StripeClient.builder()
                .setApiKey(key)
                .setApiBase(settings.apiUrl("https://api.stripe.com"))
                .setConnectTimeout(ProviderSettings.CONNECT_MILLIS)
                .setReadTimeout(ProviderSettings.READ_MILLIS)
                .setMaxNetworkRetries(0)
                .build();
        sessions = client.v1().checkout().sessions();
        books = new StripeBooks(client, pace);
    }

    private static SessionCreateParams.PaymentMethodType method(String name) {
        return Stream.of(SessionCreateParams.PaymentMethodType.values())
                .filter(method -> method.getValue().equals(name))
                .findFirst()
                .orElseThrow(
                        () -> new SettingException(
                                "SECKILL_STRIPE_PAYMENT_METHODS must name payment methods of Stripe's Checkout, such as card."));
    }

    @Override
    public ProviderBooks books() {
        return books;
    }

    @Override
    public Pace pace() {
        return pace;
    }

    @Override
    public @Nullable String objection(long amount, String currency) {
        return StripeAmounts.leastAbove(amount, currency)
                .map(least -> "Stripe takes no less than " + least + ".")
                .orElse(books.objection(amount, currency));
    }

    @Override
    public Opening open(Charge charge) {
        String back = returnUrl.apply(charge.orderId());
        SessionCreateParams params = SessionCreateParams.builder()
                .setMode(SessionCreateParams.Mode.PAYMENT)
                .setClientReferenceId(charge.number())
                .setSuccessUrl(back)
                .setCancelUrl(back)
                .putMetadata(ORDER, charge.orderId())
                // Where the account has it on, Stripe would refuse named methods, and an item without a tax code.
                .setManagedPayments(SessionCreateParams.ManagedPayments.builder()
                        .setEnabled(false)
                        .build())
                .addAllPaymentMethodType(methods)
                .setPaymentIntentData(SessionCreateParams.PaymentIntentData.builder()
                        .setDescription(charge.description())
                        .putMetadata(ORDER, charge.orderId())
                        .build())
                .addLineItem(lineItem(charge))
                .build();
        // Stripe keeps even a 500 under its key. A second session does no harm, since only a stored one is ever shown.
        RequestOptions once = once(charge.number() + "-" + charge.failures() / 3);
        return pace.call(() -> {
            try {
                Session session = sessions.create(params, once);
                return new Link(
                        session.getId(),
                        requireNonNull(session.getUrl()),
                        null,
                        null,
                        charge.createdAt().plus(SESSION_LIFE));
            } catch (InvalidRequestException e) {
                return new Refusal(refusal(e));
            }
        });
    }

    private static SessionCreateParams.LineItem lineItem(Charge charge) {
        return SessionCreateParams.LineItem.builder()
                .setQuantity(1L)
                .setPriceData(SessionCreateParams.LineItem.PriceData.builder()
                        .setCurrency(charge.currency().toLowerCase(Locale.ROOT))
                        .setUnitAmount(StripeAmounts.toStripe(charge.amount(), charge.currency()))
                        .setProductData(SessionCreateParams.LineItem.PriceData.ProductData.builder()
                                .setName(charge.description())
                                .build())
                        .build())
                .build();
    }

    @Override
    public boolean close(Opened checkout) {
        return pace.call(() -> {
            try {
                return "expired".equals(sessions.expire(checkout.providerId()).getStatus());
            } catch (InvalidRequestException notOpen) {
                refusal(notOpen);
                return false;
            }
        });
    }

    @Override
    public Progress look(Opened checkout) {
        JsonNode session = ifKnown(pace, () -> retrieve(checkout)).orElse(null);
        if (session == null) {
            return checkout.unknownToProvider(pace.clock());
        }
        if (isPaid(session)) {
            return paid(session, null);
        }
        return switch (session.path("status").asString("")) {
            case "expired" -> Unpaid.CLOSED;
            case "complete" ->
                pace.clock().instant().isAfter(checkout.usableUntil().plus(LONGEST_SETTLING))
                        ? Unpaid.CLOSED
                        : Unpaid.SETTLING;
            default -> Unpaid.OPEN;
        };
    }

    private JsonNode retrieve(Opened checkout) throws StripeException {
        return Json.read(
                sessions.retrieve(checkout.providerId()).getLastResponse().body(), JsonNode.class);
    }

    /** An event has the account's API version, which the SDK's classes may not fit. The fields read here are in all. */
    @Override
    public Notice read(HttpHeaders headers, String body) {
        try {
            Webhook.Signature.verifyHeader(
                    body,
                    requireNonNullElse(headers.getFirst("Stripe-Signature"), ""),
                    webhookSecret,
                    Webhook.DEFAULT_TOLERANCE,
                    pace.clock());
        } catch (SignatureVerificationException | NumberFormatException | IndexOutOfBoundsException e) {
            throw Providers.wrongSignature();
        }
        JsonNode event = Json.read(body, JsonNode.class);
        JsonNode about = event.at("/data/object");
        if (event.hasNonNull("account") || event.path("livemode").asBoolean(false) != live) {
            return new Other();
        }
        return switch (about.path("object").asString("")) {
            case "checkout.session" ->
                isPaid(about)
                        ? paid(
                                about,
                                Instant.ofEpochSecond(event.path("created").asLong(0)))
                        : new Other();
            // The answer to the engine's own call has told of a refund that it has just made.
            case "refund", "dispute", "charge" ->
                about.path("payment_intent").isString()
                                && !(event.path("type").asString("").equals("refund.created")
                                        && about.path("metadata").has(StripeBooks.REFUND_NUMBER))
                        ? new PaymentChanged(about.path("payment_intent").asString(""))
                        : new Other();
            default -> new Other();
        };
    }

    /** A session is complete as soon as the buyer has finished, which may be days before the money comes. */
    private static boolean isPaid(JsonNode session) {
        return session.path("payment_status").asString("").equals("paid")
                && session.path("payment_intent").isString()
                && Fields.isCurrency(currencyOf(session));
    }

    private static Paid paid(JsonNode session, @Nullable Instant paidAt) {
        String currency = currencyOf(session);
        return new Paid(
                session.path("client_reference_id").asString(""),
                session.path("id").asString(""),
                session.path("metadata").path(ORDER).stringValue(null),
                session.path("payment_intent").asString(""),
                StripeAmounts.fromStripe(session.path("amount_total").asLong(0), currency),
                currency,
                paidAt,
                null);
    }

    private static String currencyOf(JsonNode session) {
        return session.path("currency").asString("").toUpperCase(Locale.ROOT);
    }

    /** Empty for what another account has made, such as the sandbox before a change of keys. */
    static <T> Optional<T> ifKnown(Pace pace, Callable<T> request) {
        return pace.call(() -> {
            try {
                return Optional.of(request.call());
            } catch (InvalidRequestException e) {
                if (!"resource_missing".equals(e.getCode())) {
                    throw e;
                }
                return Optional.<T>empty();
            }
        });
    }

    /** The SDK's exception for too many requests is of the same class as a refusal. */
    static String refusal(StripeException e) throws StripeException {
        if (e instanceof RateLimitException || "rate_limit".equals(e.getCode())) {
            throw e;
        }
        return ProviderException.oneLine(String.valueOf(e.getMessage()));
    }

    static RequestOptions once(String key) {
        return RequestOptions.builder().setIdempotencyKey(key).build();
    }
}
