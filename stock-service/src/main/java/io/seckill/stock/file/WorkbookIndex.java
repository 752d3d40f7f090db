package io.seckill.stock.file;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;

/** A workbook's visible sheets, and what their cells refer to. */
record WorkbookIndex(List<Sheet> sheets, SharedTexts texts, NumberFormats formats) {
    private static final int VISIBLE_SHEETS = 200;

    record Sheet(String name, String part) {}

    static WorkbookIndex read(Archive archive) throws IOException, XMLStreamException {
        String workbook = "/xl/workbook.xml";
        String textsPart = "/xl/sharedStrings.xml";
        String stylesPart = "/xl/styles.xml";
        try (XmlPart types = archive.open("[Content_Types].xml", Archive.PART_BYTES)) {
            while (types.nextWithin(0, "Override")) {
                String type = types.attribute("ContentType");
                if (type.endsWith(".sheet.main+xml") || type.endsWith(".sheet.macroEnabled.main+xml")) {
                    workbook = types.attribute("PartName");
                } else if (type.endsWith(".spreadsheetml.sharedStrings+xml")) {
                    textsPart = types.attribute("PartName");
                } else if (type.endsWith(".spreadsheetml.styles+xml")) {
                    stylesPart = types.attribute("PartName");
                }
            }
        }
        List<Sheet> sheets = visibleSheets(archive, workbook);
        NumberFormats formats = NumberFormats.NONE;
        if (archive.has(stylesPart)) {
            try (XmlPart part = archive.open(stylesPart, Archive.PART_BYTES)) {
                formats = NumberFormats.read(part);
            }
        }
        if (!archive.has(textsPart)) {
            return new WorkbookIndex(sheets, SharedTexts.NONE, formats);
        }
        try (XmlPart part = archive.open(textsPart, Archive.TEXT_BYTES)) {
            return new WorkbookIndex(sheets, SharedTexts.read(part), formats);
        }
    }

    private static List<Sheet> visibleSheets(Archive archive, String workbook) throws IOException, XMLStreamException {
        List<String> ids = new ArrayList<>();
        List<String> names = new ArrayList<>();
        try (XmlPart part = archive.open(workbook, Archive.PART_BYTES)) {
            while (part.nextWithin(0, "sheet")) {
                if (!List.of("hidden", "veryHidden").contains(part.attribute("state"))) {
                    ids.add(part.attribute("id"));
                    names.add(Faults.shorten(part.attribute("name")));
                }
                if (ids.size() > VISIBLE_SHEETS) {
                    throw Extent.tooLarge("A workbook may have " + VISIBLE_SHEETS + " visible sheets");
                }
            }
        }
        Map<String, String> parts = partsOf(archive, workbook, ids);
        List<Sheet> sheets = new ArrayList<>();
        for (int i = 0; i < ids.size(); i++) {
            sheets.add(new Sheet(names.get(i), parts.getOrDefault(ids.get(i), "")));
        }
        return sheets;
    }

    private static Map<String, String> partsOf(Archive archive, String workbook, List<String> ids)
            throws IOException, XMLStreamException {
        String folder = workbook.substring(0, workbook.lastIndexOf('/') + 1);
        String relationships = folder + "_rels/" + workbook.substring(folder.length()) + ".rels";
        Map<String, String> parts = new HashMap<>();
        ids.forEach(id -> parts.put(id, ""));
        try (XmlPart part = archive.open(relationships, Archive.PART_BYTES)) {
            while (part.nextWithin(0, "Relationship")) {
                String target = part.attribute("Target");
                parts.computeIfPresent(
                        part.attribute("Id"), (id, none) -> target.startsWith("/") ? target : folder + target);
            }
        }
        return parts;
    }
}
