package io.seckill.common.wire.request;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says how the API takes a record's component, under the component's name. One that is {@code @Nullable} may be left out,
 * and a null takes it away. Any other needs a usual value, or is required. {@link Terms} does the work.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Term {
    enum Until {
        CREATION,
        START,
        /** A sale without a line may change it until it closes. */
        START_OF_A_LINE,
        /** Any other sale may change it until it closes. */
        START_OF_A_RAFFLE,
        CLOSE
    }

    enum Format {
        /** A text, a whole number, a flag, a time or an enum's constant. */
        BY_TYPE,
        NAME,
        PICTURE,
        CURRENCY,
        COUNTRIES,
        RATES,
        /** Its record reads it, at the creation. */
        OWN
    }

    /** Until when an edit may change it. */
    Until until() default Until.CLOSE;

    /** The refusal of a change after the start. */
    String tooLate() default
            "The sale has started, so only its texts, pictures, times, prices, times to pay, challenge, audience, unsoldTo and admitPerSecond can be changed.";

    Format format() default Format.BY_TYPE;

    /** Of a number. */
    long min() default 1;

    /** Of a number, or of a text's characters. */
    long max() default Integer.MAX_VALUE;

    /** Its value where a request leaves it out, and in what was stored before it existed. */
    String usual() default "";

    /** It is on the sale's public page. */
    boolean shown() default false;
}
