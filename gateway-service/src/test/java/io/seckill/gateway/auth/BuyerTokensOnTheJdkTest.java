package io.seckill.gateway.auth;

import java.security.Provider;

/** The same tests where no native code loads. */
class BuyerTokensOnTheJdkTest extends BuyerTokensTest {
    @Override
    Provider provider() {
        return null;
    }
}
