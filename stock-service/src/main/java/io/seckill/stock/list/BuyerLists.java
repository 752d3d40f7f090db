package io.seckill.stock.list;

import io.seckill.common.plumbing.job.Job;
import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.journal.Kind;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.correction.Erasure;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Buyer lists as MySQL holds them. */
@Component
public class BuyerLists {
    /** Buyers were put on a list or taken off it. That holds whichever upload a backup has, so it names no rows. */
    public record Edit(String name, long version, List<String> buyerIds, boolean added) {}

    /** Its members are too many for Kafka. */
    public record Upload(String name, long version) {}

    public static final Kind<Edit> EDIT = new Kind<>("list-edit", Edit.class);
    public static final Kind<Upload> UPLOAD = new Kind<>("list-upload", Upload.class);

    public static final Problem FULL =
            Code.CONFLICT.problem("The list has " + Limits.LIST_ROWS + " buyers, which is the limit.");

    /** Redis may hold a lost upload, so a recovery leaves the numbers around its version unused. */
    private static final long VERSIONS_SKIPPED = 1_000_000;

    private static final Duration LONGEST_UPLOAD = Duration.ofHours(1);

    private final ListMapper lists;
    private final ChangeLog changes;
    private final Clock clock;
    private final Journal journal;

    BuyerLists(ListMapper lists, ChangeLog changes, Clock clock, Journal journal) {
        this.journal = journal;
        this.lists = lists;
        this.changes = changes;
        this.clock = clock;
    }

    /** Throws a 404 unless it does. */
    public void requireExists(String name) {
        get(name);
    }

    public boolean has(String name, String buyerId) {
        return lists.has(name, buyerId);
    }

    /** Those of the buyers, at least one, who are on it. */
    public Set<String> among(String name, Collection<String> buyerIds) {
        return lists.find(name)
                .map(list -> lists.among(list.version(), Literal.list(buyerIds)))
                .orElse(Set.of());
    }

    /** It exists, has members, and is in Redis. */
    public boolean isUsable(String name) {
        return lists.find(name).filter(list -> list.size() > 0 && list.active()).isPresent();
    }

    public List<String> listsWith(String buyerId) {
        return lists.listsWith(buyerId);
    }

    /** Throws a 404 unless it exists. */
    public BuyerList get(String name) {
        return lists.find(name).orElseThrow(() -> Code.NOT_FOUND.exception("There is no buyer list '" + name + "'."));
    }

    @Transactional
    long newVersion() {
        lists.insertVersion(clock.instant().plus(LONGEST_UPLOAD));
        return lists.insertedVersion();
    }

    /** Of two uploads at once, the one that began later stays. */
    @Transactional
    BuyerList publish(String name, long version, boolean removeRedeemers, Author author) {
        long size = lists.count(version);
        long old = lockOrCreate(name, version, size).version();
        int removed = old < version && removeRedeemers ? lists.deleteRedeemersOutside(name, version) : 0;
        if (old < version) {
            lists.replace(name, version, size + lists.addRedeemers(name, version));
        }
        journal.did(UPLOAD, new Upload(name, version));
        if (old != version) {
            lists.retire(Math.min(old, version));
        }
        changes.record(
                author,
                "list.uploaded",
                name,
                size + " buyers" + (removed > 0 ? ", " + removed + " redeemers removed" : ""));
        return get(name);
    }

    @Transactional
    BuyerList setMember(String name, String buyerId, boolean added, Author author) {
        BuyerList list = lists.find(name).isEmpty() && added
                ? lockOrCreate(name, newVersion(), 0)
                : lists.lock(get(name).name());
        if (!added) {
            lists.deleteRedeemer(name, buyerId);
            journal.wrote(ListMapper.REDEEMERS, name, buyerId);
        }
        if (change(list, buyerId, added)) {
            changes.record(author, added ? "list.buyer_added" : "list.buyer_removed", name, buyerId);
        }
        return get(name);
    }

