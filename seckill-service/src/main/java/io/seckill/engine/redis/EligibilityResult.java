package io.seckill.engine.redis;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.Refusals;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether a buyer may come in. The scripts have the last word, because a replay comes before any refusal.
 *
 * @param proofId names the solved challenge that the ticket or order uses up; empty if none was needed
 */
public record EligibilityResult(@Nullable Problem refusal, String proofId) {
    public static final EligibilityResult GRANTED = new EligibilityResult(null, "");

    public static EligibilityResult refused(Problem why) {
        return new EligibilityResult(why, "");
    }

    /** As {@code entry_refusal} takes them. */
    public List<String> arguments() {
        return List.of(refusal == null ? "" : "1", proofId);
    }

    /** The problem for what a script that was given this clearance has refused. */
    public Problem explain(Reply refusal) {
        return switch (refusal.word()) {
            case "BARRED" -> requireNonNull(this.refusal);
            case "PROOF_USED" -> Code.CHALLENGE_REQUIRED.problem("This solution has been used. Solve a new challenge.");
            case "KEY_REUSED" ->
                Code.KEY_REUSED.problem(
                        "This key has bought another sku or quantity. Use a new key for a new purchase.");
            case "CONFLICT" ->
                Code.CONFLICT.problem("The buyer has a ticket for another sku or quantity. Leave the line first.");
            case "ENDED" -> Refusals.ENDED;
            case "PAUSED" -> Refusals.PAUSED;
            case "NOT_STARTED" -> Refusals.NOT_STARTED;
            case "TOKEN_EXPIRED" ->
                Code.TOKEN_EXPIRED.problem("The token no longer holds any units. Join the line again.");
            case "QUEUE_FULL" -> Code.QUEUE_FULL.problem("The line for this item is full.");
            case "OUTBOX_FULL" ->
                Code.UNAVAILABLE.problem("Too many purchases are waiting for Kafka. Send the same request again.");
            case "LIMIT_REACHED" ->
                limitReached("This would pass the sale's limit of " + refusal.value(0) + " per buyer.", refusal);
            case "ABANDONED" ->
                limitReached(
                                "This buyer has let " + refusal.value(0)
                                        + " tokens or orders go, which is all that the sale allows.",
                                refusal)
                        .with("abandonLimit", refusal.number(0));
            case "SHORT" ->
                refusal.number(0) == 0
                        ? Refusals.SOLD_OUT
                        : Code.NOT_ENOUGH_STOCK
                                .problem("Fewer units are left than asked for: " + refusal.value(0) + ".")
                                .with("remaining", refusal.number(0));
            case "PRICE_CHANGED" ->
                Code.PRICE_CHANGED
                        .problem("The price is " + refusal.value(0) + ", not the expected one.")
                        .with("price", refusal.number(0));
            default -> throw new IllegalStateException("A script answered " + refusal.word());
        };
    }

    private static Problem limitReached(String detail, Reply reply) {
        return Code.LIMIT_REACHED
                .problem(detail)
                .with("orderIds", reply.values().subList(1, reply.values().size()));
    }
}
