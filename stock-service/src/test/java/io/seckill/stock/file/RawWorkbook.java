package io.seckill.stock.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A workbook written as XML, so that a test can give it what no spreadsheet would. It is both a list and a file of products. */
final class RawWorkbook {
    static final String SHEET = "xl/worksheets/sheet1.xml";
    static final String TEXTS = "xl/sharedStrings.xml";
    static final String STYLES = "xl/styles.xml";
    static final String BOOK = "xl/workbook.xml";

    /** Where {@link #with} adds to a part. */
    private static final String MORE = "<!--more-->";

    static final Map<String, String> PARTS = parts();

    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private final Map<String, Content> parts = new LinkedHashMap<>();

    RawWorkbook() {
        PARTS.forEach((name, xml) -> replace(name, xml.getBytes(UTF_8)));
    }

    private static Map<String, String> parts() {
        Map<String, String> parts = new LinkedHashMap<>();
        parts.put("[Content_Types].xml", """
                <Types><Override PartName="/xl/sharedStrings.xml"
                 ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"/>
                <Override PartName="/xl/styles.xml"
                 ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml"/></Types>""");
        parts.put(BOOK, """
                <workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets>
                <sheet name="One" sheetId="1" r:id="a"/><!--more--></sheets></workbook>""");
        parts.put("xl/_rels/workbook.xml.rels", """
                <Relationships><Relationship Id="a" Target="worksheets/sheet1.xml"/></Relationships>""");
        parts.put(STYLES, """
                <styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts>
                <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/><!--more--></cellXfs></styleSheet>""");
        parts.put(TEXTS, """
                <?xml version="1.0" encoding="UTF-8"?><sst><si><t>buyerId</t></si><si><t>sku</t></si><si><t>name</t></si>
                <si><t>price (EUR)</t></si><si><r><t>帽</t></r><r><t>子</t></r><rPh><t>mao</t></rPh></si><!--more--></sst>""");
        parts.put(SHEET, """
                <worksheet><sheetData><row r="1"><c r="A1" t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="s"><v>2</v></c>
                <c r="D1" t="s"><v>3</v></c></row><row r="2"><c s="1"><v>42</v></c><c t="inlineStr"><is><t>hat</t></is></c>
                <c t="s"><v>4</v></c><c><f>1+0.5</f><v>1.5</v></c></row><!--more--></sheetData></worksheet>""");
        return parts;
    }

    RawWorkbook replace(String part, byte[] content) {
        parts.put(part, out -> out.write(content));
        return this;
    }

    RawWorkbook with(String part, String xml) {
        return with(part, xml, "", 0, "");
    }

    RawWorkbook with(String part, String before, String repeated, int thousands, String after) {
        String thousand = repeated.repeat(1_000);
        return with(part, before, n -> thousand, thousands, after);
    }

    RawWorkbook with(String part, String before, IntFunction<String> each, int times, String after) {
        String[] halves = PARTS.get(part).split(MORE, -1);
        parts.put(part, out -> {
            out.write((halves[0] + before).getBytes(UTF_8));
            for (int n = 0; n < times; n++) {
                out.write(each.apply(n).getBytes(UTF_8));
            }
            out.write((after + halves[1]).getBytes(UTF_8));
        });
        return this;
    }

    Path save(Path file) {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            zip.setLevel(Deflater.BEST_SPEED);
            OutputStream buffered = new BufferedOutputStream(zip, 64 * 1024);
            for (Map.Entry<String, Content> part : parts.entrySet()) {
                ZipEntry entry = new ZipEntry(part.getKey());
                entry.setTimeLocal(LocalDateTime.of(2027, 1, 1, 0, 0));
                zip.putNextEntry(entry);
                part.getValue().writeTo(buffered);
                buffered.flush();
            }
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
