package io.seckill.rehearsal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.seckill.rehearsal.load.Timeline;
import io.seckill.rehearsal.sale.Watcher;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.databind.json.JsonMapper;

/** Writes a result for the terminal, for programs, and as one HTML file that needs nothing else. */
public record Reports(Result result) {
    public void print(PrintWriter out) {
        out.println();
        result.stepTable()
                .forEach(row -> out.println(row.stream().map("%10s"::formatted).collect(Collectors.joining())));
        out.println();
        result.figures().forEach((name, value) -> out.printf("  %-14s %s%n", name, value));
        out.printf("%n%s%n", result.headline());
        result.remarks().forEach(remark -> out.println("  " + remark.replaceAll("\\p{Cntrl}", " ")));
    }

    public List<Path> write(Path folder) throws IOException {
        return List.of(
                Files.writeString(folder.resolve(result.saleId() + ".html"), html()),
                Files.write(
                        folder.resolve(result.saleId() + ".json"),
                        new JsonMapper().writerWithDefaultPrettyPrinter().writeValueAsBytes(result)));
    }

    private String html() throws IOException {
        try (InputStream template = requireNonNull(Reports.class.getResourceAsStream("/report.html"))) {
            Map<String, String> parts = Map.of(
                    "title",
                    escape(result.saleId()),
                    "subtitle",
                    escape(result.scenario() + " · " + result.startedAt()),
                    "outcome",
                    result.passed() ? "passed" : "failed",
                    "headline",
                    escape(result.headline()),
                    "remarks",
                    result.remarks().stream()
                            .map(remark -> "<li>" + escape(remark) + "</li>")
                            .collect(Collectors.joining()),
                    "figures",
                    result.figures().entrySet().stream()
                            .map(row -> "<div><dt>" + row.getKey() + "</dt><dd>" + row.getValue() + "</dd></div>")
                            .collect(Collectors.joining()),
                    "steps",
                    result.stepTable().stream()
                            .map(row -> "<tr><td>" + String.join("</td><td>", row) + "</td></tr>")
                            .collect(Collectors.joining()),
                    "plots",
                    plots());
            return Pattern.compile("\\{\\{(\\w+)}}")
                    .matcher(new String(template.readAllBytes(), UTF_8))
                    .replaceAll(name -> Matcher.quoteReplacement(requireNonNull(parts.get(name.group(1)))));
        }
    }

    private String plots() {
        List<Timeline.Slice> answered =
                result.load().stream().filter(slice -> slice.latency() != null).toList();
        double seconds = Math.max(
                result.seconds(), result.sale().get(result.sale().size() - 1).second());
        return new Plot<>("Throughput, per second", seconds, result.load(), Timeline.Slice::second)
                        .line("answers", Timeline.Slice::answersPerSecond)
                        .line("winners", Timeline.Slice::winnersPerSecond)
                        .line("to be sent again", Timeline.Slice::undecidedPerSecond)
                        .html()
                + new Plot<>("Latency, ms", seconds, answered, Timeline.Slice::second)
                        .line("p50", slice -> requireNonNull(slice.latency()).p50Millis())
                        .line("p90", slice -> requireNonNull(slice.latency()).p90Millis())
                        .line("p99", slice -> requireNonNull(slice.latency()).p99Millis())
                        .html()
                + new Plot<>("Stock", seconds, result.sale(), Watcher.Sample::second)
                        .line("units on offer", Watcher.Sample::unitsLeft)
                        .html()
                + new Plot<>("Backlog", seconds, result.sale(), Watcher.Sample::second)
                        .line("accepted, and not yet an order", Watcher.Sample::backlog)
                        .html();
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
