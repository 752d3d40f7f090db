package io.seckill.stock.list;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.Limits;
import io.seckill.stock.change.Author;
import io.seckill.stock.list.file.ListFile;
import io.seckill.stock.list.file.Preview;
import io.seckill.stock.list.file.ReadOptions;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.springframework.stereotype.Component;

/** Replaces a list from a file, whole or not at all. The file is kept on disk meanwhile. */
@Component
class Uploads {
    /** Sorted runs reach MySQL's pages in order. */
    private static final int IDS_PER_RUN = 100_000;

    private static final int IDS_PER_INSERT = 5_000;
    private static final int AT_ONCE = 2;

    private final Semaphore turn = new Semaphore(AT_ONCE);
    private final BuyerLists lists;
    private final ListMapper mapper;

    Uploads(BuyerLists lists, ListMapper mapper) {
        this.lists = lists;
        this.mapper = mapper;
    }

    BuyerList replace(String name, InputStream body, ReadOptions options, Author author) throws IOException {
        return withFile(body, options, file -> {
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
            return lists.publish(name, version, author);
        });
    }

    Preview preview(InputStream body, ReadOptions options) throws IOException {
        return withFile(body, options, Preview::of);
    }

    private interface Work<T> {
        T with(ListFile file) throws IOException;
    }

    private <T> T withFile(InputStream body, ReadOptions options, Work<T> work) throws IOException {
        Path saved = Files.createTempFile("seckill-list-", null);
        try {
            save(body, saved);
            // A workbook's texts are held in memory, so it is read alone.
            int turns = ListFile.isWorkbook(saved) ? AT_ONCE : 1;
            if (!turn.tryAcquire(turns)) {
                throw Code.UNAVAILABLE.exception("Other lists are being uploaded. Send the same request again.");
            }
            try {
                return work.with(new ListFile(saved, options));
            } finally {
                turn.release(turns);
            }
        } finally {
            Files.delete(saved);
        }
    }

    private static void save(InputStream body, Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            byte[] buffer = new byte[64 * 1024];
            long size = 0;
            for (int read = body.read(buffer); read >= 0; read = body.read(buffer)) {
                size += read;
                if (size > Limits.LIST_BYTES) {
                    throw Refusals.listTooLarge();
                }
                out.write(buffer, 0, read);
            }
        }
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
