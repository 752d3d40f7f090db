package io.seckill.gateway.shield;

import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.SaleState;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** What one lease rules out, for whom, and until when on this process's monotonic clock. */
record ActiveLease(SaleState state, Set<String> skus, Set<String> soldOut, Winners winners, long untilNanos) {
    private static final JsonFactory JSON = new JsonFactory();

    boolean rulesOutAny(long nowNanos) {
        return nowNanos - untilNanos < 0 && (state != SaleState.OPEN || !soldOut.isEmpty());
    }

    /** Null whenever seckill-service might answer anything else that comes first. */
    @Nullable
    Problem refusal(String buyerId, byte[] body, long nowNanos) {
        if (!rulesOutAny(nowNanos)) {
            return null;
        }
        String sku = skuIn(body);
        if (sku == null || !skus.contains(sku) || winners.mayInclude(buyerId)) {
            return null;
        }
        return state == SaleState.OPEN && soldOut.contains(sku) ? Refusals.SOLD_OUT : state.refusal();
    }

    /** Null if the body does not tell; seckill-service then says what is wrong with it. */
    private @Nullable String skuIn(byte[] body) {
        if (body.length > 0) {
            try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), body)) {
                if (parser.nextToken() != JsonToken.START_OBJECT) {
                    return null;
                }
                for (String field = parser.nextName(); field != null; field = parser.nextName()) {
                    if (parser.nextToken() != JsonToken.VALUE_NULL && field.equals("sku")) {
                        return parser.getString();
                    }
                    parser.skipChildren();
                }
            } catch (JacksonException e) {
                return null;
            }
        }
        return SaleDefinition.defaultSku(skus);
    }
}
