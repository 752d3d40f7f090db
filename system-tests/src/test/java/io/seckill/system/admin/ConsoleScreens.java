package io.seckill.system.admin;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Chromium;
import io.seckill.system.stack.Stack;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What each test of the console has: the shared stack, and a browser. */
@Tag("slow")
abstract class ConsoleScreens {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    final Stack stack = Stack.get();
    final Api api = stack.api;

    static Console asOperator(String screen) {
        return Console.asOperator(CHROMIUM, screen);
    }

    static Console asOperator(Language language, String screen) {
        return Console.asOperator(CHROMIUM, language, screen);
    }
}
