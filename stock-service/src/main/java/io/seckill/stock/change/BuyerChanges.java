package io.seckill.stock.change;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.journal.Journal;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Where the record of changes names a buyer. */
@Component
public class BuyerChanges {
    private static final String ERASED = "(erased)";
    /** Such an id in a reason is far more likely an amount or a word. */
    private static final Pattern TOO_SHORT = Pattern.compile(".{0,2}|\\d{1,5}");

    private final ChangeMapper changes;
    private final Journal journal;

    BuyerChanges(ChangeMapper changes, Journal journal) {
        this.journal = journal;
        this.changes = changes;
    }

    /** Those made to the buyer, and those whose reason has their id as a word. The detail of those may name somebody else. */
    public List<Change> about(String buyerId) {
        List<Change> own = changes.aboutBuyer(buyerId);
        Stream<Change> others = mentioning(buyerId)
                .filter(change -> !own.contains(change))
                .map(change -> new Change(
                        change.seq(),
                        change.at(),
                        change.by(),
                        change.action(),
                        change.subject(),
                        change.reason(),
                        null,
                        null));
        return Stream.concat(own.stream(), others)
                .sorted(Comparator.comparingLong(Change::seq))
                .toList();
    }

    /** The reason for a change to a buyer is about them, so it goes whole. */
    @Transactional
    public void erase(String buyerId, Instant upTo) {
        Predicate<Change> old = change -> !change.at().isAfter(upTo);
        changes.aboutBuyer(buyerId).stream().filter(old).forEach(change -> rewrite(change, null, ERASED));
        mentioning(buyerId)
                .filter(old)
                .forEach(change -> rewrite(change, without(buyerId, requireNonNull(change.reason())), change.detail()));
    }

    private void rewrite(Change change, @Nullable String reason, @Nullable String detail) {
        changes.rewrite(change.seq(), reason, detail);
        journal.wrote(ChangeMapper.BY_SEQ, change.seq());
    }

    private Stream<Change> mentioning(String buyerId) {
        return TOO_SHORT.matcher(buyerId).matches()
                ? Stream.empty()
                : changes.withInReason(buyerId).stream()
                        .filter(change -> asAWord(buyerId)
                                .matcher(requireNonNull(change.reason()))
                                .find());
    }

    /** It grows no longer, so it still fits its column. */
    private static String without(String buyerId, String reason) {
        return asAWord(buyerId).matcher(reason).replaceAll("[…]");
    }

    /** Staff write an e-mail address or a name with whatever capitals. */
    private static Pattern asAWord(String buyerId) {
        return Pattern.compile(
                "(?<![A-Za-z0-9][._@-]?)" + Pattern.quote(buyerId) + "(?![._@-]?[A-Za-z0-9])",
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }
}
