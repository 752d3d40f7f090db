package io.seckill.stock.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.common.wire.problem.ProblemException;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.dhatim.fastexcel.VisibilityState;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SheetTableTest {
    @TempDir
    Path folder;

    @Test
    void wholeNumbersAreTheirDigitsAndTextsStayAsTyped() throws IOException {
        Path file = workbook(book -> {
            Worksheet sheet = book.newWorksheet("Members");
            sheet.value(0, 0, "Spring members");
            sheet.value(2, 1, "手机号");
            sheet.value(3, 1, 1.3800138E10);
            sheet.value(4, 1, "007");
            sheet.value(5, 1, 42);
            sheet.style(5, 1).format("00000").set();
            sheet.value(7, 1, "1234567890123456789");
            sheet.value(8, 1, 999_999_999_999_999L);
            sheet.value(9, 1, " Müller ");
            sheet.value(10, 0, "Total");
        });

        assertThat(read(file))
                .containsExactly("13800138000", "007", "00042", "1234567890123456789", "999999999999999", "Müller");
    }

    @Test
    void anEscapedLineEndIsTrimmedAndEachKindOfDateIsKnown() throws IOException {
        RawWorkbook book = new RawWorkbook().with(RawWorkbook.STYLES, "<xf numFmtId=\"58\"/>");
        Path file = folder.resolve("raw.xlsx");
        String date = "<c t=\"d\"><v>2027-03-15</v></c>";

        book.with(RawWorkbook.SHEET, "<row><c t=\"inlineStr\"><is><t>1001_x000D_</t></is></c>" + date + "</row>");
        assertThat(read(book.save(file))).containsExactly("00042", "1001");
        for (String cell : List.of(date, "<c s=\"3\"><v>46461</v></c>")) {
            book.with(RawWorkbook.SHEET, "<row>" + cell + "</row>");
            assertThatThrownBy(() -> read(book.save(file))).hasMessageContainingAll("Line 3", "date");
        }
    }

    @Test
    void anIdThatTheSpreadsheetHasAlteredIsRefusedButOtherColumnsMayHoldAnything() throws IOException {
        List<Consumer<Worksheet>> alterations = List.of(
                sheet -> sheet.value(2, 0, new BigDecimal("1234567890123450000")),
                sheet -> sheet.value(2, 0, 1.5),
                sheet -> {
                    sheet.value(2, 0, LocalDate.of(2027, 1, 2));
                    sheet.style(2, 0).format("d-mmm").set();
                });
        for (Consumer<Worksheet> alteration : alterations) {
            Path file = workbook(book -> {
                Worksheet sheet = list(book, "Members", "buyerId", "7");
                sheet.value(0, 1, "points");
                sheet.value(1, 1, 2.5E20);
                alteration.accept(sheet);
            });

            assertThatThrownBy(() -> read(file)).hasMessageContainingAll("Line 3", "column as text");
        }
    }

    @Test
    void ofSeveralSheetsOnlyOneMayBeAList() throws IOException {
        assertThat(read(workbook(book -> {
                    list(book, "Notes", "Read me first", "Made by the CRM");
                    list(book, "Members", "buyerId", "7");
                    list(book, "Old", "buyerId", "8").setVisibilityState(VisibilityState.HIDDEN);
                    book.newWorksheet("Empty");
                })))
                .containsExactly("7");
        Path two = workbook(book -> {
            list(book, "North", "buyerId", "7");
            list(book, "South", "buyerId", "8");
        });
        assertThatThrownBy(() -> read(two)).hasMessageContaining("several sheets with rows: 'North', 'South'");
    }

    @Test
    void aSheetThatBreaksOffIsRefused() throws IOException {
        Path file = workbook(book -> {
            Worksheet sheet = book.newWorksheet("Members");
            for (int row = 0; row < 1_000; row++) {
                sheet.value(row, 0, row);
            }
        });
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Path sheet = zip.getPath("xl/worksheets/sheet1.xml");
            String xml = Files.readString(sheet);
            Files.writeString(sheet, xml.substring(0, xml.length() / 2));
        }

        assertThatThrownBy(() -> read(file))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("damaged");
    }

    @Test
    void moreTextThanTheHeapCanHoldIsRefusedUnread() throws IOException {
        Path file = workbook(book -> list(book, "Members", "buyerId", "7"));
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Files.write(zip.getPath("xl/sharedStrings.xml"), new byte[65 * 1024 * 1024]);
        }

        assertThatThrownBy(() -> read(file)).hasMessageContaining("Save this one as CSV");
    }

    private static Worksheet list(Workbook book, String name, String header, String id) {
        Worksheet sheet = book.newWorksheet(name);
        sheet.value(0, 0, header);
        sheet.value(1, 0, id);
        return sheet;
    }

    private Path workbook(Consumer<Workbook> content) throws IOException {
        Path file = Files.createTempFile(folder, "list", ".xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook book = new Workbook(out, "Test", null)) {
            content.accept(book);
        }
        return file;
    }

    private static List<String> read(Path file) throws IOException {
        List<String> ids = new ArrayList<>();
        new ListFile(file, new ReadOptions(null, null, null)).read(ids::add);
        return ids;
    }
}
