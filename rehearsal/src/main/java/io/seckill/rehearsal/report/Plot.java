package io.seckill.rehearsal.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** Lines over time, as SVG, so that the report needs no script and survives mail and print. */
final class Plot<T> {
    private static final int LEFT = 56;
    private static final int TOP = 10;
    private static final int WIDTH = 440;
    private static final int HEIGHT = 180;

    private final String title;
    private final double seconds;
    private final List<T> points;
    private final ToDoubleFunction<T> second;
    private final Map<String, ToDoubleFunction<T>> lines = new LinkedHashMap<>();

    Plot(String title, double seconds, List<T> points, ToDoubleFunction<T> second) {
        this.title = title;
        this.seconds =
                Math.max(seconds, points.stream().mapToDouble(second).max().orElse(1));
        this.points = points;
        this.second = second;
    }

    Plot<T> line(String name, ToDoubleFunction<T> value) {
        lines.put(name, value);
        return this;
    }

    String html() {
        double highest = Math.max(
                4,
                lines.values().stream()
                        .flatMapToDouble(value -> points.stream().mapToDouble(value))
                        .max()
                        .orElse(0));
        double step = step(highest);
        double top = Math.ceil(highest / step) * step;
        StringBuilder svg = new StringBuilder();
        for (int tick = 0; tick * step <= top; tick++) {
            double y = y(tick * step / top);
            svg.append(format(
                    "<path class='grid' d='M%d %.1fh%d'/><text x='%d' y='%.1f' text-anchor='end'>%,.0f</text>",
                    LEFT, y, WIDTH, LEFT - 6, y + 4, tick * step));
        }
        for (int tick = 0; tick * step(seconds) <= seconds; tick++) {
            double at = tick * step(seconds);
            svg.append(format(
                    seconds < 3
                            ? "<text x='%.1f' y='%d' text-anchor='middle'>%.1f s</text>"
                            : "<text x='%.1f' y='%d' text-anchor='middle'>%.0f s</text>",
                    x(at),
                    TOP + HEIGHT + 18,
                    at));
        }
        StringBuilder legend = new StringBuilder();
        int number = 0;
        for (Map.Entry<String, ToDoubleFunction<T>> line : lines.entrySet()) {
            legend.append(format("<span class='line%d'>%s</span>", ++number, line.getKey()));
            svg.append(format(
                    "<polyline class='line%d' points='%s'/>",
                    number,
                    points.stream()
                            .map(point -> format(
                                    "%.1f,%.1f",
                                    x(second.applyAsDouble(point)),
                                    y(line.getValue().applyAsDouble(point) / top)))
                            .collect(Collectors.joining(" "))));
        }
        return format(
                "<figure><figcaption><b>%s</b>%s</figcaption><svg viewBox='0 0 520 215' role='img' aria-label='%1$s'>%3$s</svg></figure>",
                title, legend, svg);
    }

    private double x(double at) {
        return LEFT + WIDTH * at / seconds;
    }

    private static double y(double share) {
        return TOP + HEIGHT * (1 - share);
    }

    /** A round number that cuts the range into at most six parts. */
    private static double step(double range) {
        double power = Math.pow(10, Math.floor(Math.log10(Math.max(range, 0.6) / 6)));
        return DoubleStream.of(1, 2, 5)
                .map(factor -> factor * power)
                .filter(step -> range / step <= 6)
                .findFirst()
                .orElse(10 * power);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation's library is not a dependency.
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
