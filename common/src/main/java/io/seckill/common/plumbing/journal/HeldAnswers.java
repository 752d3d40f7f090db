package io.seckill.common.plumbing.journal;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.webmvc.autoconfigure.WebMvcRegistrations;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;
import org.springframework.web.servlet.mvc.method.annotation.ServletInvocableHandlerMethod;

/** Makes every route wait for the journal: after its transactions have let their connections go, and before its first byte. */
record HeldAnswers(Journal journal) implements WebMvcRegistrations {
    @Override
    public RequestMappingHandlerAdapter getRequestMappingHandlerAdapter() {
        return new RequestMappingHandlerAdapter() {
            @Override
            protected ServletInvocableHandlerMethod createInvocableHandlerMethod(HandlerMethod route) {
                return new ServletInvocableHandlerMethod(route) {
                    @Override
                    protected @Nullable Object doInvoke(@Nullable Object... arguments) throws Exception {
                        return journal.answer(() -> super.doInvoke(arguments));
                    }
                };
            }
        };
    }
}
