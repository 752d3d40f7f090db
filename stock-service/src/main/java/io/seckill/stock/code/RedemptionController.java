package io.seckill.stock.code;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.stock.list.BuyerLists;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.Sales;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.RequestEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Lets a buyer onto a sale's audience with a code. */
@RestController
class RedemptionController {
    private static final int WRONG_CODES_ALLOWED = 5;
    private static final Duration SLOWED_FOR = Duration.ofMinutes(1);
    private static final Problem INVALID = Code.CODE_INVALID.problem("This is no code for this sale.");
    private static final Problem SLOWED = Code.RATE_LIMITED
            .problem("This buyer has tried too many wrong codes. Wait a minute.")
            .withHeader(HttpHeaders.RETRY_AFTER, Long.toString(SLOWED_FOR.toSeconds()));

    /** Each copy counts by itself, from a buyer's first try on. */
    private final Cache<String, AtomicInteger> wrongCodes = Caffeine.newBuilder()
            .expireAfterWrite(SLOWED_FOR)
            .maximumSize(100_000)
            .build();

    /** A crowd must leave the ledger its connections to MySQL. */
    private final Semaphore turns = new Semaphore(3, true);

    private final Sales sales;
    private final BuyerLists lists;
    private final CodeMapper rows;
    private final Clock clock;
    private final Journal journal;

    RedemptionController(Sales sales, BuyerLists lists, CodeMapper rows, Clock clock, Journal journal) {
        this.journal = journal;
        this.sales = sales;
        this.lists = lists;
        this.rows = rows;
        this.clock = clock;
    }

    @PostMapping("/api/v1/sales/{id}/codes")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void redeem(@PathVariable String id, RequestEntity<byte[]> request) throws InterruptedException {
        VerifiedBuyer who = VerifiedBuyer.of(request.getHeaders());
        String code =
                CodeText.plain(Fields.parse(request.getBody()).only("code").text("code", 4 * CodeText.MOST_CHARS));
        if (!turns.tryAcquire(2, TimeUnit.SECONDS)) {
            throw Code.UNAVAILABLE.exception("Too many are redeeming codes. Send the same request again.");
        }
        try {
            AtomicInteger wrong = wrongCodes.get(who.buyerId(), first -> new AtomicInteger());
            if (wrong.get() >= WRONG_CODES_ALLOWED) {
                throw SLOWED.exception();
            }
            if (!redeem(sales.get(id), who, code)) {
                wrong.incrementAndGet();
                throw INVALID.exception();
            }
        } finally {
            turns.release();
        }
    }

    /** False if it is no code of the sale's audience. */
    private boolean redeem(Sale sale, VerifiedBuyer who, String code) {
        String list = sale.terms().audience();
        if (list != null
                && (hasRedeemed(list, who, code)
                        || (sale.terms().test() && hasRedeemed(ListProgress.ofTestRedeemers(list), who, code)))) {
            return true;
        }
        if (who.risk() == BuyerRisk.BLOCKED || lists.has(ListProgress.BLOCKED, who.buyerId())) {
            throw Refusals.BLOCKED.exception();
        }
        if (who.testBuyer() && !sale.terms().test()) {
            throw Refusals.NOT_A_TEST.exception();
        }
        if (sale.closes() || sale.stateAt(clock.instant()) == SaleState.ENDED) {
            throw Refusals.ENDED.exception();
        }
        CodeMapper.Row found = list == null ? null : rows.find(list, code).orElse(null);
        if (list == null || found == null) {
            return false;
        }
        // A test leaves the code as it is, so it must not let anybody onto the real list.
        String joined = sale.terms().test() ? ListProgress.ofTestRedeemers(list) : list;
        if (sale.terms().test()) {
            lists.createIfMissing(joined);
        }
        lists.addRedeemer(joined, who.buyerId(), code, () -> {
            if (!(sale.terms().test() ? found.used() < found.uses() : rows.use(found.seq()))) {
                throw Code.CODE_USED_UP.exception("This code has been used as often as it can be.");
            }
            journal.wrote(CodeMapper.CODES, list, code);
        });
        return true;
    }

    private boolean hasRedeemed(String list, VerifiedBuyer who, String code) {
        return lists.redeemedCode(list, who.buyerId()).filter(code::equals).isPresent();
    }
}
