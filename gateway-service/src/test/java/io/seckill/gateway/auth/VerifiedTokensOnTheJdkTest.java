package io.seckill.gateway.auth;

import java.security.Provider;

/** The same tests where no native code loads. */
class VerifiedTokensOnTheJdkTest extends VerifiedTokensTest {
    @Override
    Provider provider() {
        return null;
    }
}
