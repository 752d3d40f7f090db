package io.seckill.stock.code;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.stock.list.BuyerList;
import io.seckill.stock.list.BuyerLists;
import io.seckill.stock.list.Redeemers;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.Sales;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Lets buyers onto a sale's audience with codes. Those who come together share their queries and one commit. */
@Component
class Redemptions {
    private static final int WRONG_CODES_ALLOWED = 5;
    private static final Duration SLOWED_FOR = Duration.ofMinutes(1);
    private static final Problem INVALID = Code.CODE_INVALID.problem("This is no code for this sale.");
    private static final Problem USED_UP = Code.CODE_USED_UP.problem("This code has been used as often as it can be.");
    private static final Problem SLOWED = Code.RATE_LIMITED
            .problem("This buyer has tried too many wrong codes. Wait a minute.")
            .withHeader(HttpHeaders.RETRY_AFTER, Long.toString(SLOWED_FOR.toSeconds()));

    /** Each copy counts by itself, from a buyer's first wrong code on. */
    private final Cache<String, AtomicInteger> wrongCodes = Caffeine.newBuilder()
            .expireAfterWrite(SLOWED_FOR)
            .maximumSize(100_000)
            .build();

    private final Sales sales;
    private final BuyerLists lists;
    private final Redeemers redeemers;
    private final CodeMapper rows;
    private final Clock clock;
    private final Journal journal;
    private final TransactionTemplate transaction;

    Redemptions(
            Sales sales,
            BuyerLists lists,
            Redeemers redeemers,
            CodeMapper rows,
            Clock clock,
            Journal journal,
            TransactionTemplate transaction) {
        this.sales = sales;
        this.lists = lists;
        this.redeemers = redeemers;
        this.rows = rows;
        this.clock = clock;
        this.journal = journal;
        this.transaction = transaction;
    }

    /** Gives each its answer. There is at least one. */
    void answer(String saleId, List<Redemption> tries) {
        try {
            Sale sale = sales.get(saleId);
            check(sale, tries);
            String list = sale.terms().audience();
            List<Redemption> open = tries.stream().filter(Redemption::isOpen).toList();
            if (list != null && !open.isEmpty()) {
                // A test leaves the code as it is, so it must not let anybody onto the real list.
                String joined = sale.terms().test() ? ListProgress.ofTestRedeemers(list) : list;
                if (sale.terms().test()) {
                    lists.createIfMissing(joined);
                }
                transaction.executeWithoutResult(status -> admit(list, redeemers.lock(joined), open));
            }
        } catch (ProblemException ofTheSale) {
            tries.forEach(one -> one.refuse(ofTheSale.problem()));
        }
    }

    /** Leaves open those who may take part, with a code of the sale's audience that they have not redeemed. */
    private void check(Sale sale, List<Redemption> tries) {
        String list = sale.terms().audience();
        Set<String> buyerIds = buyersOf(tries);
        Map<String, String> redeemed = list == null ? Map.of() : redeemers.codesOf(list, buyerIds);
        Map<String, String> inTests = list == null || !sale.terms().test()
                ? Map.of()
                : redeemers.codesOf(ListProgress.ofTestRedeemers(list), buyerIds);
        Set<String> known =
                list == null ? Set.of() : unused(list, tries, rows::uses).keySet();
        Set<String> blocked = lists.among(ListProgress.BLOCKED, buyerIds);
        boolean ended = sale.closes() || sale.stateAt(clock.instant()) == SaleState.ENDED;
        for (Redemption one : tries) {
            AtomicInteger wrong = wrongCodes.getIfPresent(one.buyerId());
            if (wrong != null && wrong.get() >= WRONG_CODES_ALLOWED) {
                one.refuse(SLOWED);
            } else if (one.code.equals(redeemed.get(one.buyerId())) || one.code.equals(inTests.get(one.buyerId()))) {
                one.grant();
            } else if (one.who.risk() == BuyerRisk.BLOCKED || blocked.contains(one.buyerId())) {
                one.refuse(Refusals.BLOCKED);
            } else if (one.who.testBuyer() && !sale.terms().test()) {
                one.refuse(Refusals.NOT_A_TEST);
            } else if (ended) {
                one.refuse(Refusals.ENDED);
            } else if (!known.contains(one.code)) {
                wrongCodes.get(one.buyerId(), first -> new AtomicInteger()).incrementAndGet();
                one.refuse(INVALID);
            }
        }
    }

    /** A redeemer uses no second code. Only a buyer who joins the codes' own list uses one at all. */
    private void admit(String list, BuyerList joined, List<Redemption> tries) {
        boolean usesCodes = joined.name().equals(list);
        Set<String> earlier = redeemers.codesOf(joined.name(), buyersOf(tries)).keySet();
        Set<String> members = lists.among(joined.name(), buyersOf(tries));
        Map<String, Integer> unused = unused(list, tries, rows::lock);
        long room = Limits.LIST_ROWS - joined.size();
        Map<String, String> admitted = new LinkedHashMap<>();
        Map<String, Integer> used = new HashMap<>();
        for (Redemption one : tries) {
            boolean isNew = !members.contains(one.buyerId());
            if (earlier.contains(one.buyerId()) || admitted.containsKey(one.buyerId())) {
                one.grant();
            } else if (used.getOrDefault(one.code, 0) >= unused.getOrDefault(one.code, 0)) {
                one.refuse(USED_UP);
            } else if (isNew && room <= 0) {
                one.refuse(BuyerLists.FULL);
            } else {
                admitted.put(one.buyerId(), one.code);
                room -= isNew ? 1 : 0;
                if (usesCodes) {
                    used.merge(one.code, 1, Integer::sum);
                }
                one.grant();
            }
        }
        if (!used.isEmpty()) {
            rows.use(
                    Literal.of(list),
                    Literal.list(used.keySet()),
                    Literal.cases(used.entrySet(), Map.Entry::getKey, Map.Entry::getValue));
            journal.wroteAll(CodeMapper.CODES, used.keySet(), code -> List.of(list, code));
        }
        if (!admitted.isEmpty()) {
            redeemers.add(joined, admitted);
        }
    }

    /** The uses that are left of each code that exists. */
    private static Map<String, Integer> unused(
            String list, List<Redemption> tries, BiFunction<Literal, Literal, List<CodeMapper.Uses>> query) {
        Set<String> codes = tries.stream().map(one -> one.code).collect(Collectors.toSet());
        return query.apply(Literal.of(list), Literal.list(codes)).stream()
                .collect(Collectors.toMap(CodeMapper.Uses::plain, CodeMapper.Uses::unused));
    }

    private static Set<String> buyersOf(List<Redemption> tries) {
        return tries.stream().map(Redemption::buyerId).collect(Collectors.toSet());
    }
}
