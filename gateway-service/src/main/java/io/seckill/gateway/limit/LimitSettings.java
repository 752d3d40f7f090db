package io.seckill.gateway.limit;

import io.seckill.common.plumbing.startup.SettingException;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** Rates are requests a second, and a rate of 0 switches that limit off. */
@ConfigurationProperties("seckill.limits")
public record LimitSettings(
        int buyerRate,
        int buyerBurst,
        int addressRate,
        int addressBurst,
        int inFlight,
        int held,
        int blockAfter,
        int blockSeconds,
        @DefaultValue List<String> trustedProxies) {
    public LimitSettings {
        if (buyerRate < 0
                || buyerBurst < 1
                || addressRate < 0
                || addressBurst < 1
                || inFlight < 1
                || held < 0
                || blockAfter < 0
                || blockSeconds < 1) {
            throw new SettingException(
                    "Under SECKILL_LIMITS_, a rate, HELD and BLOCK_AFTER must be at least 0, and the others at least 1.");
        }
        // A bucket that holds less than a second's worth could not deliver its rate.
        buyerBurst = Math.max(buyerBurst, buyerRate);
        addressBurst = Math.max(addressBurst, addressRate);
    }
}
