package io.seckill.gateway.auth;

import java.util.Locale;

/** Each role may do all that the ones before it may. */
public enum Role {
    VIEWER,
    SHOP,
    OPERATOR;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
