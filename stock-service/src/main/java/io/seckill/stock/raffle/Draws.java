package io.seckill.stock.raffle;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.job.Claim;
import io.seckill.common.plumbing.job.Job;
import io.seckill.common.plumbing.job.Jobs;
import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.sale.Entry;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.Raffle;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.SaleItem;
import io.seckill.stock.sale.SaleUpdater;
import io.seckill.stock.sale.Sales;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The steps of a draw. Each works out pages without a lock, stores them under a name that follows from what they were made
 * of, and then publishes that name if no other copy was first. So a crash or a second copy changes no result.
 */
@Component
public record Draws(
        DrawMapper rows,
        Sales sales,
        SaleUpdater updater,
        Journal journal,
        TransactionTemplate transaction,
        DrandRelay drand,
        ChangeLog changes,
        Jobs jobs,
        Clock clock) {
    private static final String JOB = "Sealing or drawing a raffle";
    private static final Duration LONGEST_REST = Duration.ofSeconds(5);
    private static final int ENTRANTS_PER_QUERY = 10_000;

    /** The promised 30 s, and time for the commit and for the gateways' caches. */
    private static final Duration UNTIL_THE_ROUND = Duration.ofSeconds(33);

    /** Only two at once, since each may hold 100 MB of entries. */
    @Bean
    Job drawing() {
        return Job.of(JOB, "SELECT sale_id AS subject FROM pending_draws", this::step)
                .atOnce(2)
                .countedAs("seckill.unfinished.draws");
    }

    private void step(Claim claim) {
        String saleId = claim.subject();
        if (!rows.isPending(saleId)) {
            return;
        }
        Sale sale = sales.find(saleId)
                .filter(found -> found.phase() != Phase.CLOSED && found.raffle().isPresent())
                .orElse(null);
        if (sale == null) {
            rows.deletePending(saleId);
            return;
        }
        Raffle raffle = sale.requireRaffle();
        Long round = raffle.beacon().round();
        if (raffle.status() == Raffle.Status.OPEN) {
            seal(sale);
        } else if (raffle.beaconValue() != null) {
            draw(sale, raffle, raffle.beaconValue());
        } else if (raffle.beacon().source() == Raffle.Source.MANUAL) {
            awaitOperator(saleId);
        } else if (round == null) {
            draw(sale, raffle, "");
        } else if (clock.instant().isBefore(Quicknet.timeOf(round))) {
            // In parts, since a test sale may be removed meanwhile, and its id used again.
            Duration left = Duration.between(clock.instant(), Quicknet.timeOf(round));
            claim.rest(Collections.min(List.of(left, LONGEST_REST)));
        } else {
            draw(sale, raffle, drand.randomness(round));
        }
    }

    private void seal(Sale sale) {
        List<SortableEntry> entries = entries(sale);
        entries.sort(SortableEntry.BY_ID);
        String hash = EntryText.hash(entries);
        for (int number = 0; number < EntryText.pages(entries.size()); number++) {
            storeSealed(sale.id(), hash, number, EntryText.page(entries, number));
        }
        publish(sale, raffle -> {
            if (raffle.status() != Raffle.Status.OPEN) {
                return raffle;
            }
            Long round = raffle.beacon().source() == Raffle.Source.DRAND
                    ? Quicknet.firstRoundAfter(clock.instant().plus(UNTIL_THE_ROUND))
                    : null;
            changes.record(Author.system(null), "sale.sealed", sale.id(), entries.size() + " entries; " + hash);
            jobs.start(JOB, sale.id());
            return raffle.sealed(entries.size(), hash, clock.instant(), round);
        });
    }

    private void storeSealed(String saleId, String hash, int number, String page) {
        transaction.executeWithoutResult(status -> {
            rows.insertPage(saleId, hash, number, page);
            journal.wrote(DrawMapper.PAGES, saleId, hash, number);
        });
    }

    /** A person has two entries only if Redis has lost the first for a moment. One of them counts. */
    private List<SortableEntry> entries(Sale sale) {
        Set<String> skus =
                sales.view(sale.id()).items().stream().map(SaleItem::sku).collect(Collectors.toSet());
        List<SortableEntry> entries = new ArrayList<>();
        for (List<DrawMapper.Entrant> page = rows.entrants(sale.id(), "", ENTRANTS_PER_QUERY);
                !page.isEmpty();
                page = rows.entrants(sale.id(), page.get(page.size() - 1).buyerId(), ENTRANTS_PER_QUERY)) {
            page.stream()
                    .filter(entrant -> skus.contains(entrant.sku()))
                    .forEach(entrant -> entries.add(SortableEntry.of(
                            entrant.person() == null
                                    ? new byte[Ids.PERSON_BYTES]
                                    : HexFormat.of().parseHex(entrant.person()),
                            new Entry(
                                    entrant.entryId(),
                                    Entry.skuOf(TicketChange.wanted(entrant.sku(), entrant.choices())),
                                    entrant.quantity(),
                                    entrant.weight()))));
        }
        if (sale.terms().personClaim() == null) {
            return entries;
        }
        entries.sort(SortableEntry.BY_BITS);
        return IntStream.range(0, entries.size())
                .filter(n -> n == 0 || !entries.get(n).hasBitsOf(entries.get(n - 1)))
                .mapToObj(entries::get)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private void draw(Sale sale, Raffle sealed, String beaconValue) {
        String hash = requireNonNull(sealed.entriesHash());
        String key = DrawValues.key(requireNonNull(sale.drawSeed()), hash, beaconValue);
        int pages = EntryText.pages(requireNonNull(sealed.entries()));
        DrawValues values = new DrawValues(key);
        List<SortableEntry> order = new ArrayList<>();
        for (int number = 0; number < pages; number++) {
            EntryText.read(page(sale.id(), hash, number)).forEach(entry -> order.add(values.of(entry)));
        }
        order.sort(SortableEntry.BY_BITS);
        for (int number = 0; number < pages; number++) {
            rows.insertPage(sale.id(), key, number, EntryText.page(order, number));
        }
        publish(sale, raffle -> {
            if (!raffle.equals(sealed)) {
                return raffle;
            }
            rows.deleteOtherPages(sale.id(), hash, key);
            rows.deletePending(sale.id());
            if (raffle.status() == Raffle.Status.SEALED) {
                changes.record(Author.system(null), "sale.drawn", sale.id(), null);
            }
            return raffle.withValue(Raffle.Status.DRAWN, beaconValue);
        });
    }

    /** Under the sale's lock, as {@link #enter} is, so a value that comes just now is not missed. */
    private void awaitOperator(String saleId) {
        updater.changeRaffle(saleId, (sale, raffle) -> {
            if (raffle.beaconValue() == null) {
                rows.deletePending(saleId);
            }
            return raffle;
        });
    }

    /** The id may have gone to another sale while a test sale was worked on. */
    private void publish(Sale workedOn, UnaryOperator<Raffle> step) {
        updater.changeRaffle(
                workedOn.id(),
                (sale, raffle) -> Objects.equals(sale.drawSeed(), workedOn.drawSeed()) ? step.apply(raffle) : raffle);
    }

    /** The ledger has every entry, and no more can come. */
    void requestSealing(String saleId) {
        if (sales.get(saleId).requireRaffle().status() == Raffle.Status.OPEN) {
            rows.addPending(saleId);
            jobs.start(JOB, saleId);
        }
    }

    /** Takes the value of a manual beacon, once. */
    void enter(String saleId, String value, Author author) {
        updater.changeRaffle(saleId, (sale, raffle) -> {
            if (raffle.beacon().source() != Raffle.Source.MANUAL) {
                throw Code.CONFLICT.exception(
                        "The raffle's beacon is " + raffle.beacon().source() + ", so it takes no value.");
            }
            if (raffle.status() == Raffle.Status.OPEN) {
                throw Code.CONFLICT.exception(
                        "The entries are not sealed yet. A value that is known before that decides nothing fairly.");
            }
            if (value.equals(raffle.beaconValue())) {
                return raffle;
            }
            if (raffle.beaconValue() != null) {
                throw Code.CONFLICT.exception("The raffle has another value already, which cannot be changed.");
            }
            sale.refuseIfItCloses();
            if (sale.stateAt(clock.instant()) == SaleState.ENDED) {
                throw Code.CONFLICT.exception(
                        "The raffle has ended, so no winner would get an order. Move its 'endsAt' first.");
            }
            rows.addPending(saleId);
            jobs.start(JOB, saleId);
            changes.record(author, "sale.beacon_entered", saleId, value);
            return raffle.withValue(Raffle.Status.SEALED, value);
        });
    }

    String page(String saleId, String name, int number) {
        return rows.page(saleId, name, number)
                .orElseThrow(() -> Code.UNAVAILABLE.exception(
                        "The raffle's entries are not all there after a restore. Send the same request again."));
    }

    /** At a recovery's end. The drawn order is not in Kafka, since it follows from what is. */
    public void resumeTakenBack() {
        rows.unclosedRaffles().stream()
                .filter(id -> sales.get(id).requireRaffle().status() != Raffle.Status.OPEN)
                .forEach(rows::addPending);
    }
}
