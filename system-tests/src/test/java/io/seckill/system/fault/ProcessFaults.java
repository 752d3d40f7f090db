package io.seckill.system.fault;

import static org.awaitility.Awaitility.await;

import io.seckill.system.drill.Checker;
import io.seckill.system.provider.StandIns;
import io.seckill.system.stack.Stack;
import java.util.List;
import java.util.stream.Stream;

/** Processes that die, freeze or restart. */
final class ProcessFaults {
    private static final List<String> SERVICES = List.of("gateway", "seckill", "stock", "order");

    private ProcessFaults() {}

    static List<Fault> kills() {
        // Redis writes its log before it answers, unless the disk is slow.
        return Stream.concat(SERVICES.stream(), Stream.of("redis", "kafka", "mysql"))
                .map(part -> new Fault(
                        "kill -9 " + part,
                        part.equals("redis") ? Checker.Loss.ROLLBACK : Checker.Loss.NONE,
                        drill -> drill.stack.without(List.of(part), () -> {})))
                .toList();
    }

    static Fault killAll() {
        return new Fault(
                "kill -9 everything",
                Checker.Loss.ROLLBACK,
                drill -> drill.stack.without(
                        List.of("gateway", "seckill", "stock", "order", "redis", "kafka", "mysql"), () -> {}));
    }

    static Fault away(String server, int seconds) {
        return new Fault(
                server + " away for " + seconds + " s",
                Checker.Loss.NONE,
                drill -> drill.stack.without(List.of(server), () -> Drill.lastFor(seconds)));
    }

    static Fault rollingRestart() {
        return new Fault("rolling restart", Checker.Loss.NONE, drill -> {
            for (String copy : List.of("-1", "-2")) {
                for (String service : SERVICES) {
                    restart(drill, service + copy);
                }
            }
        });
    }

    static List<Fault> crashes() {
        return List.of(
                crash("purchase: in Redis, not sent", "seckill", "engine.outbox.PurchasePublisher#publish"),
                crash("purchase: sent, not answered", "seckill", "engine.outbox.OutboxPublisher#acknowledged"),
                crash("purchase: reservation written, not committed", "stock", "stock.ledger.Ledger#provesRedisWrong"),
                crash(
                        "purchase: reservation committed, verdict not sent",
                        "stock",
                        "common.wire.event.Purchase#eventKey"),
                crash("purchase: order not stored", "order", "orders.placement.Placements#store"),
                crash("return: order changed, not sent", "order", "common.wire.event.Release#eventKey"),
                crash("return: sent, still in the outbox", "order", "orders.release.ReleaseMapper$Pending#seq"),
                crash("return: not in the ledger", "stock", "stock.ledger.Releases#apply"),
                crash("return: in the ledger, not in Redis", "seckill", "engine.sync.SaleUpdates#release"),
                crash("void: stored, not carried out", "stock", "stock.correction.VoidWorker#step"),
                crash("void: order changed, not committed", "order", "orders.payment.Payments#oweBack"),
                crash("extension: begun, not finished", "order", "orders.order.Orders#extendAll"),
                crash("transfer: given, not received", "seckill", "engine.shard.Transfer#id"),
                crash("transfer: received, not settled", "seckill", "engine.shard.Transfers#settle"),
                crash("rebuild: numbered, not stamped", "seckill", "engine.rebuild.GenerationLoad#stamp"),
                crash("rebuild: stamped, outbox not flushed", "seckill", "engine.outbox.OutboxPublisher#flush"),
                crash("rebuild: snapshot taken, nothing loaded", "seckill", "engine.rebuild.GenerationLoad#rules"),
                crash("rebuild: half loaded", "seckill", "engine.rebuild.GenerationLoad#reservations"),
                crash("rebuild: open in MySQL, not in Redis", "seckill", "engine.rebuild.GenerationLoad#open"));
    }

    /** For a sale with a waiting line. */
    static List<Fault> crashesInALine() {
        return List.of(
                crash("line: checked, not admitted", "seckill", "engine.line.AdvanceScript$Checked#barred"),
                crash("line: ticket in Redis, not sent", "seckill", "engine.outbox.TicketPublisher#publish"),
                crash("line: ticket not in the ledger", "stock", "stock.ledger.Tickets#store"),
                crash("rebuild: purchases loaded, tickets not", "seckill", "engine.rebuild.GenerationLoad#tickets"));
    }

