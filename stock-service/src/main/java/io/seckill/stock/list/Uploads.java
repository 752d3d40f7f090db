package io.seckill.stock.list;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.Limits;
import io.seckill.stock.change.Author;
import io.seckill.stock.file.ListFile;
import io.seckill.stock.file.Preview;
import io.seckill.stock.file.ReadOptions;
import io.seckill.stock.file.UploadedFiles;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Replaces a list from a file, whole or not at all.  */
@Component
record Uploads(UploadedFiles files, BuyerLists lists, ListMapper mapper) {
    /** Sorted runs reach MySQL's pages in order. */
    private static final int IDS_PER_RUN = 100_000;

    private static final int IDS_PER_INSERT = 5_000;

    BuyerList replace(String name, InputStream body, ReadOptions options, boolean removeRedeemers, Author author)
            throws IOException {
        return files.with(body, Limits.LIST_BYTES, Refusals::listTooLarge, saved -> {
            ListFile file = new ListFile(saved, options);
            // Reading is quick, so a fault on the last line costs no writing.
            file.read(id -> {});
            long version = lists.newVersion();
            List<String> run = new ArrayList<>();
            file.read(id -> {
                run.add(id);
                if (run.size() == IDS_PER_RUN) {
                    store(version, run);
                }
            });
            store(version, run);
            return lists.publish(name, version, removeRedeemers, author);
        });
    }

    Preview preview(String name, InputStream body, ReadOptions options) throws IOException {
        return files.with(
                body,
                Limits.LIST_BYTES,
                Refusals::listTooLarge,
                saved -> Preview.of(new ListFile(saved, options), redeemers(name)));
    }

    /** Page by page, as they are taken. */
    private Stream<String> redeemers(String name) {
        return Stream.iterate(
                        mapper.redeemers(name, ""),
                        page -> !page.isEmpty(),
                        page -> mapper.redeemers(name, page.get(page.size() - 1)))
                .flatMap(List::stream);
    }

    private void store(long version, List<String> run) {
        Collections.sort(run);
        for (int from = 0; from < run.size(); from += IDS_PER_INSERT) {
            List<String> ids = run.subList(from, Math.min(run.size(), from + IDS_PER_INSERT));
            mapper.addAll(Literal.rows(ids, id -> List.of(version, id)));
        }
        run.clear();
    }
}
