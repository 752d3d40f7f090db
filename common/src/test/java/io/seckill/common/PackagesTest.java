package io.seckill.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each package of every module to what its {@code package-info.java} says. */
class PackagesTest {
    private static final Pattern IMPORT = Pattern.compile("import (?:static )?io\\.seckill\\.([a-z.]+)\\.[A-Z]");

    static List<Path> packages() throws IOException {
        List<Path> packages = new ArrayList<>();
        for (Path module : List.of(Path.of(".."), Path.of("../deploy"), Path.of("../rehearsal"))) {
            for (Path child : list(module)) {
                addPackages(child.resolve("src/main/java"), packages);
            }
        }
        return packages;
    }

    @ParameterizedTest
    @MethodSource("packages")
    void aPackageCallsOnlyThoseOfItsModuleThatItNames(Path folder) throws IOException {
        String[] info =
                Files.readString(folder.resolve("package-info.java")).split("package io\\.seckill\\.|;\\s*$", -1);
        String own = info[1];
        String module = own.split("\\.", -1)[0] + '.';
        int list = info[0].indexOf("May call ");
        List<String> allowed =
                list < 0 ? List.of() : List.of(info[0].substring(list).split("\\.?[,\\s]+", -1));

        assertThat(imports(folder))
                .filteredOn(called -> called.startsWith(module) && !called.equals(own))
                .as("what %s calls, apart from %s", own, allowed)
                .allMatch(called -> allowed.stream().anyMatch(name -> (called + '.').startsWith(module + name + '.')));
    }

    @Test
    void whatCrossesTheWireNeedsNoPlumbing() throws IOException {
        List<Path> wire = new ArrayList<>();
        addPackages(Path.of("src/main/java/io/seckill/common/wire"), wire);

        assertThat(wire)
                .isNotEmpty()
                .allSatisfy(folder -> assertThat(imports(folder)).allMatch(called -> called.startsWith("common.wire")));
    }

    private static Set<String> imports(Path folder) throws IOException {
        Set<String> imported = new TreeSet<>();
        for (Path file : list(folder)) {
            if (Files.isRegularFile(file)) {
                IMPORT.matcher(Files.readString(file)).results().forEach(found -> imported.add(found.group(1)));
            }
        }
        return imported;
    }

    private static void addPackages(Path sources, List<Path> packages) throws IOException {
        if (Files.isDirectory(sources)) {
            try (Stream<Path> files = Files.walk(sources)) {
                files.filter(file -> file.toString().endsWith(".java"))
                        .map(Path::getParent)
                        .distinct()
                        .forEach(packages::add);
            }
        }
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        }
    }
}
