package io.seckill.common.wire.problem;

import io.seckill.common.wire.request.Limits;

/** The refusals that more than one service gives, in the same words. */
public final class Refusals {
    public static final Problem NOT_STARTED = Code.NOT_STARTED.problem("The sale has not started yet.");
    public static final Problem ENDED = Code.ENDED.problem("The sale has ended.");
    public static final Problem PAUSED = Code.PAUSED.problem("The sale is paused.");
    public static final Problem BLOCKED = Code.BLOCKED.problem("This buyer is blocked.");
    public static final Problem NOT_A_TEST = Code.FORBIDDEN.problem("Test buyers can buy only in a test sale.");
    public static final Problem SOLD_OUT = Code.SOLD_OUT.problem("The item is sold out.");
    public static final Problem QUEUE_FULL = Code.QUEUE_FULL.problem("The line for this item is full.");
    public static final Problem ENTRY_CLOSED = Code.ENDED.problem("The raffle takes no more entries.");

    public static final Problem KAFKA_AWAY =
            Code.UNAVAILABLE.problem("Kafka is not answering. Send the same request again.");

    private Refusals() {}

    public static Problem unknownSale(String saleId) {
        return Code.NOT_FOUND.problem("There is no sale '" + saleId + "'.");
    }

    public static Problem unknownCampaign(String id) {
        return Code.NOT_FOUND.problem("There is no campaign '" + id + "'.");
    }

    public static Problem unknownItem(String saleId, String sku) {
        return Code.NOT_FOUND.problem("The sale '" + saleId + "' has no item '" + sku + "'.");
    }

    public static ProblemException productFileTooLarge() {
        return Code.TOO_LARGE.exception("A file of products may have " + Limits.PRODUCT_ROWS + " rows and "
                + Limits.PRODUCT_FILE_BYTES + " bytes. Nothing was changed.");
    }

    public static ProblemException listTooLarge() {
        return Code.TOO_LARGE.exception("A list may have " + Limits.LIST_ROWS + " rows and " + Limits.LIST_BYTES
                + " bytes. The list is unchanged.");
    }
}
