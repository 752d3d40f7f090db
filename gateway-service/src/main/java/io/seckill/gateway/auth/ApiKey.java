package io.seckill.gateway.auth;

import io.seckill.common.wire.problem.Code;

public record ApiKey(String name, Role role) {
    public void require(Role needed) {
        if (role.compareTo(needed) < 0) {
            throw Code.FORBIDDEN.exception(
                    "The key '" + name + "' has the role " + role.label() + ", and this needs " + needed.label() + ".");
        }
    }
}
