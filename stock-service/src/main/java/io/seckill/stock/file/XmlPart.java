package io.seckill.stock.file;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import io.seckill.common.wire.problem.ProblemException;
import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * Walks the elements of one part of a workbook. A parser holds the tag or text that it is in, the elements around that, and
 * every name that it has met. Each of the three has a bound here, far above what a spreadsheet writes.
 */
final class XmlPart implements Closeable {
    private static final int TOKEN_BYTES = 1024 * 1024;
    private static final int DEPTH = 32;
    private static final int CHARS_OF_ALL_NAMES = 16 * 1024;

    /** How a spreadsheet writes what XML cannot hold, such as a carriage return. */
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private final Set<String> names = new HashSet<>();
    private final StringBuilder text = new StringBuilder();
    private final InputStream content;
    private final XMLStreamReader xml;
    private final int size;
    private long bytesRead;
    private long tokenStart;
    private int nameChars;
    private int depth;

    XmlPart(InputStream content, int size) throws XMLStreamException {
        this.content = content;
        this.size = size;
        // A factory keeps the names that its parsers have met, so none is shared.
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        this.xml = factory.createXMLStreamReader(new FilterInputStream(content) {
            @Override
            public int read(byte[] into, int from, int most) throws IOException {
                return counted(super.read(into, from, most));
            }
        });
    }

    /** In bytes, unpacked. */
    int size() {
        return size;
    }

    /** Of the element that has just started. The root's is 1. */
    int depth() {
        return depth;
    }

    /** Goes to the next element at any depth within the open one at {@code outer}, or with 0 the part. False at its end. */
    boolean nextWithin(int outer) throws XMLStreamException {
        while (depth >= outer && xml.hasNext()) {
            if (next() == XMLStreamConstants.START_ELEMENT) {
                return true;
            }
        }
        return false;
    }

    /** The same, for the next one of this name. */
    boolean nextWithin(int outer, String name) throws XMLStreamException {
        while (nextWithin(outer)) {
            if (is(name)) {
                return true;
            }
        }
        return false;
    }

    boolean is(String name) {
        return xml.getLocalName().equals(name);
    }

    /** In any namespace. Empty if it is missing. */
    String attribute(String name) {
        String value = xml.getAttributeValue(null, name);
        return value == null ? "" : value;
    }

    /** Reads the element to its end, and gives all the text in it but the hints at its pronunciation. */
    String text() throws XMLStreamException {
        text.setLength(0);
        if (is("v")) {
            appendText();
        } else {
            for (int outer = depth; nextWithin(outer); ) {
                if (is("t")) {
                    appendText();
                } else if (is("rPh")) {
                    int before = text.length();
                    appendText();
                    text.setLength(before);
                }
            }
        }
        return text.indexOf("_x") < 0
                ? text.toString()
                : ESCAPE.matcher(text)
                        .replaceAll(found ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(found.group(1), 16))));
    }

    private void appendText() throws XMLStreamException {
        for (int outer = depth; depth >= outer; ) {
            int event = next();
            if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
                if (text.length() > Extent.ROW_CHARS) {
                    throw tooLong();
                }
            }
        }
    }

    private int next() throws XMLStreamException {
        tokenStart = bytesRead;
        int event = xml.next();
        switch (event) {
            case XMLStreamConstants.START_ELEMENT -> {
                if (++depth > DEPTH) {
                    throw new XMLStreamException("Nested too deeply");
                }
                note(xml.getPrefix(), xml.getLocalName());
                for (int i = 0; i < xml.getAttributeCount(); i++) {
                    note(xml.getAttributePrefix(i), xml.getAttributeLocalName(i));
                }
                for (int i = 0; i < xml.getNamespaceCount(); i++) {
                    note(xml.getNamespacePrefix(i), xml.getNamespaceURI(i));
                }
            }
            case XMLStreamConstants.END_ELEMENT -> depth--;
            case XMLStreamConstants.PROCESSING_INSTRUCTION -> note(null, xml.getPITarget());
            case XMLStreamConstants.DTD, XMLStreamConstants.ENTITY_REFERENCE ->
                throw new XMLStreamException("A workbook has no document type");
            default -> {}
        }
        return event;
    }

    private void note(@Nullable String prefix, String local) throws XMLStreamException {
        String name = prefix == null || prefix.isEmpty() ? local : prefix + ':' + local;
        if (names.add(name)) {
            nameChars += name.length();
            if (nameChars > CHARS_OF_ALL_NAMES) {
                throw new XMLStreamException("Too many different names");
            }
        }
    }

    private int counted(int bytes) throws IOException {
        bytesRead += Math.max(0, bytes);
        if (bytesRead > size) {
            throw new IOException("The part is larger than it declares");
        }
        if (bytesRead - tokenStart > TOKEN_BYTES) {
            throw tooLong();
        }
        return bytes;
    }

    private static ProblemException tooLong() {
        return Extent.tooLarge("The workbook has a text or a tag of more than " + Extent.ROW_CHARS + " characters");
    }

    @Override
    public void close() throws IOException {
        content.close();
    }
}
