package io.seckill.system.fault;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Launcher;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** CI runs few of the crashes, so it would not notice that a method has been renamed under one of the others. */
class BreakpointsIT {
    private static final Pattern PLACE = Pattern.compile("\"([a-z]+\\.[\\w.$]+)#(\\w+)\"");
    private static final String CLASSES = Stream.of("common", "seckill-service", "stock-service", "order-service")
            .map(module -> Launcher.ROOT.resolve(module + "/target/classes").toString())
            .collect(Collectors.joining(File.pathSeparator));

    @Test
    void everyCrashNamesAMethodThatExists() throws IOException {
        String faults = Files.readString(
                Launcher.ROOT.resolve("system-tests/src/test/java/io/seckill/system/fault/ProcessFaults.java"));

        assertThat(PLACE.matcher(faults).results())
                .hasSizeGreaterThan(30)
                .filteredOn(place -> !members(place.group(1)).contains(" " + place.group(2) + "("))
                .map(place -> place.group())
                .isEmpty();
    }

    private static String members(String type) {
        StringWriter listing = new StringWriter();
        PrintWriter out = new PrintWriter(listing);
        ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-p", "-cp", CLASSES, "io.seckill." + type);
        return listing.toString();
    }
}
