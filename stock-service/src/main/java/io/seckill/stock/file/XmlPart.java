package io.seckill.stock.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import io.seckill.common.wire.problem.ProblemException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.function.Failable;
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

    /** In bytes, unpacked. */
    final int size;

    private final Set<String> names = new HashSet<>();
    private final StringBuilder text = new StringBuilder();
    private final InputStream content;
    private final XMLStreamReader xml;
    private long bytesRead;
    private long tokenStart;
    private int nameChars;
    private int depth;

    XmlPart(InputStream unpacked, int size) throws IOException {
        this.size = size;
        this.content = BoundedInputStream.builder()
                .setInputStream(unpacked)
                .setAfterRead(this::count)
                .get();
        // A factory keeps the names that its parsers have met, so none is shared.
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        this.xml = Failable.call(() -> factory.createXMLStreamReader(content));
    }

    static XmlPart empty() throws IOException {
        return new XmlPart(IOUtils.toInputStream("<a/>", UTF_8), 4);
    }

    /** Of the element that has just started. The root's is 1. */
    int depth() {
        return depth;
    }

    /** Goes to the next element of such a name within the open one at {@code outer}, or with 0 the part. False at its end. */
    boolean nextWithin(int outer, String... anyOf) {
        while (depth >= outer && xml.getEventType() != XMLStreamConstants.END_DOCUMENT) {
            if (next() == XMLStreamConstants.START_ELEMENT && ArrayUtils.contains(anyOf, xml.getLocalName())) {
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
        return Objects.toString(xml.getAttributeValue(null, name), "");
    }

    int number(String attribute, int otherwise) {
        String value = attribute(attribute);
        return value.isEmpty() ? otherwise : Integer.parseInt(value);
    }

    /** Reads the element to its end, and gives all the text in it but the hints at its pronunciation. */
    String text() {
        text.setLength(0);
        boolean inText = is("v");
        boolean inHint = false;
        for (int outer = depth; depth >= outer; ) {
            int event = next();
            if (xml.hasName()) {
                inText ^= is("t");
                inHint ^= is("rPh");
            } else if (inText && !inHint && xml.hasText() && event != XMLStreamConstants.COMMENT) {
                text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
                if (text.length() > Extent.ROW_CHARS) {
                    throw tooLong();
                }
            }
        }
        return text.indexOf("_x") < 0 ? text.toString() : ESCAPE.matcher(text).replaceAll(XmlPart::unescaped);
    }

    private static String unescaped(MatchResult escape) {
        return Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16)));
    }

    private int next() {
        tokenStart = bytesRead;
        int event = Failable.getAsInt(xml::next);
        switch (event) {
            case XMLStreamConstants.START_ELEMENT -> {
                if (++depth > DEPTH) {
                    throw new IllegalArgumentException("Nested too deeply");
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
                throw new IllegalArgumentException("A workbook has no document type");
            default -> {}
        }
        return event;
    }

    private void note(@Nullable String prefix, String local) {
        String name = prefix == null || prefix.isEmpty() ? local : prefix + ':' + local;
        nameChars += names.add(name) ? name.length() : 0;
        if (nameChars > CHARS_OF_ALL_NAMES) {
            throw new IllegalArgumentException("Too many different names");
        }
    }

    private void count(int bytes) throws IOException {
        bytesRead += Math.max(0, bytes);
        if (bytesRead > size) {
            throw new IOException("The part is larger than it declares");
        }
        if (bytesRead - tokenStart > TOKEN_BYTES) {
            throw tooLong();
        }
    }

    private static ProblemException tooLong() {
        return Extent.tooLarge("The workbook has a text or a tag of more than " + Extent.ROW_CHARS + " characters");
    }

    @Override
    public void close() throws IOException {
        content.close();
    }
}