    /** For a drill with a campaign and a raffle. */
    static List<Fault> inACampaign() {
        return List.of(
                crash("raffle: entries stored, not sealed", "stock", "stock.raffle.Draws#publish"),
                crash("raffle: sealed, not drawn", "stock", "stock.raffle.DrawValues#of"),
                crash("raffle: drawn, not served", "seckill", "engine.raffle.RaffleSync#rankPage"),
                crash("raffle: ranked, being served", "seckill", "engine.line.AdvanceScript$Checked#barred"),
                crash("move of unsold units: taken out, not put in", "stock", "stock.unsold.UnsoldUnits#offer"),
                crash("campaign: a closed sale half counted", "seckill", "engine.rebuild.CampaignCountsScript#finish"),
                new Fault("a raffle frozen before its sealing, past its claim", Checker.Loss.NONE, drill -> {
                    try (Breakpoint breakpoint = new Breakpoint(drill.stack, "stock", "stock.raffle.Draws#publish")) {
                        drill.campaign.turn();
                        drill.stack.frozen(breakpoint.awaitHit(), drill.campaign::awaitDraw);
                    }
                }));
    }

    /** For a drill in which a crowd pays at the providers. */
    static List<Fault> atProviders() {
        return List.of(
                crash("checkout: stored, provider not called", "order", "orders.checkout.CheckoutCalls#open"),
                crash("checkout: open at the provider, not stored", "order", "orders.checkout.Checkouts#opened"),
                crash("checkout: closed at the provider, not stored", "order", "orders.checkout.CheckoutCalls#closed"),
                crash("notice: verified, not stored", "order", "orders.checkout.NoticeController#use"),
                crash("payment: written, not committed", "order", "orders.checkout.Checkouts#markPaid"),
                crash("refund: written, not committed", "order", "orders.payment.AccountWrites#flush"),
                crash("refund: stored, provider not called", "order", "orders.payment.RefundCalls#call"),
                crash("refund: made at the provider, not stored", "order", "orders.payment.RefundCalls#store"),
                crash(
                        "reconciliation: answered, not finished",
                        "order",
                        "orders.reconciliation.Reconciliations#finish"),
                new Fault("the providers away for 20 s", Checker.Loss.NONE, drill -> {
                    StandIns.ALL.forEach(provider -> provider.away = true);
                    Drill.lastFor(20);
                    StandIns.ALL.forEach(provider -> provider.away = false);
                }));
    }

    /** Such a fault has to be in place before the steps that it strikes begin. */
    static boolean setsOffTheCampaign(Fault fault) {
        return fault.name().matches(".*(raffle|unsold|campaign).*");
    }

    /** The dead copy comes back only after the other has carried on without it. */
    private static Fault crash(String step, String service, String place) {
        return new Fault("crash in a " + step, Checker.Loss.NONE, drill -> {
            try (Breakpoint breakpoint = new Breakpoint(drill.stack, service, place)) {
                if (step.startsWith("rebuild")) {
                    rebuild(drill);
                } else if (drill.campaign != null) {
                    drill.campaign.turn();
                }
                drill.stack.without(List.of(breakpoint.awaitHit()), drill::sellOn);
            }
        });
    }

    static List<Fault> freezes() {
        return List.of(
                new Fault("a rebuild frozen past its lock", Checker.Loss.NONE, drill -> {
                    long before = drill.generation();
                    try (Breakpoint breakpoint =
                            new Breakpoint(drill.stack, "seckill", "engine.rebuild.GenerationLoad#reservations")) {
                        rebuild(drill);
                        drill.stack.frozen(breakpoint.awaitHit(), () -> {
                            await().atMost(Stack.PATIENCE).until(() -> drill.generation() > before + 1);
                            drill.sellOn();
                        });
                    }
                }),
                freeze("gateway", 4, "its leases"),
                freeze("stock", 9, "its Kafka session"),
                freeze("order", 9, "its Kafka session"));
    }

    private static Fault freeze(String service, int seconds, String what) {
        return new Fault(
                service + " frozen past " + what,
                Checker.Loss.NONE,
                drill -> drill.stack.frozen(drill.anyCopyOf(service), () -> Drill.lastFor(seconds)));
    }

    private static void rebuild(Drill drill) {
        drill.stack.api.change("/sales/" + drill.shoppers.sale + "/rebuild", "");
    }

    private static void restart(Drill drill, String copy) {
        drill.stack.launcher.run("stop", copy);
        drill.stack.launcher.run("start", copy);
    }
}
