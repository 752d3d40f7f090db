package io.seckill.rehearsal.draw;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

@Command(
        name = "seckill verify-draw",
        description = "Recomputes a raffle's order from its public routes, and prints it as CSV.",
        footer = {"", "Exits with 0 if the draw holds, 1 if it does not, and 2 if there is none to check."})
public final class VerifyDraw implements Callable<Integer> {
    private static final int REFUTED = 1;
    private static final int NO_VERDICT = 2;
    private static final String QUICKNET =
            "https://api.drand.sh/52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971/public/";

    @Parameters(index = "0", paramLabel = "URL", description = "The shop's gateway.")
    URI url = URI.create("");

    @Parameters(index = "1", paramLabel = "SALE", description = "The raffle's id.")
    String saleId = "";

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private VerifyDraw() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new VerifyDraw())
                .setExitCodeExceptionMapper(failure -> NO_VERDICT)
                .execute(args));
    }

    @Override
    public Integer call() throws InterruptedException {
        if (url.getHost() == null || !url.toString().matches("https?://[^?#@]+")) {
            System.err.println("seckill: URL must look like https://host, not " + url);
            return NO_VERDICT;
        }
        try {
            print(new DrawRoutes(url, saleId).check());
            return 0;
        } catch (DrawRefuted e) {
            System.err.println("FAILED: " + e.getMessage());
            return REFUTED;
        } catch (IOException | JacksonException e) {
            System.err.println("seckill: " + e.getMessage());
            return NO_VERDICT;
        }
    }

    private static void print(PublishedDraw published) {
        Map<String, String> winners = published.winners().stream()
                .collect(Collectors.toMap(
                        PublishedDraw.Entry::entryId, PublishedDraw.Entry::sku, (first, again) -> first));
        PrintWriter out = new PrintWriter(System.out, false, US_ASCII);
        out.println("place,entryId,sku,quantity,wins");
        int place = 0;
        for (PublishedDraw.Entry entry : published.order()) {
            out.println(++place + "," + entry.entryId() + "," + winners.getOrDefault(entry.entryId(), entry.sku()) + ","
                    + entry.quantity() + "," + winners.containsKey(entry.entryId()));
        }
        out.flush();
        System.err.println("PASSED: the seed and the " + published.order().size()
                + " entries match their hashes. The stock serves " + winners.size() + " of them.");
        JsonNode beacon = published.draw().path("beacon");
        JsonNode value = published.draw().path("beaconValue");
        System.err.println(
                switch (beacon.path("source").asString()) {
                    case "DRAND" ->
                        "Compare the beacon's value " + value + " with " + QUICKNET
                                + beacon.path("round").asLong();
                    case "MANUAL" -> "Compare the beacon's value " + value + " with " + beacon.path("description");
                    default -> "It has no beacon, so whoever could read its seed could know the order in advance.";
                });
    }
}
