package io.seckill.common.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** JSON for what is stored or sent between services. Unknown fields are skipped, so that formats can grow. */
public final class Json {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();

    private Json() {}

    public static byte[] bytes(Object value) {
        return text(value).getBytes(UTF_8);
    }

    public static String text(Object value) {
        return MAPPER.writeValueAsString(value);
    }

    /** Throws IllegalArgumentException if the text is not a valid value of the type. */
    public static <T> T read(String json, Class<T> type) {
        try {
            T value = MAPPER.readValue(json, type);
            if (value == null) {
                throw new IllegalArgumentException("Not a " + type.getSimpleName() + ": null");
            }
            return value;
        } catch (JacksonException e) {
            throw new IllegalArgumentException("Not a " + type.getSimpleName() + ": " + e.getOriginalMessage(), e);
        }
    }

    public static <T> T read(byte @Nullable [] json, Class<T> type) {
        return read(json == null ? "" : new String(json, UTF_8), type);
    }

    public static ObjectNode tree(Object value) {
        return MAPPER.valueToTree(value);
    }

    public static <T> T convert(Object value, Class<T> type) {
        return MAPPER.convertValue(value, type);
    }

    public static Map<String, String> readStrings(String json) {
        Map<String, String> strings = new LinkedHashMap<>();
        read(json, ObjectNode.class)
                .properties()
                .forEach(field -> strings.put(field.getKey(), field.getValue().asString()));
        return strings;
    }
}
