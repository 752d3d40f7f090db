package io.seckill.orders;

import io.seckill.fixture.contracts.Stubs;
import org.junit.jupiter.api.BeforeEach;

/** The state that this service's contracts assume. It comes from stock-service's contract. */
public abstract class ContractBase extends OrderTest {
    @BeforeEach
    void alicesOrder() {
        Stubs.of("stock-service").publish("held");
        awaitStored(ALICES_ORDER, "AWAITING_PAYMENT");
    }
}
