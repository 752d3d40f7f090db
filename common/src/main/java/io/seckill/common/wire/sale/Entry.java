package io.seckill.common.wire.sale;

import java.util.List;

/** An entry in a raffle, as it is published. {@code sku} has its choices, joined by {@code |}. */
public record Entry(String entryId, String sku, int quantity, int weight) {
    public static String skuOf(List<String> choices) {
        return String.join("|", choices);
    }

    public List<String> choices() {
        return List.of(sku.split("\\|", -1));
    }
}
