package io.seckill.gateway.shield;

import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.sale.Lease;
import io.seckill.common.wire.sale.SaleDefinition;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** A lease, with all whom it spares, and its end on this process's monotonic clock. */
record ActiveLease(Lease lease, Fingerprints spared, long untilNanos) {
    private static final JsonFactory JSON = new JsonFactory();

    private boolean binds(String buyerId, long nowNanos) {
        return nowNanos - untilNanos < 0 && !lease.refusals().isEmpty() && !spared.mayInclude(buyerId);
    }

    /** Null whenever seckill-service might answer anything else that comes first. */
    @Nullable
    Problem refusal(String buyerId, byte[] body, long nowNanos) {
        Lease.Refusal refusal = null;
        for (String sku : binds(buyerId, nowNanos) ? choicesIn(body) : List.<String>of()) {
            Lease.Refusal own = lease.refusals().get(sku);
            if (own == null) {
                return null;
            }
            // A join is sold out only if all its choices are.
            refusal = refusal == Lease.Refusal.QUEUE_FULL ? refusal : own;
        }
        return refusal == null ? null : refusal.problem();
    }

    /** Null unless the buyer is known to be one. */
    Lease.@Nullable Newcomer newcomer(String buyerId, long nowNanos) {
        return binds(buyerId, nowNanos) ? lease.newcomer() : null;
    }

    /** Empty if the body does not tell; seckill-service then says what is wrong with it. */
    private List<String> choicesIn(byte[] body) {
        String first = SaleDefinition.defaultSku(lease.skus());
        List<String> choices = new ArrayList<>();
        if (body.length > 0) {
            try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), body)) {
                if (parser.nextToken() != JsonToken.START_OBJECT) {
                    return List.of();
                }
                for (String field = parser.nextName(); field != null; field = parser.nextName()) {
                    JsonToken value = parser.nextToken();
                    if (value != JsonToken.VALUE_NULL && field.equals("sku")) {
                        first = parser.getString();
                    } else if (value == JsonToken.START_ARRAY && field.equals("alternatives")) {
                        while (parser.nextToken() == JsonToken.VALUE_STRING) {
                            choices.add(parser.getString());
                        }
                    }
                    parser.skipChildren();
                }
            } catch (JacksonException e) {
                return List.of();
            }
        }
        if (first == null) {
            return List.of();
        }
        choices.add(first);
        return choices;
    }
}
