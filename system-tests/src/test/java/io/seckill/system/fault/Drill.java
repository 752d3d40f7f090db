package io.seckill.system.fault;

import static org.awaitility.Awaitility.await;

import io.seckill.system.drill.CampaignChecker;
import io.seckill.system.drill.CampaignCrowd;
import io.seckill.system.drill.Checker;
import io.seckill.system.drill.Payers;
import io.seckill.system.drill.Shoppers;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Stack;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;

/** One sale under load, the faults that strike it, and the check afterwards. */
final class Drill {
    private static final Path RESULTS = Launcher.ROOT.resolve("system-tests/target/faults.md");
    private static final int PURCHASES_BETWEEN = 30;

    final Stack stack;
    final Shoppers shoppers;
    final Random random;

    /** Null unless the plan has one. */
    CampaignCrowd campaign;

    /** Likewise. */
    Payers payers;

    /** What has to go on until the check is over. */
    final List<AutoCloseable> lasting = new ArrayList<>();

    private Drill(Stack stack, Shoppers shoppers, long seed) {
        this.stack = stack;
        this.shoppers = shoppers;
        this.random = new Random(seed);
    }

    /** One sale of a run. */
    record Plan(int shards, Kind kind, List<Fault> faults) {
        enum Kind {
            INSTANT,
            LINE,
            CAMPAIGN,
            PROVIDERS
        }

        Plan(int shards, boolean withLine, List<Fault> faults) {
            this(shards, withLine ? Kind.LINE : Kind.INSTANT, faults);
        }

        boolean withLine() {
            return kind == Kind.LINE;
        }

        boolean withCampaign() {
            return kind == Kind.CAMPAIGN;
        }

        @Override
        public String toString() {
            return faults.stream().map(Fault::name).collect(Collectors.joining("; ")) + " | "
                    + (kind != Kind.INSTANT
                            ? kind.name().toLowerCase(Locale.ROOT)
                            : shards == 1 ? "1 shard" : shards + " shards");
        }
    }

    static void run(Stack stack, long seed, Plan plan) throws Exception {
        List<Fault> faults = plan.faults();
        Shoppers shoppers = new Shoppers(stack, seed, plan.shards(), plan.withLine());
        Drill drill = new Drill(stack, shoppers, seed);
        try (shoppers) {
            if (plan.withCampaign()) {
                drill.campaign = new CampaignCrowd(
                        stack, seed, plan.shards(), !plan.toString().contains("restored"));
                drill.lasting.add(drill.campaign);
            }
            if (plan.kind() == Plan.Kind.PROVIDERS) {
                drill.payers = new Payers(stack, seed);
                drill.lasting.add(drill.payers);
                drill.payers.awaitMorePayments();
            }
            shoppers.awaitMoreAccepted(2 * PURCHASES_BETWEEN);
            if (plan.withCampaign() && !ProcessFaults.setsOffTheCampaign(faults.get(0))) {
                drill.campaign.turn();
            }
            for (Fault fault : faults) {
                fault.harm().strike(drill);
                drill.sellOn();
            }
            shoppers.finish();
            Checker.Loss loss = faults.stream()
                    .map(Fault::loss)
                    .max(Comparator.naturalOrder())
                    .orElseThrow();
            if (plan.withCampaign()) {
                new CampaignChecker(stack, drill.campaign, loss).check();
            }
            if (drill.payers != null) {
                System.out.printf("%d payments at the providers%n", drill.payers.check());
            }
            long rejected = new Checker(stack, shoppers, loss).check(Shoppers.STOCK);
            String row = "| %s | %d | %d | %d |%n"
                    .formatted(plan, shoppers.history.accepted(), rejected, drill.generation() - 1);
            System.out.print(row);
            Files.writeString(RESULTS, row, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            stack.api.change("/sales/" + shoppers.sale + "/close", "");
        } finally {
            for (AutoCloseable harm : drill.lasting) {
                harm.close();
            }
        }
    }

    void sellOn() {
        shoppers.awaitMoreAccepted(PURCHASES_BETWEEN);
        if (payers != null) {
            payers.awaitMorePayments();
        }
    }

    /** Purchases alone do not show that the databases are in use. */
    void sellAndPayOn() {
        sellOn();
        int before = shoppers.history.payments();
        await().atMost(Stack.PATIENCE).until(() -> shoppers.history.payments() > before);
    }

    long generation() {
        return stack.stockDb.queryForObject("SELECT generation FROM sales WHERE id = ?", Long.class, shoppers.sale);
    }

    String anyCopyOf(String service) {
        return service + "-" + (1 + random.nextInt(2));
    }

    /** How long a fault lasts is part of the fault, and no wait for an outcome. */
    static void lastFor(int seconds) {
        await().pollDelay(Duration.ofSeconds(seconds))
                .atMost(Duration.ofSeconds(seconds).plus(Stack.PATIENCE))
                .until(() -> true);
    }
}
