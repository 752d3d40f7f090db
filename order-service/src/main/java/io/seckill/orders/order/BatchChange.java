package io.seckill.orders.order;

import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** What the calls of a gateway's batch come to, where each is about one order that awaits payment. */
public record BatchChange(List<Long> seqs, List<CallAnswer> answers) {
    /**
     * Locks the orders, and has {@code answer} look at each call that names one. Any other call is to come alone, as is one
     * that gets no answer, or whose order an earlier call has taken.
     */
    public static BatchChange of(Orders orders, List<Call> calls, BiFunction<Call, Order, Optional<?>> answer) {
        Map<String, Order> unpaid =
                orders.lockAwaitingPayment(calls.stream().map(Call::id).toList());
        List<Long> seqs = new ArrayList<>();
        List<CallAnswer> answers = new ArrayList<>();
        for (Call call : calls) {
            Order order = unpaid.get(call.id());
            Optional<?> body = order == null ? Optional.empty() : answer.apply(call, order);
            if (order != null && body.isPresent()) {
                unpaid.remove(order.id());
                seqs.add(order.seq());
            }
            answers.add(body.map(CallAnswer::ok).orElse(CallAnswer.SEND_ALONE));
        }
        return new BatchChange(seqs, answers);
    }
}
