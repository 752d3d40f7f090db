package io.seckill.orders.lookup;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.orders.order.Order;
import io.seckill.orders.payment.OwnOrder;
import io.seckill.orders.payment.OwnOrders;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Lists buyers' own orders. Those in a batch who ask alike share one query, and long lists are handed back. */
@RestController
record OrderListController(LookupMapper lists, OwnOrders forBuyers) {
    static final int MOST_ORDERS_PER_BATCH = 1_000;

    @PostMapping("/internal/v1/order-lists")
    List<CallAnswer> orderLists(@RequestBody List<Call> calls, @RequestParam(defaultValue = "false") boolean alone) {
        List<CallAnswer> answers = new ArrayList<>(Collections.nCopies(calls.size(), CallAnswer.SEND_ALONE));
        Map<Map<String, List<String>>, Map<String, Integer>> placesByQuery = new HashMap<>();
        for (int place = 0; place < calls.size(); place++) {
            Call call = calls.get(place);
            placesByQuery
                    .computeIfAbsent(call.parameters(), first -> new HashMap<>())
                    .putIfAbsent(call.buyer().buyerId(), place);
        }
        int room = MOST_ORDERS_PER_BATCH;
        for (var alike : placesByQuery.entrySet()) {
            Map<String, Integer> placeOfBuyer = alike.getValue();
            try {
                ListQuery query = new ListQuery(alike.getKey(), "saleId", "status");
                List<Order> orders = alone
                        ? lists.page(
                                OrderFilter.of(query, calls.get(0).buyer().buyerId()),
                                query.afterNumber(),
                                query.rowsToFetch())
                        : lists.ofBuyers(
                                OrderFilter.of(query, null),
                                Literal.list(placeOfBuyer.keySet()),
                                query.afterNumber(),
                                room + 1);
                if (alone || orders.size() <= room) {
                    room -= orders.size();
                    Map<String, List<OwnOrder>> byBuyer = byBuyer(orders);
                    placeOfBuyer.forEach((buyerId, place) -> answers.set(
                            place,
                            CallAnswer.ok(query.page(
                                    byBuyer.getOrDefault(buyerId, List.of()),
                                    own -> own.order().seq()))));
                }
            } catch (ProblemException refused) {
                placeOfBuyer.values().forEach(place -> answers.set(place, CallAnswer.of(refused.problem())));
            }
        }
        return answers;
    }

    /** Each buyer's oldest first. */
    private Map<String, List<OwnOrder>> byBuyer(List<Order> orders) {
        return forBuyers.of(orders).stream()
                .sorted(Comparator.comparing(own -> own.order().seq()))
                .collect(Collectors.groupingBy(own -> own.order().buyerId()));
    }
}
