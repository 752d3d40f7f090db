package io.seckill.engine.eligibility;

import io.seckill.common.list.ListProgress;
import io.seckill.common.problem.Code;
import io.seckill.common.sale.Applicant;
import io.seckill.common.sale.SaleDefinition;
import io.seckill.common.sale.Standing;
import io.seckill.engine.store.ListKeys;
import io.seckill.engine.store.LoadedSale;
import io.seckill.engine.store.Store;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Who may buy. It asks Redis only about lists that have somebody on them, and never a database. */
@Component
public class Eligibility {
    private static final Mono<Clearance> GRANTED = Mono.just(Clearance.GRANTED);
    private static final Mono<Clearance> BLOCKED =
            Mono.just(Clearance.barred(Code.BLOCKED.problem("This buyer is blocked.")));
    private static final Mono<Clearance> NOT_ELIGIBLE =
            Mono.just(Clearance.barred(Code.NOT_ELIGIBLE.problem("This sale is for invited buyers only.")));
    private static final Mono<Clearance> NOT_A_TEST =
            Mono.just(Clearance.barred(Code.FORBIDDEN.problem("Test buyers can buy only in a test sale.")));
    private static final Mono<Clearance> UNSOLVED = Mono.just(Clearance.barred(Code.CHALLENGE_REQUIRED.problem(
            "Solve the sale's challenge, and send the solution in the Seckill-Challenge header.")));
    private static final Mono<Clearance> LOADING = Mono.just(Clearance.barred(
            Code.UNAVAILABLE.problem("A list of buyers is being loaded into Redis. Send the same request again.")));

    private final Store store;
    private final Challenges challenges;
    private volatile boolean nobodyIsBlocked;

    Eligibility(Store store, Challenges challenges) {
        this.store = store;
        this.challenges = challenges;
    }

    /** For a join, or a purchase in a sale without a line. */
    public Mono<Clearance> ofNewcomer(LoadedSale sale, Applicant who) {
        return byLists(sale.definition(), who, () -> {
            String policy = sale.definition().challenge();
            if (!policy.equals("ALWAYS") && !(policy.equals("RISKY") && who.standing() == Standing.RISKY)) {
                return GRANTED;
            }
            return who.solution() == null ? UNSOLVED : challenges.verify(sale, who.buyerId(), who.solution());
        });
    }

    /** A token's holder has met the challenge at the join. */
    public Mono<Clearance> atCheckout(LoadedSale sale, Applicant who) {
        return byLists(sale.definition(), who, () -> GRANTED);
    }

    private Mono<Clearance> byLists(SaleDefinition sale, Applicant who, Supplier<Mono<Clearance>> ifAllowed) {
        if (who.standing() == Standing.BLOCKED) {
            return BLOCKED;
        }
        // A real sale may have taken the id of the test sale that the token was made for.
        if (who.testBuyer() && !sale.test()) {
            return NOT_A_TEST;
        }
        String audience = sale.audience();
        Supplier<Mono<Clearance>> ifNotBlocked =
                audience == null ? ifAllowed : () -> lookUp(audience, who, ifAllowed, () -> NOT_ELIGIBLE);
        return nobodyIsBlocked ? ifNotBlocked.get() : lookUp(ListProgress.BLOCKED, who, () -> BLOCKED, ifNotBlocked);
    }

    private Mono<Clearance> lookUp(
            String list, Applicant who, Supplier<Mono<Clearance>> ifListed, Supplier<Mono<Clearance>> ifNot) {
        return store.lookUp(new ListKeys(list), who.buyerId()).flatMap(reply -> switch (reply.word()) {
            case "YES" -> ifListed.get();
            case "NO" -> ifNot.get();
            default -> LOADING;
        });
    }

    /** While Redis is away or has lost the list, what was last known of it holds. */
    @Scheduled(fixedDelay = 250)
    void watchBlockedList() {
        store.onList(new ListKeys(ListProgress.BLOCKED), List.of("head"))
                .onErrorComplete()
                .blockOptional()
                .filter(head -> head.word().equals("OK"))
                .ifPresent(head -> nobodyIsBlocked = head.number(2) == 0);
    }
}
