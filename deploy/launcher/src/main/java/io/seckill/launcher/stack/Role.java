package io.seckill.launcher.stack;

import java.util.Locale;

/** The four services. */
enum Role {
    GATEWAY,
    SECKILL,
    STOCK,
    ORDER;

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Copies count from 1. */
    String partName(int copy) {
        return id() + "-" + copy;
    }

    String portSetting(int copy) {
        return name() + "_" + copy + "_PORT";
    }

    String managementPortSetting(int copy) {
        return name() + "_" + copy + "_MANAGEMENT_PORT";
    }

    boolean hasCopy(String partName) {
        return partName.startsWith(id() + "-");
    }
}