    /** False if there was nothing to change. The list is locked. */
    private boolean change(BuyerList list, String buyerId, boolean added) {
        if (added && list.size() >= Limits.LIST_ROWS && !lists.has(list.name(), buyerId)) {
            throw FULL.exception();
        }
        return !change(list, List.of(buyerId), added).isEmpty();
    }

    /** Adds as far as the list has room, and numbers the changes for seckill-service to follow. Returns who changed. */
    List<String> change(BuyerList list, List<String> buyerIds, boolean added) {
        journal.did(EDIT, new Edit(list.name(), list.version(), buyerIds, added));
        Set<String> known = buyerIds.isEmpty() ? Set.of() : lists.among(list.version(), Literal.list(buyerIds));
        List<String> fresh = buyerIds.stream()
                .distinct()
                .filter(id -> known.contains(id) != added)
                .limit(added ? Math.max(0, Limits.LIST_ROWS - list.size()) : Long.MAX_VALUE)
                .toList();
        if (fresh.isEmpty()) {
            return fresh;
        }
        if (added) {
            lists.addAll(Literal.rows(fresh, id -> List.of(list.version(), id)));
        } else {
            fresh.forEach(id -> lists.remove(list.version(), id));
        }
        lists.insertChanges(Literal.rows(
                IntStream.range(0, fresh.size()).boxed().toList(),
                n -> List.of(list.version(), list.changes() + n + 1, fresh.get(n), added)));
        lists.countChanges(list.name(), added ? fresh.size() : -fresh.size());
        return fresh;
    }

    /** In a recovery. */
    public void repeat(Edit edit) {
        change(lockOrRecreate(edit.name(), edit.version()), edit.buyerIds(), edit.added());
    }

    /** In a recovery. The list keeps the members that it has. */
    public void lose(Upload upload) {
        lists.insertVersionAgain(upload.version() + VERSIONS_SKIPPED);
        lockOrRecreate(upload.name(), upload.version() + VERSIONS_SKIPPED);
        lists.markUploadLost(upload.name());
    }

    private BuyerList lockOrRecreate(String name, long version) {
        if (lists.find(name).isEmpty()) {
            lists.insertVersionAgain(version);
            lists.insertUnlessKnown(name, version, 0);
        }
        return lists.lock(name);
    }

    @Transactional
    public void createIfMissing(String name) {
        if (lists.find(name).isEmpty()) {
            change(lockOrCreate(name, newVersion(), 0), List.of(), true);
        }
    }

    /** Adds those who are not blocked yet, as far as the list has room. There is at least one buyer. */
    @Transactional
    public void block(List<String> buyerIds, Author author) {
        List<String> real =
                buyerIds.stream().filter(id -> !Erasure.isErased(id)).toList();
        List<ChangeLog.Entry> added = change(lists.lock(ListProgress.BLOCKED), real, true).stream()
                .map(id -> new ChangeLog.Entry("list.buyer_added", ListProgress.BLOCKED, id, Map.of()))
                .toList();
        if (!added.isEmpty()) {
            changes.recordAll(author, added);
        }
    }

    private BuyerList lockOrCreate(String name, long version, long size) {
        if (!Ids.isName(name)) {
            throw Code.INVALID_REQUEST.exception("A list's name must be " + Ids.NAME_RULE + ".");
        }
        if (lists.find(name).isEmpty() && lists.page("", Limits.PAGE_SIZE).size() >= Limits.PAGE_SIZE) {
            throw Code.CONFLICT.exception("There are " + Limits.PAGE_SIZE + " lists, which is the limit. Replace one.");
        }
        lists.insertUnlessKnown(name, version, size);
        return lists.lock(name);
    }

    /** A little at a time, since a sale may be running. */
    @Bean
    Job deletingUnusedLists() {
        return Job.of("Deleting replaced buyer lists", ListMapper.ONE_UNUSED, claim -> {
            long version = Long.parseLong(claim.subject());
            if (lists.deleteSomeMembers(version) + lists.deleteSomeChanges(version) == 0) {
                lists.deleteVersion(version);
            }
        });
    }
}
