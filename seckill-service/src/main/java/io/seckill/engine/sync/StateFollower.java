package io.seckill.engine.sync;

import static java.util.Objects.requireNonNull;

import io.seckill.common.client.StockClient;
import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.wire.sale.CampaignProgress;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.SaleProgress;
import io.seckill.common.wire.sale.StockState;
import io.seckill.engine.closing.SaleCloser;
import io.seckill.engine.list.ListSync;
import io.seckill.engine.loaded.ActiveSales;
import io.seckill.engine.rebuild.CampaignLoad;
import io.seckill.engine.redis.RedisStore;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Waits on stock-service's feed of state, and has Redis brought up to it. It compares states and follows no messages,
 * so it is right again by itself whatever Redis has lost.
 */
@Component
public class StateFollower implements DisposableBean {
    /** A busy sale always has news, so this is also how often the feed is read then. */
    private static final long PAUSE_MILLIS = 200;

    private static final long CHECK_MILLIS = 2_000;

    private final RetriedTask following = new RetriedTask("Asking stock-service for changes to sales");
    private final RetriedTask listing = new RetriedTask("Tidying the list of sales in Redis");
    private final Followed<SaleProgress> sales;
    private final Followed<ListProgress> lists;
    private final Followed<CampaignProgress> campaigns;
    private final StockClient stock;
    private final RedisStore redis;
    private final SaleSync sync;
    private final SaleCloser closer;
    private final ActiveSales active;
    private final ActiveSales.Turns turns;

    /** Null while the feed fails or a database is being recovered. No step starts then, and the next state is whole. */
    private volatile @Nullable StockState current;

    private long retries;

    StateFollower(
            StockClient stock,
            RedisStore redis,
            SaleSync sync,
            ListSync listSync,
            CampaignLoad campaignLoad,
            SaleCloser closer,
            ActiveSales active) {
        this.sales = new Followed<>("Keeping a sale up to date in Redis", 32, sync::step);
        this.lists = new Followed<>("Keeping buyer lists up to date in Redis", 4, listSync::step);
        this.campaigns = new Followed<>("Keeping a campaign up to date in Redis", 4, campaign -> {
            campaignLoad.catchUp(campaign);
            return true;
        });
        this.stock = stock;
        this.redis = redis;
        this.sync = sync;
        this.closer = closer;
        this.active = active;
        this.turns = active.turns(CHECK_MILLIS);
    }

    /** Has the sale compared with MySQL in a moment. */
    public void checkSoon(String saleId) {
        sales.check(saleId);
    }

    @Scheduled(fixedDelay = PAUSE_MILLIS)
    void follow() {
        StockState known = current;
        if (!following.attempt(
                () -> take(known == null ? stock.state(0, 0) : stock.state(known.number(), known.digest())))) {
            current = null;
        }
        active.setCompared(current != null);
    }

    private void take(StockState state) {
        if (state.recovering()) {
            current = null;
            sales.checkAll();
            sync.stopAll();
            return;
        }
        state.sales().forEach(this::note);
        if (state.whole()) {
            sales.ids().retainAll(state.sales().stream().map(SaleProgress::id).collect(Collectors.toSet()));
        }
        lists.noteAll(state.lists(), ListProgress::name);
        campaigns.noteAll(state.campaigns(), CampaignProgress::id);
        current = state;
        startDue();
    }

    private void note(SaleProgress sale) {
        if (sale.phase() == Phase.CLOSED) {
            sales.ids().remove(sale.id());
            return;
        }
        SaleProgress before = sales.note(sale.id(), sale, SaleProgress::asksForTheSameAs);
        if (before != null && !before.equals(sale)) {
            active.mark(sale.id());
        }
    }

    /** Takes up unfinished steps. A lost list refuses buyers and tells nobody, so lists are checked every other time. */
    @Scheduled(fixedDelay = PAUSE_MILLIS)
    void retry() {
        if (retries++ % 2 == 0) {
            lists.checkAll();
        }
        startDue();
    }

    private void startDue() {
        if (current != null) {
            sales.startDue();
            lists.startDue();
            campaigns.startDue();
        }
    }

    /** Redis can lose anything without a change in MySQL. */
    @Scheduled(fixedDelay = CHECK_MILLIS, initialDelay = CHECK_MILLIS)
    void checkInTurn() {
        sales.ids().stream().filter(turns.next(sales.ids().size())).forEach(sales::check);
        campaigns.checkAll();
        listing.attempt(this::tidy);
    }

    /** Frees what a copy that died in closing has left, and lists again what Redis has lost from the list alone. */
    private void tidy() {
        Set<String> listed = Set.copyOf(requireNonNull(redis.saleIds().block()));
        sales.ids().stream().filter(id -> !listed.contains(id)).forEach(id -> {
            redis.listSale(id).block();
            sales.check(id);
        });
        listed.stream().filter(id -> !sales.ids().contains(id)).forEach(closer::freeIfClosed);
    }

    @Override
    public void destroy() {
        sales.close();
        lists.close();
        campaigns.close();
    }
}
