package io.seckill.engine.eligibility;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.engine.redis.Reply;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.springframework.util.StringUtils;

/** The refusals of the scripts that let a buyer in, as the API words them. */
public final class ScriptRefusals {
    private static final String LIMIT_OF = "limitOf";

    private ScriptRefusals() {}

    public static Problem of(Reply reply, EligibilityResult eligible) {
        return switch (reply.word()) {
            case "BARRED" -> requireNonNull(eligible.refusal());
            case "PROOF_USED" -> Code.CHALLENGE_REQUIRED.problem("This solution has been used. Solve a new challenge.");
            case "KEY_REUSED" ->
                Code.KEY_REUSED.problem(
                        "This key has bought another sku, quantity or rates. Use a new key for a new purchase.");
            case "CONFLICT" ->
                Code.CONFLICT.problem("The buyer has a ticket for other choices or units. Leave the line first.");
            case "ENDED" -> Refusals.ENDED;
            case "PAUSED" -> Refusals.PAUSED;
            case "NOT_STARTED" -> Refusals.NOT_STARTED;
            case "TOKEN_EXPIRED" ->
                Code.TOKEN_EXPIRED.problem("The token no longer holds any units. Join the line again.");
            case "QUEUE_FULL" -> Refusals.QUEUE_FULL;
            case "OUTBOX_FULL" ->
                Code.UNAVAILABLE.problem("Too many purchases are waiting for Kafka. Send the same request again.");
            case "LIMIT_REACHED" ->
                limitReached("This would pass the sale's limit of " + reply.number() + " per buyer.", reply);
            case "PERSON_LIMIT" ->
                limitReached("This would pass the sale's limit of " + reply.number() + " per person.", reply)
                        .with(LIMIT_OF, "PERSON");
            case "ITEM_LIMIT" ->
                limitReached("This would pass the item's limit of " + reply.number() + ".", reply)
                        .with(LIMIT_OF, "ITEM");
            case "CAMPAIGN_LIMIT" ->
                limitReached(
                                "This would pass the limit of " + reply.number() + " for all sales of the campaign.",
                                reply)
                        .with(LIMIT_OF, "CAMPAIGN");
            case "PERSON_IN_LINE" ->
                limitReached("This person has a ticket already, with another account.", reply)
                        .with(LIMIT_OF, "PERSON");
            case "ENTRY_NOT_OPEN" -> Code.NOT_STARTED.problem("The raffle takes no entries yet.");
            case "ENTRY_CLOSED" -> Refusals.ENTRY_CLOSED;
            case "ABANDONED" -> {
                long limit = reply.number();
                String why = "This buyer has let " + limit + " tokens or orders go, which is all that the sale allows.";
                yield limitReached(why, reply).with("abandonLimit", limit);
            }
            case "SHORT" -> tooFew(reply.number());
            case "PRICE_CHANGED" -> {
                long price = reply.number();
                long shippingFee = reply.number();
                long amountDue = reply.number();
                Map<String, Long> rates = pricesIn(reply.text());
                Problem changed = Code.PRICE_CHANGED
                        .problem("The cost is not the expected one: the price is " + price + ", the shipping fee "
                                + shippingFee + " and the amount due " + amountDue + ".")
                        .with("price", price)
                        .with("shippingFee", shippingFee)
                        .with("sku", reply.text())
                        .with("amountDue", amountDue);
                yield rates.isEmpty() ? changed : changed.with("ratePrices", rates);
            }
            case "NO_RATE" -> {
                String what = "'" + reply.text() + "' has no rate '" + reply.text() + "'. ";
                Set<String> known = pricesIn(reply.text()).keySet();
                yield Code.INVALID_REQUEST
                        .problem("The item " + what
                                + (known.isEmpty()
                                        ? "Send 'quantity' in place of 'rates'."
                                        : "Its rates are " + String.join(", ", known) + "."))
                        .with("field", "rates");
            }
            default -> throw new IllegalStateException("A script answered " + reply.word());
        };
    }

    /** Of the text of an item's rates. */
    private static Map<String, Long> pricesIn(String rates) {
        Map<String, Long> prices = new LinkedHashMap<>();
        for (String rate : StringUtils.commaDelimitedListToStringArray(rates)) {
            prices.put(rate.substring(0, rate.indexOf('=')), Long.valueOf(rate.substring(rate.indexOf('=') + 1)));
        }
        return prices;
    }

    public static Problem tooFew(long left) {
        return left == 0
                ? Refusals.SOLD_OUT
                : Code.NOT_ENOUGH_STOCK
                        .problem("Fewer units are left than asked for: " + left + ".")
                        .with("remaining", left);
    }

    private static Problem limitReached(String detail, Reply orderIds) {
        return Code.LIMIT_REACHED.problem(detail).with("orderIds", orderIds.rest(orderIds::text));
    }
}
