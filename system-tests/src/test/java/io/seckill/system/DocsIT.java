package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DocsIT {
    private static final Pattern LOCAL_LINK = Pattern.compile("(?:]\\(|src=\")(?!https?:)([^)\"]+)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)");

    @Test
    void everyLinkLeadsToAFileAndAHeadingThatExistAndEveryPageIsLinked() throws IOException {
        List<Path> pages;
        try (Stream<Path> docs = Files.walk(Launcher.ROOT.resolve("docs"))) {
            pages = Stream.concat(
                            docs.filter(file -> file.toString().endsWith(".md")),
                            Stream.of("README.md", "README.zh-CN.md", "CHANGELOG.md")
                                    .map(Launcher.ROOT::resolve))
                    .map(Path::normalize)
                    .toList();
        }
        List<String> broken = new ArrayList<>();
        List<Path> unlinked = new ArrayList<>(pages);

        for (Path page : pages) {
            for (String link : found(LOCAL_LINK, page)) {
                String[] parts = link.split("#", 2);
                Path target = parts[0].isEmpty()
                        ? page
                        : page.resolveSibling(parts[0]).normalize();
                if (!Files.exists(target)
                        || (parts.length == 2 && !anchors(target).contains(parts[1]))) {
                    broken.add(page + ": " + link);
                } else if (!target.equals(page)) {
                    unlinked.remove(target);
                }
            }
        }

        assertThat(broken).isEmpty();
        assertThat(unlinked).isEmpty();
    }

    /** As GitHub makes them. */
    private static List<String> anchors(Path page) throws IOException {
        return found(HEADING, page).stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("(?U)[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static List<String> found(Pattern pattern, Path page) throws IOException {
        String prose = Files.readString(page).replaceAll("(?s)```.*?```", "");
        return pattern.matcher(prose).results().map(match -> match.group(1)).toList();
    }
}
