package io.seckill.stock.file;

import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.xml.stream.XMLStreamException;

/**
 * One sheet of an XLSX workbook. It is read straight from its XML, because the libraries for workbooks build a row, a text
 * or the styles whole before their caller can refuse them.
 */
record SheetTable(Path file, WorkbookIndex workbook, String part, List<Row> sample) implements Table {
    /** The only visible sheet with rows, or else the only one with a header. */
    static Optional<SheetTable> of(Path file, Table.Hints hints) {
        return reading(() -> {
            try (Archive archive = new Archive(file)) {
                return choose(file, archive, hints);
            }
        });
    }

    private static Optional<SheetTable> choose(Path file, Archive archive, Table.Hints hints)
            throws IOException, XMLStreamException {
        WorkbookIndex workbook = WorkbookIndex.read(archive);
        Extent extent = new Extent();
        List<String> filled = new ArrayList<>();
        int withHeader = 0;
        SheetTable chosen = null;
        for (WorkbookIndex.Sheet sheet : workbook.sheets()) {
            Sample sample = new Sample();
            try (XmlPart xml = archive.open(sheet.part(), Limits.LIST_BYTES)) {
                SheetRows rows = new SheetRows(xml, workbook, extent);
                Row row = rows.next();
                while (row != null && sample.addAndWantMore(row)) {
                    row = rows.next();
                }
            }
            if (!sample.rows().isEmpty()) {
                filled.add(sheet.name());
                boolean header = withHeader < 2
                        && hints.headerAmong().apply(sample.rows()).isPresent();
                withHeader += header ? 1 : 0;
                if (header || chosen == null) {
                    chosen = new SheetTable(file, workbook, sheet.part(), sample.rows());
                }
            }
        }
        if (filled.size() > 1 && withHeader != 1) {
            throw Faults.ofFile("The workbook has several sheets with rows: " + Faults.quote(filled)
                    + ". Save the one that you mean in a workbook of its own");
        }
        return Optional.ofNullable(chosen);
    }

    @Override
    public void read(Consumer<Row> rows) throws IOException {
        try (Archive archive = reading(() -> new Archive(file));
                XmlPart xml = reading(() -> archive.open(part, Limits.LIST_BYTES))) {
            SheetRows all = reading(() -> new SheetRows(xml, workbook, new Extent()));
            Step<Optional<Row>> next = () -> Optional.ofNullable(all.next());
            for (Optional<Row> row = reading(next); row.isPresent(); row = reading(next)) {
                rows.accept(row.get());
            }
        }
    }

    private interface Step<T> {
        T take() throws IOException, XMLStreamException;
    }

    /** Damage shows as any kind of exception. Those of whoever takes the rows must not pass for it. */
    private static <T> T reading(Step<T> step) {
        try {
            return step.take();
        } catch (ProblemException refusal) {
            throw refusal;
        } catch (IOException | XMLStreamException | RuntimeException e) {
            throw Faults.ofFile("The file is a damaged workbook, or another kind of archive. Save it as XLSX or CSV");
        }
    }
}
