package io.seckill.orders.provider;

import com.wechat.pay.java.core.exception.ServiceException;
import com.wechat.pay.java.core.exception.ValidationException;
import com.wechat.pay.java.core.util.GsonUtil;
import io.seckill.common.wire.Json;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Calls to WeChat Pay, at its rate. */
record WeChatCalls(Pace pace) {
    Instant now() {
        return pace.clock().instant();
    }

    static final String NO_SUCH_ORDER = "ORDER_?NOT_?EXIST";

    /** Answers that say nothing about the order or the refund, whatever their status. The last three are rate limits. */
    private static final Set<String> PASSING =
            Set.of("SIGN_ERROR", "SYSTEM_ERROR", "FREQUENCY_LIMITED", "RULE_LIMIT", "RULELIMIT");

    /** {@code ifRefused} gives null for a refusal that it does not expect. */
    <T> T call(Callable<T> request, Function<ServiceException, @Nullable T> ifRefused) {
        return pace.call(() -> {
            try {
                return request.call();
            } catch (ServiceException e) {
                boolean refused = Set.of(400, 403, 404).contains(e.getHttpStatusCode())
                        && e.getErrorCode() != null
                        && !PASSING.contains(e.getErrorCode());
                T answer = refused ? ifRefused.apply(e) : null;
                if (answer == null) {
                    throw new ProviderException(error(e));
                }
                return answer;
            } catch (ValidationException e) {
                throw new ProviderException("The answer is not signed with SECKILL_WECHAT_PUBLIC_KEY");
            }
        });
    }

    /** Empty if it is refused with a code of that pattern. */
    <T> Optional<T> find(Callable<T> request, String noSuchThing) {
        return call(
                () -> Optional.of(request.call()),
                refused -> refused.getErrorCode().matches(noSuchThing) ? Optional.empty() : null);
    }

    /** The SDK has a class of its own for each request and each of its parts. */
    static <T> T as(Class<T> request, Map<String, Object> fields) {
        return GsonUtil.getGson().fromJson(Json.text(fields), request);
    }

    static @Nullable Instant time(@Nullable String text) {
        return text == null ? null : OffsetDateTime.parse(text).toInstant();
    }

    static String error(ServiceException e) {
        return ProviderException.oneLine(e.getHttpStatusCode() + " " + e.getErrorCode() + ": " + e.getErrorMessage());
    }
}
