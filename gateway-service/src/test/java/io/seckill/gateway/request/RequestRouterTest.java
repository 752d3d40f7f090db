package io.seckill.gateway.request;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.gateway.page.SaleClock;
import java.time.Clock;
import org.junit.jupiter.api.Test;

class RequestRouterTest {
    @Test
    void theLabelThatWebFluxMakesForEveryRequestPrintsNoneOfItsParts() {
        SaleClock clock = new SaleClock(Clock.systemUTC());

        assertThat(new RequestRouter(null, null, null, null, clock, null, null, null, null, null, null, null))
                .hasToString("RequestRouter");
    }
}
