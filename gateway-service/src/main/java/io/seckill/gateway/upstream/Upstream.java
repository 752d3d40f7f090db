package io.seckill.gateway.upstream;

import java.util.Locale;

enum Upstream {
    SECKILL,
    STOCK,
    ORDER;

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
