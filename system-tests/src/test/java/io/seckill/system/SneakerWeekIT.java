package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Dumps;
import io.seckill.system.stack.Raffle;
import io.seckill.system.stack.Stack;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The recipe of docs/sneaker-week.md, with Redis emptied in its middle. */
@Tag("slow")
@Tag("release")
class SneakerWeekIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void onePairForEachPersonAllWeek() {
        String shoe = api.product(6);
        String week = api.campaign("'limitPerBuyer': 1, 'personClaim': 'phone_number'");
        String inWeek = "'campaignId': '" + week + "', ";
        String code = api.changeOnce("/lists/" + week + "/codes", "k", "{'count': 1}")
                .json()
                .at("/items/0/code")
                .asText();
        api.upload(week, "buyerId\nhome~ann\nwork~ann\nhome~bob\n");
        Raffle raffle = new Raffle(
                api,
                api.saleOf(
                        inWeek + Raffle.TAKES_ENTRIES
                                + ", 'weightClaim': 'chances', 'beacon': {'source': 'MANUAL', 'description': 'The index on Friday'}",
                        Api.item(shoe, 2)));
        String everyone = api.saleOf(inWeek + "'startsAt': '2998-01-01T00:00:00Z'", Api.item(shoe, 0));
        String members =
                api.saleOf(inWeek + "'audience': '" + week + "', 'unsoldTo': '" + everyone + "'", Api.item(shoe, 4));
        assertThat(api.asAnyone("/api/v1/campaigns/" + week).json().get("sales"))
                .map(sale -> sale.get("id").asText() + " " + sale.get("restricted"))
                .containsExactly(members + " true", everyone + " false", raffle.sale() + " false");

        // Members first. Ann enters the raffle too, before she has a pair.
        Map<String, String> entrants =
                raffle.enterAll(List.of("home~ann", "home~eve", "home~fay", "home~gus", "home~hal"));
        assertThat(raffle.enter("work~eve", "").text("limitOf")).isEqualTo("PERSON");
        Answer loyal = api.patiently(() -> api.post(
                "/api/v1/sales/" + raffle.sale() + "/queue",
                api.tokenWith("ida", Map.of("phone_number", "+49 151 5550123", "chances", 3)),
                ""));
        entrants.put(loyal.text("entryId"), "ida");
        String anns = api.buyWhenOffered(members, "home~ann", "k");
        String bobs = api.buyWhenOffered(members, "home~bob", "k");
        Answer secondAccount = buy(members, "work~ann");
        assertThat(secondAccount.word()).isEqualTo("LIMIT_REACHED");
        assertThat(secondAccount.json().get("orderIds")).isEmpty();
        assertThat(buy(members, "home~cat").word()).isEqualTo("NOT_ELIGIBLE");
        assertThat(api.redeem(members, "home~cat", code).status()).isEqualTo(204);
        api.buyWhenOffered(members, "home~cat", "k");
        api.pay(anns, anns, 100);

        // The public, on what the members have left.
        api.edit(members, "{'endsAt': '" + Instant.now() + "'}");
        api.edit(everyone, "{'startsAt': '" + Instant.now() + "'}");
        api.awaitRemaining(everyone, 1);
        assertThat(api.asOperator("/sales/" + members).text("state")).isEqualTo("CLOSED");
        assertThat(buy(everyone, "work~ann").text("limitOf")).isEqualTo("CAMPAIGN");

        stack.nodes.wipe();

        assertThat(buy(everyone, "third~ann").text("limitOf")).isEqualTo("CAMPAIGN");
        assertThat(buy(everyone, "work~bob").text("limitOf")).isEqualTo("CAMPAIGN");
        assertThat(buy(everyone, "no phone").text("claim")).isEqualTo("phone_number");
        assertThat(raffle.enter("work~eve", "").text("limitOf")).isEqualTo("PERSON");
        assertThat(buy(everyone, "home~dan").word()).isEqualTo("ACCEPTED");
        api.cancel("home~bob", bobs);
        api.buyWhenOffered(everyone, "work~bob", "k");

        // The raffle passes Ann over.
        raffle.closeEntries();
        raffle.awaitDraw("waitingFor", "OPERATOR");
        api.change("/sales/" + raffle.sale() + "/draw", "{'value': '3,412.58'}");
        List<String> order = raffle.order().stream()
                .map(entrants::get)
                .filter(buyer -> !buyer.equals("home~ann"))
                .toList();
        assertThat(raffle.entries().body()).contains(loyal.text("entryId") + "," + shoe + ",1,3\n");
        assertThat(stack.settledOrders(raffle.sale(), 2).keySet())
                .map(id -> api.asOperator("/orders/" + id).text("buyerId"))
                .containsExactlyInAnyOrderElementsOf(order.subList(0, 2));

        assertThat(stack.stockDb.queryForList(
                        "SELECT COUNT(*) FROM holds WHERE sku = ? AND state = 'HELD' GROUP BY person",
                        Integer.class,
                        shoe))
                .containsExactly(1, 1, 1, 1, 1, 1);
        assertThat(stack.stockDb.queryForList("SELECT order_id FROM holds WHERE sku = ? AND state = 'REJECTED'", shoe))
                .isEmpty();
        assertThat(api.asOperator("/products/" + shoe).text("available")).isEqualTo("0");
        assertThat(List.of(members, everyone, raffle.sale()))
                .allSatisfy(sale ->
                        assertThat(api.settledAudit(sale).get("differences")).isEmpty());
        assertThat(Dumps.placesOf(stack, loyal.text("entryId"))).isNotEmpty();
        assertThat(Dumps.placesOf(stack, "151 5550123")).isEmpty();
    }

    private Answer buy(String sale, String buyer) {
        return api.buyPatiently(sale, buyer, "k", "");
    }
}
