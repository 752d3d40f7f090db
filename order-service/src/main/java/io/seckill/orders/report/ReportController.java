package io.seckill.orders.report;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.report.Suspects;
import io.seckill.common.wire.report.Tally;
import io.seckill.common.wire.report.Winners;
import io.seckill.orders.address.Address;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/internal/v1/sales/{saleId}")
record ReportController(ReportMapper rows) {
    private static final int PAGE = 10_000;
    private static final int MOST_GROUPS_PER_REASON = 300;

    /** So many take up to 100 MB to compare. */
    private static final int MOST_ORDERS = 200_000;

    @GetMapping("/series")
    List<Tally> series(
            @PathVariable String saleId, @RequestParam long from, @RequestParam long to, @RequestParam long step) {
        Instant start = Instant.ofEpochSecond(from);
        Instant end = Instant.ofEpochSecond(to);
        List<Tally> tallies = new ArrayList<>(rows.paid(saleId, start, end, step));
        for (ReportMapper.Step one : rows.ordered(saleId, start, end, step)) {
            tallies.add(new Tally(one.epochSecond(), Tally.ORDERED, one.orders()));
            if (one.free() > 0) {
                tallies.add(new Tally(one.epochSecond(), Tally.PAID, one.free()));
            }
        }
        return tallies;
    }

    /** One at a time, for the memory that it takes. */
    @GetMapping("/winners")
    synchronized Winners winners(@PathVariable String saleId) {
        Groups addresses = new Groups(Suspects.Reason.SAME_ADDRESS);
        Groups phones = new Groups(Suspects.Reason.SAME_PHONE);
        Groups networks = new Groups(Suspects.Reason.SAME_NETWORK);
        int compared = 0;
        CompletableFuture<Void> comparing = CompletableFuture.completedFuture(null);
        for (List<Winner> page = rows.winners(saleId, 0, PAGE);
                !page.isEmpty() && compared < MOST_ORDERS;
                page = rows.winners(saleId, page.get(page.size() - 1).seq(), PAGE)) {
            compared += page.size();
            List<Winner> read = page;
            comparing.join();
            // The next page is read meanwhile.
            comparing = CompletableFuture.runAsync(() -> {
                for (Winner winner : read) {
                    networks.add(winner.buyerId(), winner.network());
                    if (winner.address() != null) {
                        Address address = Json.read(winner.address(), Address.class);
                        addresses.add(winner.buyerId(), Likeness.ofAddress(address));
                        phones.add(winner.buyerId(), Likeness.ofPhone(address));
                    }
                }
            });
        }
        comparing.join();
        List<List<Suspects>> found =
                Stream.of(addresses, phones, networks).map(Groups::found).toList();
        List<Suspects> named = found.stream()
                .flatMap(groups -> groups.stream().limit(MOST_GROUPS_PER_REASON))
                .toList();
        return new Winners(
                rows.admitted(saleId),
                named,
                compared >= MOST_ORDERS || found.stream().anyMatch(groups -> groups.size() > MOST_GROUPS_PER_REASON));
    }
}
