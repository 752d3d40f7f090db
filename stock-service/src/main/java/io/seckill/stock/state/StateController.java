package io.seckill.stock.state;

import io.seckill.common.plumbing.restore.Recovery;
import io.seckill.common.plumbing.servlet.LongPoll;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.sale.CampaignProgress;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.common.wire.sale.StockState;
import io.seckill.stock.campaign.Campaigns;
import io.seckill.stock.restore.OrderRecoveries;
import io.seckill.stock.state.StateMapper.CampaignRow;
import io.seckill.stock.state.StateMapper.Mark;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The feed keeps nothing about its callers, so any copy answers any of them, also after a restore. */
@RestController
@RequestMapping("/internal/v1")
record StateController(
        StateMapper rows, Campaigns campaigns, Recovery recovery, OrderRecoveries orders, LongPoll longPoll) {
    /** Only the whole state shows a change whose commit was very slow, or that a restore has undone. */
    private static final long WHOLE_EVERY_MILLIS = 15_000;

    /** The mark is read before the rows, so a change between the two is told twice, and never missed. */
    @GetMapping("/state")
    StockState state(@RequestParam long after, @RequestParam long digest) throws InterruptedException {
        Optional<Mark> look = longPoll.await(
                this::markUnlessRecovering,
                seen -> seen.isEmpty() || seen.get().digest() != digest || isWholeDue(after, seen.get()));
        if (look.isEmpty()) {
            return StockState.RECOVERING;
        }
        Mark mark = look.get();
        boolean whole = isWholeDue(after, mark);
        return new StockState(
                mark.number(),
                mark.digest(),
                false,
                whole,
                whole ? rows.unclosedSales() : rows.salesChangedSince(after),
                rows.lists(),
                rows.runningCampaigns().stream()
                        .collect(Collectors.groupingBy(CampaignRow::campaignId))
                        .values()
                        .stream()
                        .map(sales ->
                                progress(sales.get(0).campaignId(), sales.get(0).shards(), sales))
                        .toList());
    }

    /** Both recoveries are known from memory, since the database cannot be read during its own. */
    private Optional<Mark> markUnlessRecovering() {
        return recovery.status().recovering() || orders.isUnderWay() ? Optional.empty() : Optional.of(rows.mark());
    }

    private static boolean isWholeDue(long after, Mark now) {
        return after > now.number() || after / WHOLE_EVERY_MILLIS != now.number() / WHOLE_EVERY_MILLIS;
    }

    /** For a step that must know of all that was stored before it began, as the next route is. */
    @GetMapping("/campaigns/{id}")
    CampaignProgress campaign(@PathVariable String id) {
        return progress(id, campaigns.get(id).shards(), rows.campaign(id));
    }

    @GetMapping("/lists/{name}")
    ListProgress list(@PathVariable String name) {
        return rows.list(name).orElseThrow(() -> Code.NOT_FOUND.exception("There is no list '" + name + "'."));
    }

    private static CampaignProgress progress(String id, int shards, List<CampaignRow> sales) {
        return new CampaignProgress(
                id,
                shards,
                sales.stream()
                        .map(sale -> new CampaignProgress.Sale(
                                sale.id(), sale.closed(), sale.generation(), sale.releases(), sale.test()))
                        .toList());
    }
}
