package io.seckill.orders.order;

import feign.FeignException;
import io.seckill.common.client.SeckillClient;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.event.Release;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Ids;
import java.time.Clock;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Finds orders, and is the one way to change one after its verdict. */
@Component
public class Orders {
    private final OrderMapper orders;
    private final SeckillClient seckill;
    private final Clock clock;
    private final OrderCounts counts;

    Orders(OrderMapper orders, SeckillClient seckill, Clock clock, OrderCounts counts) {
        this.counts = counts;
        this.orders = orders;
        this.seckill = seckill;
        this.clock = clock;
    }

    /** An order that is still on its way through Kafka is read from Redis, so that a winner is never told 404. */
    public Order get(String id) {
        if (!Ids.isOrderId(id)) {
            throw unknown(id);
        }
        try {
            // A sale that closes between the two questions has just stored the order and freed its keys in Redis.
            return orders.find(id)
                    .or(() -> seckill.reserved(id).map(Order::reserved))
                    .or(() -> orders.find(id))
                    .orElseThrow(() -> unknown(id));
        } catch (FeignException e) {
            throw Code.UNAVAILABLE.exception(
                    "The order is not stored yet, and seckill-service cannot say whether it exists. Ask again.");
        }
    }

    /** Those of the orders that MySQL has, by id. */
    public Map<String, Order> stored(Collection<String> ids) {
        return byId(ids.isEmpty() ? List.of() : orders.findAll(Literal.list(ids)));
    }

    /** The same, locked, without those that another has locked. So a batch cannot deadlock or be held up. */
    @Transactional(propagation = Propagation.MANDATORY)
    public Map<String, Order> lockIfFree(Collection<String> ids) {
        return byId(orders.lockFree(Literal.list(ids)));
    }

    private static Map<String, Order> byId(List<Order> found) {
        return found.stream().collect(Collectors.toMap(Order::id, order -> order, (one, other) -> one, HashMap::new));
    }

    /** Another buyer's order is as good as none. */
    static Order requireOwn(Order order, String buyerId) {
        if (!order.buyerId().equals(buyerId)) {
            throw unknown(order.id());
        }
        return order;
    }

    /** The order as it is now, and as it stays until the caller's transaction ends. */
    @Transactional(propagation = Propagation.MANDATORY)
    public Order lock(Order seen) {
        requireVerdict(seen);
        return orders.lock(seen.seq());
    }

    /** For what an order's status does not allow, such as "cannot be paid". */
    public static ProblemException conflict(Order order, String consequence) {
        return Code.CONFLICT
                .problem("The order is " + order.status() + ", so it " + consequence + ".")
                .with("orderStatus", order.status().name())
                .exception();
    }

    public static void requireVerdict(Order order) {
        if (!order.hasVerdict()) {
            throw Code.UNAVAILABLE.exception(
                    "The order still waits for the ledger's verdict. Send the same request again.");
        }
    }

    @Transactional(propagation = Propagation.MANDATORY)
    public void change(Order locked, Transition transition, @Nullable String paymentReference) {
        changeAll(List.of(locked.seq()), transition, paymentReference);
    }

    /** One guarded update of rows that the caller has locked, with their rows in the outboxes. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void changeAll(List<Long> seqs, Transition transition, @Nullable String paymentReference) {
        if (!seqs.isEmpty()) {
            move(seqs, transition);
            announce(seqs, transition.event, paymentReference);
        }
    }

    /** The same for orders whose payments have just been stored. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void payAll(List<Long> seqs, List<String> paymentReferences) {
        move(seqs, Transition.PAY);
        announcePayments(paymentReferences, EventType.PAID);
    }

    private void move(List<Long> seqs, Transition transition) {
        Literal which = Literal.list(seqs);
        int changed = orders.change(
                which,
                Literal.of(transition.from),
                Literal.of(transition.to),
                Literal.of(transition.restocks),
                Literal.of(transition.voids));
        if (changed != seqs.size()) {
            throw new IllegalStateException(transition + " met an order that is not " + transition.from);
        }
        if (transition.to != transition.from) {
            counts.addOnCommit(transition.to, seqs.size());
        }
        Release.Reason release = Transition.releaseOf(transition.to, transition.restocks, transition.voids);
        if (release != null) {
            orders.release(which, Literal.of(release));
        }
    }

    /** The locked orders' statuses stay, and the shop is told that it owes a payment of each back. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void announceRefundsDue(List<Long> seqs, List<String> paymentReferences) {
        orders.advanceVersions(Literal.list(seqs));
        announcePayments(paymentReferences, EventType.REFUND_DUE);
    }

    private void announce(List<Long> seqs, EventType type, @Nullable String paymentReference) {
        orders.announce(
                Literal.list(seqs), Literal.of(type), Literal.of(paymentReference), Literal.of(clock.instant()));
    }

    private void announcePayments(List<String> references, EventType type) {
        orders.announcePayments(Literal.list(references), Literal.of(type), Literal.of(clock.instant()));
    }

    /** Moves the deadlines of locked orders that await payment. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void extendAll(List<Long> seqs, int seconds) {
        orders.extend(Literal.list(seqs), seconds);
        announce(seqs, EventType.EXTENDED, null);
    }

    /** Tells the shop of a change that leaves the locked order's status as it is. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void announce(Order locked, EventType type, @Nullable String paymentReference) {
        announceAll(List.of(locked.seq()), type, paymentReference);
    }

    @Transactional(propagation = Propagation.MANDATORY)
    public void announceAll(List<Long> seqs, EventType type, @Nullable String paymentReference) {
        orders.advanceVersions(Literal.list(seqs));
        announce(seqs, type, paymentReference);
    }

    @Transactional(propagation = Propagation.MANDATORY)
    public void setRefunded(Order locked, long refunded) {
        orders.setRefunded(locked.seq(), refunded);
    }

    /** An order whose buyer was erased stays without one, also in a recovery. */
    public void setAddresses(List<NewAddress> addresses) {
        orders.setAddresses(
                Literal.list(addresses.stream().map(NewAddress::orderId).toList()),
                Literal.cases(addresses, NewAddress::orderId, NewAddress::json),
                Literal.cases(addresses, NewAddress::orderId, NewAddress::network));
    }

    private static ProblemException unknown(String id) {
        return Code.NOT_FOUND.exception("There is no order '" + id + "'.");
    }
}
