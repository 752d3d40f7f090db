package io.seckill.system.stack;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * The Chromium on PATH. Without one, tests are skipped, or fail if {@code -Dbrowser.required} is given. A test also
 * fails if a page throws, or breaks its Content-Security-Policy.
 */
public final class Chromium implements BeforeEachCallback, AfterEachCallback {
    /** Shared by all test classes. It ends with the JVM, whose pipe Playwright's driver reads. */
    private static Browser browser;

    private final List<String> errors = new ArrayList<>();

    @Override
    public void beforeEach(ExtensionContext test) {
        launchOnce();
    }

    private static void launchOnce() {
        if (browser != null) {
            return;
        }
        Path program = SearchPath.find("browser.required", "chromium", "chromium-browser", "google-chrome");
        Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(program)
                        .setArgs(List.of("--disable-gpu", "--disable-quic")));
        PlaywrightAssertions.setDefaultAssertionTimeout((double) Stack.PATIENCE.toMillis());
    }

    /** A page on a device of its own. */
    public Page device(String locale) {
        BrowserContext context = browser.newContext(
                new Browser.NewContextOptions().setLocale(locale).setTimezoneId("Asia/Shanghai"));
        context.setDefaultTimeout((double) Stack.PATIENCE.toMillis());
        Page page = context.newPage();
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                errors.add(message.text());
            }
        });
        return page;
    }

    public static Locator button(Page page, String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    public static Locator field(Page page, String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    }

    public static void awaitText(Page page, String text) {
        PlaywrightAssertions.assertThat(page.locator("body")).containsText(text);
    }

    @Override
    public void afterEach(ExtensionContext test) {
        if (browser != null) {
            browser.contexts().forEach(BrowserContext::close);
        }
        List<String> seen = List.copyOf(errors);
        errors.clear();
        assertThat(seen).as("errors in the pages").isEmpty();
    }
}
