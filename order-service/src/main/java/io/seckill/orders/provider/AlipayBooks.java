package io.seckill.orders.provider;

import static java.util.Objects.requireNonNullElse;

import com.alipay.api.domain.TradeItemResult;
import com.alipay.api.request.AlipayDataBillSellQueryRequest;
import com.alipay.api.request.AlipayTradeFastpayRefundQueryRequest;
import com.alipay.api.request.AlipayTradeRefundRequest;
import com.alipay.api.response.AlipayDataBillSellQueryResponse;
import com.alipay.api.response.AlipayTradeRefundResponse;
import io.seckill.common.wire.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.springframework.util.StringUtils;

/**
 * Alipay lists no refunds, and only says how much has gone back in all. That never falls, so what the known refunds do
 * not explain is one that somebody has made in its dashboard. It has no disputes that move money.
 */
record AlipayBooks(AlipayCalls calls) implements ProviderBooks {
    /** A query that comes sooner can miss a refund. */
    private static final Duration REFUND_SHOWS = Duration.ofSeconds(10);
    /** Trades are found by when they began, in a span of up to 31 days. */
    private static final Duration AROUND_THE_PAYMENT = Duration.ofDays(15);

    /** The total is read first, so a refund that succeeds in between is not taken for somebody else's. */
    @Override
    public Optional<Standing> standing(Question question) {
        if (!question.thorough()) {
            return Optional.of(new Standing(List.of()));
        }
        Taken payment = question.payment();
        return calls.trade("trade_no", payment.reference()).map(trade -> {
            OptionalLong total =
                    AlipayCalls.isAllBack(trade) ? OptionalLong.of(payment.amount()) : refundedByTheBill(payment);
            return new Standing(
                    explain(Math.max(question.refundedAtLeast(), total.orElse(0)), payment, question.refunds()),
                    List.of(),
                    total.isPresent() ? null : "The Alipay app may not call alipay.data.bill.sell.query");
        });
    }

    /** Empty for an app that has not signed up for this call. */
    private OptionalLong refundedByTheBill(Taken payment) {
        AlipayDataBillSellQueryRequest request = new AlipayDataBillSellQueryRequest();
        request.setBizContent(Json.text(Map.of(
                "alipay_order_no", payment.reference(),
                "start_time", Alipay.BEIJING_TIME.format(payment.paidAt().minus(AROUND_THE_PAYMENT)),
                "end_time", Alipay.BEIJING_TIME.format(payment.paidAt().plusSeconds(1)))));
        AlipayDataBillSellQueryResponse bill =
                calls.call(request, Set.of(AlipayCalls.BUSINESS_FAILED, AlipayCalls.NO_PERMISSION));
        if (!AlipayCalls.succeeded(bill)) {
            return OptionalLong.empty();
        }
        return OptionalLong.of(requireNonNullElse(bill.getDetailList(), List.<TradeItemResult>of()).stream()
                .filter(trade -> payment.reference().equals(trade.getAlipayOrderNo())
                        && StringUtils.hasText(trade.getRefundAmount()))
                .mapToLong(trade -> Math.abs(AlipayCalls.fen(trade.getRefundAmount())))
                .max()
                .orElse(0));
    }

    private List<Made> explain(long total, Taken payment, List<KnownRefund> known) {
        List<Made> refunds = new ArrayList<>();
        long leastInDoubt = Long.MAX_VALUE;
        long explained = 0;
        for (KnownRefund refund : known) {
            Instant showsBy =
                    refund.sentAt() == null ? Instant.MIN : refund.sentAt().plus(REFUND_SHOWS);
            boolean recent = calls.pace().clock().instant().isBefore(showsBy);
            if (refund.stage() == KnownRefund.Stage.MANUAL) {
                continue;
            }
            if (refund.stage() == KnownRefund.Stage.SUCCEEDED) {
                explained += refund.amount();
            } else if (total > 0 && hasSucceeded(payment, refund)) {
                refunds.add(succeeded(refund));
                explained += refund.amount();
            } else if (recent) {
                leastInDoubt = Math.min(leastInDoubt, refund.amount());
            }
        }
        long others = total - explained;
        if (others >= leastInDoubt) {
            throw new ProviderException("Alipay does not show yet whether it has made the last refund");
        }
        if (others > 0) {
            refunds.add(new Made(null, "up-to-" + AlipayCalls.yuan(total), others, Made.State.SUCCEEDED, null, null));
        }
        return refunds;
    }

    /** Only {@code fund_change} says that money has moved, and a repeat lacks it. */
    @Override
    public RefundAnswer refund(Taken payment, KnownRefund refund) {
        AlipayTradeRefundRequest request = new AlipayTradeRefundRequest();
        request.setBizContent(Json.text(Map.of(
                "trade_no", payment.reference(),
                "out_request_no", numberOf(refund),
                "refund_amount", AlipayCalls.yuan(refund.amount()))));
        AlipayTradeRefundResponse answer = calls.call(request);
        if ("Y".equals(answer.getFundChange()) || hasSucceeded(payment, refund)) {
            return succeeded(refund);
        }
        if (AlipayCalls.succeeded(answer)) {
            return new NotYet(null);
        }
        return "ACQ.SELLER_BALANCE_NOT_ENOUGH".equals(answer.getSubCode())
                ? new NotYet(AlipayCalls.error(answer))
                : new Refused(AlipayCalls.error(answer), REFUND_SHOWS);
    }

    private boolean hasSucceeded(Taken payment, KnownRefund refund) {
        AlipayTradeFastpayRefundQueryRequest query = new AlipayTradeFastpayRefundQueryRequest();
        query.setBizContent(Json.text(Map.of("trade_no", payment.reference(), "out_request_no", numberOf(refund))));
        return "REFUND_SUCCESS".equals(calls.call(query).getRefundStatus());
    }

    private static Made succeeded(KnownRefund refund) {
        return new Made(refund.number(), numberOf(refund), refund.amount(), Made.State.SUCCEEDED, null, null);
    }

    /** Every attempt has the same number, which Alipay ties to its amount. */
    private static String numberOf(KnownRefund refund) {
        return refund.cut() ? refund.number() + "_" + refund.amount() : refund.number();
    }
}
