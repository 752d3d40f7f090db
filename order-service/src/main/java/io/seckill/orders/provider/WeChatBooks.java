package io.seckill.orders.provider;

import static java.util.Objects.requireNonNullElse;

import com.wechat.pay.java.core.exception.ServiceException;
import com.wechat.pay.java.core.http.HttpClient;
import com.wechat.pay.java.service.payments.model.Transaction;
import com.wechat.pay.java.service.payments.nativepay.NativePayService;
import com.wechat.pay.java.service.payments.nativepay.model.QueryOrderByIdRequest;
import com.wechat.pay.java.service.refund.RefundService;
import com.wechat.pay.java.service.refund.model.CreateRequest;
import com.wechat.pay.java.service.refund.model.QueryByOutRefundNoRequest;
import com.wechat.pay.java.service.refund.model.Refund;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * WeChat Pay shows a refund only to those who know its number. One that was made in its merchant platform is known from
 * the next day's bill on. It has no disputes that move money.
 */
final class WeChatBooks implements ProviderBooks {
    /** It wants a minute between two refunds of a payment, so an earlier refusal is not the last word. */
    private static final Duration REFUSAL_IS_FINAL = Duration.ofMinutes(2);
    /** It allows only 6 refunds a second that it has to refuse. */
    private static final Duration REST_WITHOUT_BALANCE = Duration.ofMinutes(1);

    private static final NotYet NO_BALANCE = new NotYet("NOT_ENOUGH: the merchant's balance is too low");

    private final WeChatCalls calls;
    private final String merchantId;
    private final NativePayService orders;
    private final RefundService refunds;
    private final WeChatBills bills;
    private volatile Instant noBalanceUntil = Instant.EPOCH;

    WeChatBooks(WeChatCalls calls, HttpClient http, WeChatBills bills, String merchantId) {
        this.calls = calls;
        this.merchantId = merchantId;
        this.orders = new NativePayService.Builder().httpClient(http).build();
        this.refunds = new RefundService.Builder().httpClient(http).build();
        this.bills = bills;
    }

    @Override
    public Optional<Standing> standing(Question question) {
        Taken payment = question.payment();
        Set<String> others = new LinkedHashSet<>();
        if (question.thorough()) {
            Optional<Transaction> order = order(payment);
            if (order.isEmpty()) {
                return Optional.empty();
            }
            if (order.get().getTradeState() == Transaction.TradeStateEnum.REFUND) {
                bills.since(payment.paidAt(), question.askedAt())
                        .forEach(bill -> others.addAll(bill.getOrDefault(payment.reference(), List.of())));
            }
        }
        List<Made> made = new ArrayList<>();
        for (KnownRefund known : question.refunds()) {
            String id = requireNonNullElse(known.providerId(), known.numberOfAttempt());
            boolean sent = known.sentAt() != null || known.providerId() != null;
            boolean toFind = switch (known.stage()) {
                case PENDING -> sent || question.thorough();
                case ENDED -> question.thorough() && known.providerId() == null;
                case SUCCEEDED, MANUAL -> false;
            };
            if (known.stage() != KnownRefund.Stage.MANUAL) {
                others.remove(id);
            }
            if (toFind) {
                find(known.number(), id).ifPresent(made::add);
            }
        }
        // The engine's own earlier attempts are among the others, and have failed.
        others.forEach(id -> find(null, id)
                .filter(found -> !found.hasFailed() || !KnownRefund.isNumberOfAttempt(id))
                .ifPresent(made::add));
        return Optional.of(new Standing(made));
    }

    @Override
    public Set<String> changedSince(Instant time) {
        return bills.outSince(time).stream()
                .flatMap(bill -> bill.entrySet().stream())
                .filter(payment -> !payment.getValue().stream().allMatch(KnownRefund::isNumberOfAttempt))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    private Optional<Transaction> order(Taken payment) {
        QueryOrderByIdRequest request = new QueryOrderByIdRequest();
        request.setMchid(merchantId);
        request.setTransactionId(payment.reference());
        return calls.find(() -> orders.queryOrderById(request), WeChatCalls.NO_SUCH_ORDER);
    }

    private Optional<Made> find(@Nullable String number, String id) {
        QueryByOutRefundNoRequest query = new QueryByOutRefundNoRequest();
        query.setOutRefundNo(id);
        return calls.find(() -> made(number, id, refunds.queryByOutRefundNo(query)), "RESOURCE_NOT_EXISTS");
    }

    @Override
    public RefundAnswer refund(Taken payment, KnownRefund refund) {
        CreateRequest request = WeChatCalls.as(
                CreateRequest.class,
                Map.of(
                        "transaction_id", payment.reference(),
                        "out_refund_no", refund.numberOfAttempt(),
                        "amount", Map.of("refund", refund.amount(), "total", payment.amount(), "currency", "CNY")));
        return calls.now().isBefore(noBalanceUntil)
                ? NO_BALANCE
                : calls.<RefundAnswer>call(
                        () -> made(refund.number(), refund.numberOfAttempt(), refunds.create(request)), this::answer);
    }

    private RefundAnswer answer(ServiceException refused) {
        if ("NOT_ENOUGH".equals(refused.getErrorCode())) {
            noBalanceUntil = calls.now().plus(REST_WITHOUT_BALANCE);
            return NO_BALANCE;
        }
        return new Refused(WeChatCalls.error(refused), REFUSAL_IS_FINAL);
    }

    /** An abnormal one's money has left the merchant, so another attempt would take it twice. */
    private static Made made(@Nullable String number, String id, Refund refund) {
        Made.State state = switch (refund.getStatus()) {
            case SUCCESS -> Made.State.SUCCEEDED;
            case PROCESSING, ABNORMAL -> Made.State.PENDING;
            case CLOSED -> Made.State.FAILED;
        };
        String error = switch (refund.getStatus()) {
            case SUCCESS, PROCESSING -> null;
            case CLOSED -> "WeChat Pay has closed the refund";
            case ABNORMAL -> "ABNORMAL: the buyer's bank has refused it. Settle it in WeChat Pay's merchant platform";
        };
        return new Made(
                number, id, refund.getAmount().getRefund(), state, error, WeChatCalls.time(refund.getCreateTime()));
    }
}
