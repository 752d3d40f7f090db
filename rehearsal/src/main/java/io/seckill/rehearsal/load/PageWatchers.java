package io.seckill.rehearsal.load;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** The visitors far back in a line. As the client does, they wait until the sale's page shows a front past their place. */
final class PageWatchers<V> {
    /** A page is read every 3 to 5 s. One who is told to ask sooner than that does so. */
    static final long LONGEST_PAGE_MILLIS = 5_000;

    static final long MEAN_PAGE_MILLIS = 4_000;

    private final Map<String, NavigableMap<String, V>> byPlaceOfSku = new HashMap<>();

    void add(V visit, List<String> choices, String place) {
        choices.forEach(sku ->
                byPlaceOfSku.computeIfAbsent(sku, first -> new TreeMap<>()).put(place, visit));
    }

    /** Takes out those whom the page no longer shows as waiting. Each of them wants one unit. */
    List<V> passedOn(JsonNode page) {
        List<V> passed = new ArrayList<>();
        for (JsonNode item : page.path("items")) {
            NavigableMap<String, V> line = byPlaceOfSku.get(item.path("sku").asString(""));
            String front = item.at("/line/0/front").stringValue(null);
            while (line != null
                    && !line.isEmpty()
                    && (front == null || line.firstKey().compareTo(front) < 0)) {
                Map.Entry<String, V> first = line.firstEntry();
                byPlaceOfSku.values().forEach(ofSku -> ofSku.remove(first.getKey()));
                passed.add(first.getValue());
            }
        }
        return passed;
    }

    void clear() {
        byPlaceOfSku.clear();
    }
}
