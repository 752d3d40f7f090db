package io.seckill.common.wire.rate;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/**
 * The units of an order that have one rate. Redis and the ledger keep an order's lines as one text, sorted by rate and
 * without the names: {@code adult=2=1000,child=1=500}.
 */
public record OrderLine(String rate, String name, int quantity, long unitPrice) {
    /** In the order of the item's rates. One that the item does not have is named by its id. */
    public static @Nullable List<OrderLine> read(@Nullable String text, @Nullable Rates offered) {
        if (text == null) {
            return null;
        }
        List<String> ids = offered == null ? List.of() : offered.ids();
        return Stream.of(StringUtils.tokenizeToStringArray(text, ","))
                .map(line -> line.split("=", -1))
                .map(part -> new OrderLine(
                        part[0],
                        offered != null && ids.contains(part[0])
                                ? offered.all().get(ids.indexOf(part[0])).name()
                                : part[0],
                        Integer.parseInt(part[1]),
                        Long.parseLong(part[2])))
                .sorted(Comparator.comparing(line -> ids.indexOf(line.rate())))
                .toList();
    }

    public static @Nullable String text(@Nullable List<OrderLine> lines) {
        return lines == null
                ? null
                : lines.stream()
                        .sorted(Comparator.comparing(OrderLine::rate))
                        .map(line -> line.rate() + '=' + line.quantity() + '=' + line.unitPrice())
                        .collect(Collectors.joining(","));
    }

    public static long total(List<OrderLine> lines) {
        return lines.stream()
                .mapToLong(line -> line.quantity() * line.unitPrice())
                .sum();
    }
}
