package io.seckill.system.stack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The manual's examples, so that tests run what a reader would paste. */
public final class Docs {
    private Docs() {}

    /** The first block of code in this language. */
    public static String example(String page, String language) throws IOException {
        return example(page, "", language);
    }

    /** The first such block after these words. */
    public static String example(String page, String after, String language) throws IOException {
        Matcher block = Pattern.compile("(?s)" + Pattern.quote(after) + ".*?```" + language + "\n(.*?)```")
                .matcher(Files.readString(Launcher.ROOT.resolve("docs").resolve(page)));
        assertThat(block.find()).as("%s has an example in %s", page, language).isTrue();
        return block.group(1);
    }
}
