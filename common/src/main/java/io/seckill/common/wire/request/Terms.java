package io.seckill.common.wire.request;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.Json;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import org.springframework.util.ClassUtils;
import org.springframework.util.ReflectionUtils;
import tools.jackson.databind.JsonNode;

/** Makes and edits records whose components are {@link Term}s, so that each field is written down once. */
public final class Terms {
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            return Stream.of(type.getRecordComponents()).map(Field::of).toList();
        }
    };

    private Terms() {}

    public record Field(String name, Term term, boolean nullable, Method accessor) {
        private static Field of(RecordComponent component) {
            ReflectionUtils.makeAccessible(component.getAccessor());
            return new Field(
                    component.getName(),
                    requireNonNull(component.getAnnotation(Term.class), component + " lacks @Term"),
                    component.getAnnotatedType().isAnnotationPresent(Nullable.class),
                    component.getAccessor());
        }

        private Class<?> type() {
            return ClassUtils.resolvePrimitiveIfNecessary(accessor.getReturnType());
        }

        private @Nullable Object usual() {
            return term.usual().isEmpty() ? null : Json.convert(term.usual(), type());
        }

        private Object in(Fields body) {
            return switch (term.format()) {
                case BY_TYPE -> byType(body);
                case NAME -> body.name(name);
                case PICTURE -> body.picture(name);
                case CURRENCY -> body.currency(name);
                case COUNTRIES -> body.countries(name);
                case RATES -> body.rates(name);
                case OWN -> throw new IllegalStateException(name + " is read by its record");
            };
        }

        private Object byType(Fields body) {
            Class<?> type = type();
            if (type == String.class) {
                return body.text(name, (int) term.max());
            }
            if (type == Boolean.class) {
                return body.flag(name);
            }
            if (type == Instant.class) {
                return body.time(name);
            }
            if (type.isEnum()) {
                String[] choices =
                        Stream.of(type.getEnumConstants()).map(Object::toString).toArray(String[]::new);
                return Json.convert(body.choice(name, "", choices), type);
            }
            return Json.convert(body.number(name, term.min(), term.max()), type);
        }
    }

    public static List<Field> fieldsOf(Class<?> type) {
        return FIELDS.get(type);
    }

    /** For {@link Fields#only}. */
    public static String[] names(List<Field> fields, String... more) {
        return Stream.concat(fields.stream().map(Field::name), Stream.of(more)).toArray(String[]::new);
    }

    /** From a request that creates. {@code usual} has the values that no constant could give. */
    public static <T> T parse(Class<T> type, Fields body, Map<String, ?> usual) {
        return build(type, field -> {
            Object value = usual.containsKey(field.name) ? usual.get(field.name) : field.usual();
            boolean given = body.has(field.name) && field.term.format() != Term.Format.OWN;
            return given || (value == null && !field.nullable) ? field.in(body) : value;
        });
    }

    /** From what was stored, which is not checked again. {@code own} has what the record has read itself. */
    public static <T> T read(Class<T> type, JsonNode stored, Map<String, ?> own) {
        return build(type, field -> {
            if (own.containsKey(field.name)) {
                return own.get(field.name);
            }
            if (stored.hasNonNull(field.name)) {
                return Json.convert(stored.get(field.name), field.type());
            }
            return field.nullable && stored.has(field.name) ? null : field.usual();
        });
    }

    /** What an edit sets, and null for what it takes away. */
    public static Map<String, @Nullable Object> editsIn(Fields body, List<Field> fields) {
        Map<String, @Nullable Object> edits = new HashMap<>();
        for (Field field : fields) {
            if (body.has(field.name)) {
                edits.put(field.name, field.in(body));
            } else if (field.nullable && body.mentions(field.name)) {
                edits.put(field.name, null);
            }
        }
        return edits;
    }

    public static <T> T edit(T terms, Fields body) {
        return with(terms, editsIn(body, fieldsOf(terms.getClass())));
    }

    /** A copy, with those of the values that it has a component for. */
    @SuppressWarnings("unchecked")
    public static <T> T with(T terms, Map<String, ? extends @Nullable Object> values) {
        Map<String, @Nullable Object> all = valuesOf(terms);
        all.putAll(values);
        return build((Class<T>) terms.getClass(), field -> all.get(field.name));
    }

    public static Map<String, @Nullable Object> valuesOf(Object terms) {
        Map<String, @Nullable Object> values = new HashMap<>();
        for (Field field : fieldsOf(terms.getClass())) {
            values.put(field.name, ReflectionUtils.invokeMethod(field.accessor, terms));
        }
        return values;
    }

    private static <T> T build(Class<T> type, Function<Field, @Nullable Object> valueOf) {
        List<@Nullable Object> values = new ArrayList<>();
        for (Field field : fieldsOf(type)) {
            Object value = valueOf.apply(field);
            if (value == null && !field.nullable) {
                throw new IllegalArgumentException("A " + type.getSimpleName() + " needs its " + field.name);
            }
            values.add(value);
        }
        return BeanUtils.instantiateClass(BeanUtils.getResolvableConstructor(type), values.toArray());
    }
}
