package io.seckill.stock.code;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.change.Creation;
import io.seckill.stock.list.BuyerLists;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Makes and deletes codes. The record of changes never names one, since it would let its readers in. */
@Component
class Codes {
    private static final int ROWS_PER_INSERT = 5_000;

    private final CodeMapper rows;
    private final BuyerLists lists;
    private final ChangeLog changes;
    private final Journal journal;

    Codes(CodeMapper rows, BuyerLists lists, ChangeLog changes, Journal journal) {
        this.journal = journal;
        this.rows = rows;
        this.lists = lists;
        this.changes = changes;
    }

    @Transactional
    Creation<Page<CodeMapper.Row>> create(String list, String key, NewCodes wanted, Author author) {
        if (list.equals(ListProgress.BLOCKED)) {
            throw Code.INVALID_REQUEST.exception("The list '" + list + "' takes no codes.");
        }
        lists.createIfMissing(list);
        boolean fresh = true;
        try {
            rows.insertRequest(list, key, Json.text(wanted));
        } catch (DuplicateKeyException repeated) {
            fresh = false;
        }
        CodeMapper.Request request = rows.request(list, key);
        if (!Json.read(request.body(), NewCodes.class).equals(wanted)) {
            throw Code.KEY_REUSED.exception("This Idempotency-Key has made other codes. Use a new key for new ones.");
        }
        if (fresh) {
            insert(list, wanted, request.seq());
            journal.wrote(CodeMapper.REQUESTS, request.seq());
            String reason = author.reason() == null || wanted.code() == null
                    ? author.reason()
                    : CodeText.hiddenIn(author.reason(), wanted.code());
            changes.record(
                    new Author(author.name(), reason),
                    "list.codes_created",
                    list,
                    wanted.count() + " codes, each for " + wanted.uses());
        }
        return new Creation<>(new Page<>(rows.ofRequest(list, request.seq()), null), fresh);
    }

    private void insert(String list, NewCodes wanted, long request) {
        if (rows.count(list) + wanted.count() > Limits.LIST_ROWS) {
            throw Code.CONFLICT.exception(
                    "The list would have more than " + Limits.LIST_ROWS + " codes, which is the limit.");
        }
        // In their order, they reach the pages of MySQL's index one after another.
        List<String> codes = wanted.code() == null
                ? Stream.generate(CodeText::random)
                        .limit(wanted.count())
                        .sorted()
                        .toList()
                : List.of(wanted.code());
        try {
            for (int from = 0; from < codes.size(); from += ROWS_PER_INSERT) {
                rows.insert(Literal.rows(
                        codes.subList(from, Math.min(codes.size(), from + ROWS_PER_INSERT)),
                        code -> List.of(list, CodeText.plain(code), code, wanted.uses(), request)));
            }
        } catch (DuplicateKeyException e) {
            throw wanted.code() == null
                    ? Code.UNAVAILABLE.exception("A random code was taken. Send the same request again.")
                    : Code.CONFLICT
                            .problem("The list has this code already.")
                            .with("field", "code")
                            .exception();
        }
        journal.inserted(CodeMapper.CODES, codes, code -> List.of(list, CodeText.plain(code)));
    }

    /** Those who have redeemed it stay on the list. */
    @Transactional
    void delete(String list, String code, Author author) {
        lists.requireExists(list);
        if (rows.delete(list, CodeText.plain(code))) {
            journal.wrote(CodeMapper.CODES, list, CodeText.plain(code));
            changes.record(author, "list.code_deleted", list, null);
        }
    }
}
