package io.seckill.system.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Webhooks and their failed deliveries, with a real receiver. */
class WebhookScreensIT extends ConsoleScreens {
    /** Other tests' orders expire meanwhile, so the receiver may get an event at any time. */
    private final AtomicInteger status = new AtomicInteger(204);

    private HttpServer receiver;
    private String url;

    @BeforeEach
    void startReceiver() throws IOException {
        receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/", exchange -> {
            exchange.sendResponseHeaders(status.get(), -1);
            exchange.close();
        });
        receiver.start();
        url = "http://127.0.0.1:" + receiver.getAddress().getPort() + "/hook";
    }

    @AfterEach
    void removeWebhooks() {
        deleteWebhooks();
        receiver.stop(0);
    }

    @Test
    void failedDeliveriesNameTheirAddressAndFollowWhatHappens() {
        Console console = asOperator("webhooks/" + register());
        console.awaitText("No delivery is failing");

        status.set(500);
        causeAnEvent();
        assertThat(console.row("500").first()).isVisible();
        assertThat(console.main()).containsText(url);

        status.set(204);
        console.awaitText("No delivery is failing");
    }

    @Test
    void aRetrySaysWhatItDidAndItsDialogOutlastsTheFailure() {
        status.set(500);
        register();
        causeAnEvent();
        Console console = asOperator("webhooks");
        console.clickInRow(url, "Retry");
        console.finish();
        assertThat(console.main()).containsText(Pattern.compile("Retried " + url + " .* Events queued again: [1-9]"));

        console.clickInRow(url, "Retry");
        status.set(204);
        assertThat(console.dialog()).containsText("This has changed since you opened the dialog");
    }

    @Test
    void aDisabledWebhookIsShownAsSwitchedOffUntilItIsRetried() {
        status.set(410);
        register();
        causeAnEvent();
        Console console = asOperator("webhooks");
        assertThat(console.row(url)).containsText("Switched off");
        console.row(url).getByRole(AriaRole.LINK).click();
        assertThat(console.page().locator("h1")).hasText("Failed deliveries");
        console.awaitText(url + " answered 410 Gone");

        status.set(204);
        console.click("Retry");
        console.finish();

        assertThat(console.main()).not().containsText("410 Gone");
        console.go("webhooks");
        assertThat(console.row(url).locator(".badge")).hasText("On");
    }

    @Test
    void aSecretLeavesTheScreenWithItsWebhookWhoeverDeletesIt() {
        Console console = asOperator("webhooks");
        add(console);
        console.clickInRow(url, "Delete");
        console.finish();
        assertThat(console.main()).not().containsText("whsec_");

        add(console);
        deleteWebhooks();
        assertThat(console.main()).not().containsText("whsec_");
    }

    @Test
    void choosingEventsUndoesNoOtherChoiceUnseenAndBringsNoDeletedWebhookBack() {
        choose("order.paid");
        Console console = asOperator("webhooks");
        console.clickInRow(url, "Choose events");
        console.field("order.expired").check();
        choose("order.created");
        console.finishAfterWarning(
                "from order.paid to order.created. Saving replaces that with order.paid, order.expired");
        assertThat(typesAt(url)).containsExactly("order.paid", "order.expired");

        console.clickInRow(url, "Choose events");
        console.field("order.refunded").check();
        deleteWebhooks();
        console.submit();

        console.awaitText("has been deleted");
        assertThat(typesAt(url)).isEmpty();
    }

    @Test
    void addingAnAddressAgainAsksBeforeItReplacesItsEvents() {
        choose("ticket.admitted");
        Console console = asOperator("webhooks");
        console.click("Add webhook");
        console.field("Address").fill(url);
        console.submit();

        assertThat(console.warnings()).containsText("has a webhook already, which gets ticket.admitted");
        assertThat(typesAt(url)).containsExactly("ticket.admitted");

        console.consent().check();
        console.finish();
        List<String> offered = typesAt(url);
        deleteWebhooks();
        register();
        assertThat(offered).as("the API's own default").isEqualTo(typesAt(url));
    }

    @Test
    void everyEventTypeIsOfferedAndOneThatThePageDoesNotKnowIsKept() {
        choose("order.paid");
        Console console = asOperator("blocks");
        console.page().route("**/admin/v1/webhooks?*", route -> {
            String listed = route.fetch().text().replace("\"order.paid\"", "\"order.paid\",\"order.of_tomorrow\"");
            route.fulfill(new Route.FulfillOptions()
                    .setContentType("application/json")
                    .setBody(listed));
        });
        console.go("webhooks");
        console.clickInRow(url, "Choose events");

        assertThat(console.field("order.of_tomorrow")).isChecked();
        String known = api.change("/webhooks", "{'url': '%s', 'types': ['none']}".formatted(url))
                .text("detail");
        assertThat(known.replaceAll(".*: |\\.$", "").split(", "))
                .contains("order.paid", "ticket.admitted")
                .allSatisfy(type -> assertThat(console.field(type)).isVisible());
        console.field("order.created").check();
        assertThat(console.page()
                        .waitForRequest(request -> request.method().equals("PATCH"), console::submit)
                        .postData())
                .contains("\"types\":[\"order.created\",\"order.paid\",\"order.of_tomorrow\"]");
    }

    private void choose(String type) {
        api.change("/webhooks", "{'url': '%s', 'types': ['%s']}".formatted(url, type));
    }

    private List<String> typesAt(String address) {
        return api.asOperator("/webhooks")
                .json()
                .path("items")
                .valueStream()
                .filter(hook -> hook.path("url").asText().equals(address))
                .flatMap(hook -> hook.path("types").valueStream().map(JsonNode::asText))
                .toList();
    }

    private void add(Console console) {
        console.click("Add webhook");
        console.field("Address").fill(url);
        console.finish();
        assertThat(console.row(url)).isVisible();
        console.awaitText("whsec_");
    }

    private String register() {
        return api.change("/webhooks", "{'url': '" + url + "'}").text("id");
    }

    private void causeAnEvent() {
        api.buyWhenOffered(api.sale("", 1), "ann", "k");
    }

    private void deleteWebhooks() {
        for (JsonNode hook : api.asOperator("/webhooks").json().path("items")) {
            if (hook.path("url").asText().equals(url)) {
                String path = "/admin/v1/webhooks/" + hook.path("id").asText();
                assertThat(api.patiently(
                                        () -> api.request(path, api.operatorKey).DELETE())
                                .status())
                        .isEqualTo(204);
            }
        }
    }
}
