package io.seckill.orders.order;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Fields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.PessimisticLockingFailureException;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * A gateway's batch, whose calls each name one order. Every step goes through the calls that are still open, and a
 * refusal answers only its own. No call waits for another: one whose order is locked, not stored yet, or taken by an earlier
 * call is handed back. It then comes {@code alone}, as a batch of one, in which the same steps may wait.
 */
public final class OrderBatch<R> {
    public interface Rule<R> {
        /** The answer's body. With null the call stays open, and is handed back unless a later step answers it. */
        @Nullable
        Object answer(Call call, R request, Order order);
    }

    private record Open<R>(int place, Call call, R request) {}

    private final List<Open<R>> open = new ArrayList<>();
    private final Orders orders;
    private final boolean alone;
    private List<CallAnswer> answers;
    private Map<String, Order> found = Map.of();

    public OrderBatch(Orders orders, List<Call> calls, boolean alone, Function<Call, R> parse) {
        this.orders = orders;
        this.alone = alone;
        this.answers = new ArrayList<>(Collections.nCopies(calls.size(), CallAnswer.SEND_ALONE));
        for (int place = 0; place < calls.size(); place++) {
            try {
                open.add(new Open<>(place, calls.get(place), parse.apply(calls.get(place))));
            } catch (ProblemException refused) {
                answers.set(place, CallAnswer.of(refused.problem()));
            }
        }
    }

    /** For a route whose body must be empty. */
    public static Fields noFields(Call call) {
        return Fields.parse(call.bodyBytes()).only();
    }

    public boolean isAlone() {
        return alone;
    }

    /** Finds the open calls' orders, without a lock. */
    public List<Order> read() {
        found = alone ? new HashMap<>() : orders.stored(ids());
        keep(one -> {
            if (alone) {
                found.put(one.call().id(), orders.get(one.call().id()));
            }
            return hasOrder(one.call());
        });
        return List.copyOf(found.values());
    }

    /** For calls that would have to wait. One that has come alone stays. */
    public void handBackUnless(Predicate<Order> isQuick) {
        keep(one -> alone || isQuick.test(requireNonNull(found.get(one.call().id()))));
    }

    /** Runs the step in one transaction, with the open calls' orders locked. If it cannot be stored, they are handed back. */
    public void change(TransactionTemplate transaction, Runnable step) {
        if (alone) {
            // Before the transaction, since it may ask seckill-service.
            read();
        }
        if (open.isEmpty()) {
            return;
        }
        List<CallAnswer> before = new ArrayList<>(answers);
        try {
            transaction.executeWithoutResult(status -> {
                lock();
                step.run();
            });
        } catch (ProblemException | PessimisticLockingFailureException ofSomeCall) {
            if (alone) {
                throw ofSomeCall;
            }
            answers = before;
            open.clear();
        }
    }

    /** An order that awaits its verdict cannot be changed, and may have no row to lock. */
    private void lock() {
        if (alone) {
            found.replaceAll((id, order) -> order.hasVerdict() ? orders.lock(order) : order);
        } else {
            found = orders.lockIfFree(ids());
            Set<String> taken = new HashSet<>();
            keep(one -> hasOrder(one.call()) && taken.add(one.call().id()));
        }
    }

    /** Those of the calls that are still open, as they were last read or locked. */
    public List<Order> orders() {
        return ids().stream().map(id -> requireNonNull(found.get(id))).toList();
    }

    /** The rule may throw its refusal. */
    public void answer(Rule<R> rule) {
        keep(one -> {
            Object body = rule.answer(
                    one.call(),
                    one.request(),
                    requireNonNull(found.get(one.call().id())));
            if (body != null) {
                answers.set(one.place(), CallAnswer.ok(body));
            }
            return body == null;
        });
    }

    public List<CallAnswer> answers() {
        return answers;
    }

    private List<String> ids() {
        return open.stream().map(one -> one.call().id()).toList();
    }

    private boolean hasOrder(Call call) {
        Order order = found.get(call.id());
        if (order != null && call.who() != null) {
            Orders.requireOwn(order, call.who().buyerId());
        }
        return order != null;
    }

    private void keep(Predicate<Open<R>> staysOpen) {
        open.removeIf(one -> {
            try {
                return !staysOpen.test(one);
            } catch (ProblemException refused) {
                answers.set(one.place(), CallAnswer.of(refused.problem()));
                return true;
            }
        });
    }
}
