package io.seckill.rehearsal;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonIgnore;
import io.seckill.rehearsal.load.Buyer;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The sale to rehearse, and its crowd. The fields are the command's options, and are in the JSON result. */
@JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.ANY)
public final class Scenario {
    private static final int PERCENT = 100;
    private static final int USUAL_TOKEN_SECONDS = 120;
    private static final int MOST_ALTERNATIVES = 5;

    public static final String REDUCED_RATE = "reduced";

    enum Mode {
        INSTANT,
        QUEUE,
        RAFFLE
    }

    enum Tokens {
        HS256,
        ES256
    }

    @Option(
            names = "--mode",
            paramLabel = "MODE",
            description = "instant, queue for a waiting line, or raffle (instant).")
    Mode mode = Mode.INSTANT;

    @Option(names = "--join-first", description = "In a line, admit nobody until everyone has joined.")
    boolean joinFirst;

    @Option(
            names = "--visitors",
            description =
                    "In a line, make every call of a visitor's page, with a challenge and an address. It includes --join-first.")
    boolean visitors;

    @Option(
            names = "--tokens",
            paramLabel = "KIND",
            description = "How the buyers' JWTs are signed: hs256 or es256 (hs256).")
    Tokens tokens = Tokens.HS256;

    @Option(names = "--units", paramLabel = "N", description = "Units on sale (${DEFAULT-VALUE}).")
    int units = 3_000;

    @Option(names = "--buyers", paramLabel = "N", description = "Buyers, who each ask for one (${DEFAULT-VALUE}).")
    int buyers = 20_000;

    @Option(
            names = "--sizes",
            paramLabel = "N",
            description = "Items that share the units and the buyers (${DEFAULT-VALUE}).")
    int sizes = 1;

    @Option(
            names = "--alternatives",
            paramLabel = "N",
            description = "Further sizes that each buyer of a line or a raffle would take (${DEFAULT-VALUE}).")
    int alternatives;

    @Option(
            names = "--rates",
            description = "Give each size a full and a reduced rate, which half of the buyers ask for.")
    boolean rates;

    @Option(names = "--shards", paramLabel = "N", description = "Redis shards of an instant sale (${DEFAULT-VALUE}).")
    int shards = 1;

    @Option(
            names = "--retry",
            paramLabel = "PERCENT",
            description = "Buyers who send their purchase twice (${DEFAULT-VALUE}).")
    int retryPercent;

    @Option(names = "--pay", paramLabel = "PERCENT", description = "Winners who pay (${DEFAULT-VALUE}).")
    int payPercent;

    @Option(
            names = "--walk-away",
            paramLabel = "PERCENT",
            description = "Winners who cancel, or in a line let their token run out (${DEFAULT-VALUE}).")
    int walkAwayPercent;

    @Option(
            names = "--rate",
            paramLabel = "N",
            description =
                    "Buyers who arrive each second, however slow the answers. Without it, each connection takes the next buyer when it is free.")
    int rate;

    @Option(names = "--connections", paramLabel = "N", description = "Requests at a time (50; with --rate 2000).")
    @Nullable
    Integer connections;

    /** Throws if an option is out of range. */
    void check() {
        requireRange("--units", units, 1, 10_000_000);
        requireRange("--buyers", buyers, 1, 2_000_000);
        requireRange("--sizes", sizes, 1, Math.min(200, units));
        requireRange("--alternatives", alternatives, 0, hasLine() ? Math.min(MOST_ALTERNATIVES, sizes - 1) : 0);
        requireRange("--shards", shards, 1, hasLine() ? 1 : 64);
        requireRange("--retry", retryPercent, 0, PERCENT);
        requireRange("--pay", payPercent, 0, PERCENT);
        requireRange("--walk-away", walkAwayPercent, 0, PERCENT - payPercent);
        requireRange("--rate", rate, 0, 1_000_000);
        requireRange("--connections", connections(), 1, 10_000);
        if (joinFirst && !hasLine()) {
            throw new RehearsalException("--join-first needs --mode queue.");
        }
        if (visitors && mode != Mode.QUEUE) {
            throw new RehearsalException("--visitors needs --mode queue.");
        }
        if (isRaffle() && retryPercent + walkAwayPercent > 0) {
            throw new RehearsalException(
                    "--retry and --walk-away do not go with --mode raffle, whose winners are checked against the draw.");
        }
        connections = connections();
    }

    static void requireRange(String option, int value, int min, int max) {
        if (value < min || value > max) {
            throw new RehearsalException("%s must be from %s to %s, not %s.".formatted(option, min, max, value));
        }
    }

    public boolean hasLine() {
        return mode != Mode.INSTANT;
    }

    @JsonIgnore
    public boolean isRaffle() {
        return mode == Mode.RAFFLE;
    }

    /** As the API writes it. */
    public String modeName() {
        return mode.name();
    }

    public boolean hasRates() {
        return rates;
    }

    public boolean joinsFirst() {
        return joinFirst || visitors || isRaffle();
    }

    public boolean hasVisitors() {
        return visitors;
    }

    public boolean hasEs256Tokens() {
        return tokens == Tokens.ES256;
    }

    /** Where all are admitted at once, the last needs time to get their turn on a connection. */
    public Duration tokenLife() {
        return Duration.ofSeconds(Math.min(3_600, visitors ? USUAL_TOKEN_SECONDS : 15 + (joinFirst ? units / 200 : 0)));
    }

    public int units() {
        return units;
    }

    public int buyers() {
        return buyers;
    }

    public int shards() {
        return shards;
    }

    /** 0 in a closed loop. */
    public int rate() {
        return rate;
    }

    public int connections() {
        return requireNonNullElse(connections, rate == 0 ? 50 : 2_000);
    }

    /** The units by SKU. */
    public Map<String, Integer> stock() {
        Map<String, Integer> stock = new LinkedHashMap<>();
        for (int size = 0; size < sizes; size++) {
            stock.put(sku(size), units / sizes + (size < units % sizes ? 1 : 0));
        }
        return stock;
    }

    /** What the buyer with this number wants and does. It is the same in every run. */
    public Buyer cast(int number, String id, String token) {
        SplittableRandom random = new SplittableRandom(number);
        int fate = random.nextInt(PERCENT);
        return new Buyer(
                id,
                token,
                IntStream.rangeClosed(0, alternatives)
                        .mapToObj(n -> sku((number + n) % sizes))
                        .toList(),
                rates && number / sizes % 2 == 1 ? REDUCED_RATE : null,
                random.nextInt(PERCENT) < retryPercent,
                fate < payPercent
                        ? Buyer.Habit.PAYS
                        : fate < payPercent + walkAwayPercent ? Buyer.Habit.WALKS_AWAY : Buyer.Habit.KEEPS);
    }

    private static String sku(int size) {
        return "seckill-rehearsal-" + (size + 1);
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%,d units in %d size(s), %,d %s%s, %,d connections%s",
                units,
                sizes,
                buyers,
                visitors ? "visitors" : "buyers",
                (hasEs256Tokens() ? " with ES256 tokens" : "")
                        + (isRaffle() ? " in a raffle" : hasLine() ? " in a line" : ""),
                connections(),
                rate == 0 ? "" : ", " + rate + " arrivals a second");
    }
}
