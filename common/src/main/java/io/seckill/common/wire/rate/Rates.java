package io.seckill.common.wire.rate;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** An item's rates, which share its stock. There is at least one, and the first applies where a buyer names none. */
public record Rates(@JsonValue List<Rate> all) {
    public record Rate(String id, String name, long price) {}

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Rates {}

    public Rate first() {
        return all.get(0);
    }

    public List<String> ids() {
        return all.stream().map(Rate::id).toList();
    }

    public Rates withFirstPrice(long price) {
        List<Rate> changed = new ArrayList<>(all);
        changed.set(0, new Rate(first().id(), first().name(), price));
        return new Rates(changed);
    }

    /** As the scripts read them: {@code adult=1000,child=500}. */
    public String text() {
        return all.stream().map(rate -> rate.id() + '=' + rate.price()).collect(Collectors.joining(","));
    }
}
