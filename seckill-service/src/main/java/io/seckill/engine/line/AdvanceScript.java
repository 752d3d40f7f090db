package io.seckill.engine.line;

import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import java.util.List;
import reactor.core.publisher.Mono;

/** Takes back due tokens, and admits a bounded number of buyers, all of whom have been checked. */
record AdvanceScript(List<Checked> checked) {
    private static final Lua LUA = Lua.ofLiveLine("advance");

    public record Checked(String buyerId, boolean barred) {}

    public enum Next {
        CHECK,
        MORE,
        DONE,
        EMPTY
    }

    /** {@code toSend} counts the changed tickets that nobody is sending yet. */
    public record Result(Next next, long toSend, List<String> toCheck) {}

    public Mono<Result> run(RedisStore redis, LoadedSale sale) {
        List<String> skus = sale.definition().skus();
        List<?> buyers = checked.stream()
                .map(each -> List.of(each.buyerId(), each.barred() ? "1" : ""))
                .toList();
        return redis.runOnLine(LUA, sale.first(), skus.size(), skus, buyers)
                .map(reply -> new Result(Next.valueOf(reply.word()), reply.number(), reply.rest(reply::text)));
    }
}
