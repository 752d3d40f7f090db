package io.seckill.engine.redis;

import java.util.List;

/**
 * The Redis keys of a buyer list. The layout is a stored format.
 *
 * <pre>
 * seckill:{list:NAME}:head       hash  version, changes
 * seckill:{list:NAME}:members    set   buyer ids, and the empty text
 * seckill:{list:NAME}:draft:ID   set   the same while they are loaded. It expires
 * </pre>
 */
public record ListKeys(String name, String draftId) {
    public ListKeys(String name) {
        this(name, "");
    }

    /** No sale has this id. */
    String lockName() {
        return "list:" + name;
    }

    String head() {
        return all().get(0);
    }

    List<String> all() {
        String prefix = "seckill:{" + lockName() + "}:";
        return List.of(prefix + "head", prefix + "members", prefix + "draft:" + draftId);
    }
}
