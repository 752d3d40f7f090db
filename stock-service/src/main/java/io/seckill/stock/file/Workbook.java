package io.seckill.stock.file;

import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.io.function.IOSupplier;

/**
 * An XLSX file's visible sheets, and what their cells refer to. It is read straight from its XML, because the libraries for
 * workbooks build a row, a text or the styles whole before their caller can refuse them.
 */
final class Workbook {
    private static final int VISIBLE_SHEETS = 200;

    private record Sheet(String id, String name) {}

    private final List<Sheet> sheets = new ArrayList<>();
    private final Map<String, String> partsById = new HashMap<>();
    final SharedTexts texts;
    final NumberFormats formats;
    private String bookPart = "/xl/workbook.xml";
    private String textsPart = "/xl/sharedStrings.xml";
    private String stylesPart = "/xl/styles.xml";

    private Workbook(Archive archive) throws IOException {
        archive.each("[Content_Types].xml", "Override", this::locate);
        archive.each(bookPart, "sheet", this::addIfVisible);
        String folder = bookPart.substring(0, bookPart.lastIndexOf('/') + 1);
        archive.each(folder + "_rels/" + bookPart.substring(folder.length()) + ".rels", "Relationship", link -> {
            String target = link.attribute("Target");
            partsById.replace(link.attribute("Id"), target.startsWith("/") ? target : folder + target);
        });
        formats = archive.read(stylesPart, Archive.PART_BYTES, NumberFormats::read);
        texts = archive.read(textsPart, Archive.TEXT_BYTES, SharedTexts::new);
    }

    private void locate(XmlPart override) {
        String type = override.attribute("ContentType");
        if (type.endsWith(".sheet.main+xml") || type.endsWith(".sheet.macroEnabled.main+xml")) {
            bookPart = override.attribute("PartName");
        } else if (type.endsWith(".spreadsheetml.sharedStrings+xml")) {
            textsPart = override.attribute("PartName");
        } else if (type.endsWith(".spreadsheetml.styles+xml")) {
            stylesPart = override.attribute("PartName");
        }
    }

    private void addIfVisible(XmlPart sheet) {
        if (!List.of("hidden", "veryHidden").contains(sheet.attribute("state"))) {
            sheets.add(new Sheet(sheet.attribute("id"), Faults.shorten(sheet.attribute("name"))));
            partsById.put(sheet.attribute("id"), "");
        }
        if (sheets.size() > VISIBLE_SHEETS) {
            throw Extent.tooLarge("A workbook may have " + VISIBLE_SHEETS + " visible sheets");
        }
    }

    /** The only visible sheet with rows, or else the only one with a header. */
    static Optional<Table> table(Path file, Table.HeaderFinder header) throws IOException {
        try (Archive archive = reading(() -> new Archive(file))) {
            Workbook book = reading(() -> new Workbook(archive));
            Extent extent = new Extent();
            List<String> filled = new ArrayList<>();
            int withHeader = 0;
            Table chosen = null;
            for (Sheet sheet : book.sheets) {
                List<Row> sample = Table.sampleOf(rows -> book.scan(archive, sheet, rows), extent);
                if (!sample.isEmpty()) {
                    filled.add(sheet.name());
                    boolean headed = withHeader < 2 && header.among(sample).isPresent();
                    withHeader += headed ? 1 : 0;
                    chosen = headed || chosen == null ? new Table(null, sample, book.source(file, sheet)) : chosen;
                }
            }
            if (filled.size() > 1 && withHeader != 1) {
                throw Faults.ofFile("The workbook has several sheets with rows: " + Faults.quote(filled)
                        + ". Save the one that you mean in a workbook of its own");
            }
            return Optional.ofNullable(chosen);
        }
    }

    private Table.Source source(Path file, Sheet sheet) {
        return rows -> {
            try (Archive archive = new Archive(file)) {
                scan(archive, sheet, rows);
            }
        };
    }

    private void scan(Archive archive, Sheet sheet, Predicate<Row> takeAndWantMore) throws IOException {
        try (XmlPart xml = reading(() -> archive.open(partsById.getOrDefault(sheet.id(), ""), Limits.LIST_BYTES))) {
            SheetRows rows = new SheetRows(xml, this);
            boolean more = reading(() -> xml.nextWithin(0, "sheetData"));
            int data = xml.depth();
            while (more && reading(() -> xml.nextWithin(data, "row"))) {
                more = takeAndWantMore.test(reading(rows::row));
            }
        }
    }

    /** Damage shows as any kind of exception. Those of whoever takes the rows must not pass for it. */
    private static <T> T reading(IOSupplier<T> step) {
        try {
            return step.get();
        } catch (ProblemException refusal) {
            throw refusal;
        } catch (IOException | RuntimeException e) {
            throw Faults.ofFile("The file is a damaged workbook, or another kind of archive. Save it as XLSX or CSV");
        }
    }
}
