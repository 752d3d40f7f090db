package io.seckill.stock.check;

import feign.FeignException;
import io.seckill.common.client.OrderClient;
import io.seckill.common.client.SeckillClient;
import io.seckill.common.plumbing.time.ClockComparison;
import io.seckill.common.warmup.WarmUpStatus;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.Raffle;
import io.seckill.stock.list.BuyerLists;
import io.seckill.stock.raffle.DrandRelay;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.SaleItem;
import io.seckill.stock.sale.SaleView;
import io.seckill.stock.sale.Sales;
import io.seckill.stock.topic.Topic;
import io.seckill.stock.topic.TopicReplication;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** It asks one copy of each service. The gateway adds the state of its own warm-up and clock. */
@RestController
record CheckController(
        Sales sales,
        BuyerLists lists,
        TopicReplication topics,
        DrandRelay relay,
        WarmUpStatus warmUp,
        ClockComparison clocks,
        SeckillClient seckill,
        OrderClient orders) {
    private static final int FAR_BELOW_TIMES = 10;

    record Checks(boolean ready, List<Check> checks) {}

    @GetMapping("/admin/v1/sales/{id}/checks")
    Checks check(@PathVariable String id, @RequestParam WarmUpStatus.State gateway, @RequestParam boolean wrongClock) {
        SaleView view = sales.view(id);
        List<Check> checks = List.of(
                asking(Check.Name.LOADED, () -> loaded(view.sale())),
                asking(Check.Name.WARMED_UP, () -> warmedUp(gateway)),
                asking(Check.Name.CLOCKS, () -> agreeing(wrongClock)),
                replicated(),
                asking(Check.Name.WEBHOOKS_ANSWERING, this::answering),
                Check.Name.PRICES.failedFor(view.items().stream()
                        .filter(item -> FAR_BELOW_TIMES * item.price() < item.listPrice())
                        .map(SaleItem::sku)
                        .toList()),
                asking(Check.Name.PAYABLE, () -> payable(view)),
                audience(view.sale().terms().audience()),
                Check.Name.START.passedIf(
                        sales.clock().instant().isBefore(view.sale().terms().startsAt())));
        checks = Stream.concat(checks.stream(), beacon(view.sale())).toList();
        return new Checks(checks.stream().allMatch(check -> check.status() == Check.Status.PASSED), checks);
    }

    private static Check asking(Check.Name name, Supplier<Check> check) {
        try {
            return check.get();
        } catch (FeignException | ProblemException away) {
            return name.unknown();
        }
    }

    private Check loaded(Sale sale) {
        return Check.Name.LOADED.passedIf(
                sale.phase() != Phase.CLOSED && seckill.balance(sale.id()).version() >= sale.version());
    }

    private Check warmedUp(WarmUpStatus.State gateway) {
        return Check.Name.WARMED_UP.failedFor(Map.of(
                        "gateway",
                        gateway,
                        "seckill",
                        seckill.warmUp().state(),
                        "stock",
                        warmUp.read().state(),
                        "order",
                        orders.warmUp().state())
                .entrySet()
                .stream()
                .filter(service -> service.getValue() != WarmUpStatus.State.WARM)
                .map(Map.Entry::getKey)
                .sorted()
                .toList());
    }

    private Check agreeing(boolean gatewayIsWrong) {
        return Check.Name.CLOCKS.failedFor(Stream.concat(
                        gatewayIsWrong ? Stream.of("gateway") : Stream.empty(),
                        clocks.wrongClocks(seckill::clocks, orders::clocks).stream())
                .toList());
    }

    private Check replicated() {
        List<Topic> known = topics.topics();
        return known.isEmpty()
                ? Check.Name.TOPICS_REPLICATED.unknown()
                : Check.Name.TOPICS_REPLICATED.failedFor(
                        known.stream().filter(Topic::atRisk).map(Topic::name).toList());
    }

    private Check answering() {
        return Check.Name.WEBHOOKS_ANSWERING.failedFor(orders.webhooks().stream()
                .filter(webhook -> webhook.fault() != null)
                .map(webhook -> webhook.url() + " (" + webhook.fault() + ")")
                .toList());
    }

    /** Only a draw that still needs drand is a reason to ask another host. */
    private Stream<Check> beacon(Sale sale) {
        return sale.raffle().stream()
                .filter(raffle -> raffle.beacon().source() == Raffle.Source.DRAND && raffle.beaconValue() == null)
                .map(raffle -> Check.Name.BEACON.failedFor(relay.answers() ? List.of() : List.of("SECKILL_DRAND_URL")));
    }

    /** 0 if it is free. */
    private static long leastDue(SaleItem item, Sale sale) {
        return item.prices()
                .map(price -> price + sale.terms().shippingFee())
                .filter(due -> due > 0)
                .min()
                .orElse(0);
    }

    /** An order of one unit is the least that a buyer can owe. A test sale reaches no provider. */
    private Check payable(SaleView view) {
        Sale sale = view.sale();
        List<SaleItem> priced = view.items().stream()
                .filter(item -> !sale.terms().test() && leastDue(item, sale) > 0)
                .toList();
        List<String> objections = priced.isEmpty()
                ? List.of()
                : orders.objections(
                        sale.terms().currency(),
                        priced.stream().map(item -> leastDue(item, sale)).toList());
        return Check.Name.PAYABLE.failedFor(IntStream.range(0, priced.size())
                .filter(n -> !objections.get(n).isEmpty())
                .mapToObj(n -> priced.get(n).sku() + " (" + objections.get(n) + ")")
                .toList());
    }

    private Check audience(@Nullable String name) {
        return Check.Name.AUDIENCE.failedFor(Stream.ofNullable(name)
                .filter(list -> list.equals(ListProgress.BLOCKED) || !lists.isUsable(list))
                .toList());
    }
}
