package io.seckill.rehearsal;

import io.seckill.rehearsal.load.Buyer;
import io.seckill.rehearsal.load.Driver;
import io.seckill.rehearsal.load.Measurements;
import io.seckill.rehearsal.sale.Api;
import io.seckill.rehearsal.sale.RehearsalSale;
import io.seckill.rehearsal.verdict.StoredOrder;
import io.seckill.rehearsal.verdict.Verdict;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.charset.Charset;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "seckill rehearse",
        description = "Runs a test sale under load, reads its orders back, and gives a verdict.",
        sortOptions = false,
        footer = {
            "",
            "Without --url it uses the local stack. If none is running, it starts one (with",
            "the gateway on --port N, if given) and stops it afterwards.",
            "Exits with 0 if the sale was right, 1 on a mismatch, and 2 with no verdict."
        })
public final class Rehearsal implements Callable<Integer> {
    private static final int MISMATCH = 1;
    private static final int NO_VERDICT = 2;
    private static final Duration TOKEN_LIFE = Duration.ofHours(2);

    private final Map<String, String> environment;
    private final PrintWriter out;
    private final PrintWriter err;

    @Option(names = "--units", paramLabel = "N", description = "Units on sale (${DEFAULT-VALUE}).")
    int units = 3_000;

    @Option(names = "--buyers", paramLabel = "N", description = "Buyers, who each ask for one (${DEFAULT-VALUE}).")
    int buyers = 20_000;

    @Option(names = "--connections", paramLabel = "N", description = "Requests at a time (${DEFAULT-VALUE}).")
    int connections = 50;

    @Option(
            names = "--url",
            paramLabel = "URL",
            split = ",",
            description = "A deployment's gateways. Needs SECKILL_ADMIN_KEY and SECKILL_JWT_SECRET in the environment.")
    List<URI> urls = new ArrayList<>();

    @Option(
            names = "--patience",
            paramLabel = "SECONDS",
            description = "How long to repeat a request, and to wait for the orders (${DEFAULT-VALUE}).")
    int patienceSeconds = 60;

    @Option(names = "--check-options", hidden = true)
    boolean checkOptions;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private Rehearsal(Map<String, String> environment, PrintWriter out, PrintWriter err) {
        this.environment = environment;
        this.out = out;
        this.err = err;
    }

    public static void main(String[] args) {
        // Netty would otherwise use sun.misc.Unsafe, which newer JDKs answer with a page of warnings.
        System.setProperty("io.netty.noUnsafe", "true");
        System.setProperty("io.netty.leakDetection.level", "disabled");
        System.exit(run(
                System.getenv(),
                new PrintWriter(System.out, true, Charset.defaultCharset()),
                new PrintWriter(System.err, true, Charset.defaultCharset()),
                args));
    }

    static int run(Map<String, String> environment, PrintWriter out, PrintWriter err, String... args) {
        return new CommandLine(new Rehearsal(environment, out, err))
                .setOut(out)
                .setErr(err)
                .setExitCodeExceptionMapper(failure -> NO_VERDICT)
                .execute(args);
    }

    @Override
    public Integer call() throws InterruptedException {
        try {
            requireRange("--units", units, 10_000_000);
            requireRange("--buyers", buyers, 2_000_000);
            requireRange("--connections", connections, 10_000);
            requireRange("--patience", patienceSeconds, 1_800);
            return checkOptions || rehearse().passed() ? 0 : MISMATCH;
        } catch (RehearsalException e) {
            err.println("seckill: " + e.getMessage());
            return NO_VERDICT;
        }
    }

    private Verdict rehearse() throws InterruptedException {
        List<URI> gateways = gateways();
        Duration patience = Duration.ofSeconds(patienceSeconds);
        Api api = new Api(gateways, secret("SECKILL_ADMIN_KEY"), patience);
        RehearsalSale sale = new RehearsalSale(
                api, "rehearsal-" + UUID.randomUUID().toString().substring(0, 8));
        List<Buyer> crowd = Buyer.crowd(
                sale.id() + "-",
                buyers,
                secret("SECKILL_JWT_SECRET"),
                Instant.now().plus(TOKEN_LIFE));
        sale.create(units);

        err.printf(
                Locale.ROOT,
                "Sale %s: %,d units, %,d buyers, %,d connections%n",
                sale.id(),
                units,
                buyers,
                connections);
        Measurements load;
        try (Progress progress = new Progress(err, buyers, onTerminal())) {
            load = Driver.run(new Driver.Plan(gateways, sale.id(), connections, patience), crowd, progress::step);
        }
        err.println("Reading the orders back");
        List<StoredOrder> orders = sale.settledOrders(load.answers(), patience);

        Verdict verdict = Verdict.of(units, RehearsalSale.LIMIT_PER_BUYER, load.answers(), orders);
        new Report(out).print(verdict, load, buyers);
        return verdict;
    }

    private List<URI> gateways() {
        if (urls.isEmpty()) {
            throw new RehearsalException("--url is missing.");
        }
        for (URI url : urls) {
            if (url.getHost() == null
                    || url.getPort() > 65_535
                    || !url.toString().matches("https?://[^?#@]+")) {
                throw new RehearsalException("--url must look like http://host:port or https://host, not " + url);
            }
        }
        return urls.stream()
                .map(url -> URI.create(url.toString().replaceAll("/+$", "")))
                .toList();
    }

    private String secret(String name) {
        String value = environment.getOrDefault(name, "");
        if (value.isBlank()) {
            throw new RehearsalException(name + " is not set. With --url, it must be in the environment.");
        }
        if (value.chars().anyMatch(Character::isISOControl)) {
            throw new RehearsalException(name + " contains a line break or another control character.");
        }
        return value;
    }

    @SuppressWarnings("SystemConsoleNull") // On 17 and 25, there is a console only on a terminal.
    private static boolean onTerminal() {
        return System.console() != null;
    }

    private static void requireRange(String option, int value, int max) {
        if (value < 1 || value > max) {
            throw new RehearsalException("%s must be from 1 to %s, not %s.".formatted(option, max, value));
        }
    }
}
