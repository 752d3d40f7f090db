package io.seckill.engine.eligibility;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.SaleTerms;
import io.seckill.engine.list.BuyerListScript;
import io.seckill.engine.redis.ListKeys;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.RedisStore;
import java.util.function.Supplier;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Who may buy. It asks Redis only about lists that have somebody on them, and never a database. */
@Component
public class Eligibility {
    private static final Mono<EligibilityResult> GRANTED = Mono.just(EligibilityResult.GRANTED);
    private static final Mono<EligibilityResult> BLOCKED = Mono.just(EligibilityResult.refused(Refusals.BLOCKED));
    private static final Mono<EligibilityResult> NOT_ELIGIBLE =
            Mono.just(EligibilityResult.refused(Code.NOT_ELIGIBLE.problem("This sale is for invited buyers only.")));
    private static final Mono<EligibilityResult> NOT_A_TEST = Mono.just(EligibilityResult.refused(Refusals.NOT_A_TEST));
    private static final Mono<EligibilityResult> UNSOLVED =
            Mono.just(EligibilityResult.refused(Code.CHALLENGE_REQUIRED.problem(
                    "Solve the sale's challenge, and send the solution in the Seckill-Challenge header.")));
    private static final Mono<EligibilityResult> LOADING = Mono.just(EligibilityResult.refused(
            Code.UNAVAILABLE.problem("A list of buyers is being loaded into Redis. Send the same request again.")));

    private final RedisStore redis;
    private final Challenges challenges;
    private volatile boolean nobodyIsBlocked;

    Eligibility(RedisStore redis, Challenges challenges) {
        this.redis = redis;
        this.challenges = challenges;
    }

    /** For a join, or a purchase in a sale without a line. */
    public Mono<EligibilityResult> atEntry(LoadedSale sale, VerifiedBuyer who) {
        return byListsAndClaims(sale.definition(), who, () -> {
            SaleTerms.Challenge policy = sale.definition().terms().challenge();
            if (policy != SaleTerms.Challenge.ALWAYS
                    && !(policy == SaleTerms.Challenge.RISKY && who.risk() == BuyerRisk.RISKY)) {
                return GRANTED;
            }
            return who.solution() == null ? UNSOLVED : challenges.verify(sale, who.buyerId(), who.solution());
        });
    }

    /** In a sale with a line, the token's holder has met the challenge at the join. */
    public Mono<EligibilityResult> ofPurchase(LoadedSale sale, VerifiedBuyer who) {
        return sale.hasLine() ? apartFromChallenge(sale, who) : atEntry(sale, who);
    }

    public Mono<EligibilityResult> apartFromChallenge(LoadedSale sale, VerifiedBuyer who) {
        return byListsAndClaims(sale.definition(), who, () -> GRANTED);
    }

    /** Neither a list nor a claim can keep anybody out. */
    public boolean admitsAll(SaleDefinition sale) {
        return nobodyIsBlocked && sale.terms().audience() == null && !sale.readsClaims();
    }

    /** For a waiting buyer whose turn has come. It fails while a list is being loaded. */
    public Mono<Boolean> isBarred(LoadedSale sale, String buyerId) {
        return byLists(sale.definition(), new VerifiedBuyer(buyerId, BuyerRisk.GOOD, false, null), () -> GRANTED)
                .map(result -> {
                    if (result.refusal() != null && result.refusal().code() == Code.UNAVAILABLE) {
                        throw result.refusal().exception();
                    }
                    return result.refusal() != null;
                });
    }

    /** A refusal names the person too, since a repeat has to reach their shard. */
    private Mono<EligibilityResult> byListsAndClaims(
            SaleDefinition sale, VerifiedBuyer who, Supplier<Mono<EligibilityResult>> ifAllowed) {
        if (!sale.readsClaims()) {
            return byLists(sale, who, ifAllowed);
        }
        EligibilityResult claimed = BuyerClaims.read(sale, who);
        return byLists(sale, who, claimed.refusal() == null ? ifAllowed : () -> Mono.just(claimed))
                .map(result ->
                        new EligibilityResult(result.refusal(), result.proofId(), claimed.person(), claimed.weight()));
    }

    private Mono<EligibilityResult> byLists(
            SaleDefinition sale, VerifiedBuyer who, Supplier<Mono<EligibilityResult>> ifAllowed) {
        if (who.risk() == BuyerRisk.BLOCKED) {
            return BLOCKED;
        }
        // A real sale may have taken the id of the test sale that the token was made for.
        if (who.testBuyer() && !sale.terms().test()) {
            return NOT_A_TEST;
        }
        String audience = sale.terms().audience();
        Supplier<Mono<EligibilityResult>> ifNotBlocked = audience == null
                ? ifAllowed
                : () -> lookUp(
                        audience,
                        who,
                        ifAllowed,
                        () -> sale.terms().test() ? asTestRedeemer(audience, who, ifAllowed) : NOT_ELIGIBLE);
        return nobodyIsBlocked ? ifNotBlocked.get() : lookUp(ListProgress.BLOCKED, who, () -> BLOCKED, ifNotBlocked);
    }

    /** Their list exists only from the first one on. */
    private Mono<EligibilityResult> asTestRedeemer(
            String audience, VerifiedBuyer who, Supplier<Mono<EligibilityResult>> ifListed) {
        return new BuyerListScript(redis, new ListKeys(ListProgress.ofTestRedeemers(audience)))
                .has(who.buyerId())
                .flatMap(listed -> switch (listed) {
                    case YES -> ifListed.get();
                    case NO, MISSING -> NOT_ELIGIBLE;
                });
    }

    private Mono<EligibilityResult> lookUp(
            String list,
            VerifiedBuyer who,
            Supplier<Mono<EligibilityResult>> ifListed,
            Supplier<Mono<EligibilityResult>> ifNot) {
        return new BuyerListScript(redis, new ListKeys(list)).has(who.buyerId()).flatMap(listed -> switch (listed) {
            case YES -> ifListed.get();
            case NO -> ifNot.get();
            case MISSING -> LOADING;
        });
    }

    /** While Redis is away or has lost the list, what was last known of it holds. */
    @Scheduled(fixedDelay = 250)
    void watchBlockedList() {
        new BuyerListScript(redis, new ListKeys(ListProgress.BLOCKED))
                .head()
                .onErrorComplete()
                .blockOptional()
                .ifPresent(head -> nobodyIsBlocked = head.size() == 0);
    }
}
