package io.seckill.common.plumbing.journal;

import java.util.List;
import java.util.Map;

/**
 * Declares that a table's rows outlive a restore. Every column does, also a later one, unless it is named here.
 *
 * @param key columns that tell the rows apart. A change names all of them, or the first ones for a group of rows
 * @param left columns that never go to Kafka. A row that comes back keeps the backup's values, or gets the defaults
 * @param kept columns that come back only with a row that the backup lacks
 * @param resets columns that come back with these values, whatever they were
 */
public record Table(String name, List<String> key, List<String> left, List<String> kept, Map<String, String> resets) {
    public static Table of(String name, String... key) {
        return new Table(name, List.of(key), List.of(), List.of(), Map.of());
    }

    public Table without(String... columns) {
        return new Table(name, key, List.of(columns), kept, resets);
    }

    public Table keeping(String... columns) {
        return new Table(name, key, left, List.of(columns), resets);
    }

    public Table resetting(Map<String, String> values) {
        return new Table(name, key, left, kept, values);
    }
}
