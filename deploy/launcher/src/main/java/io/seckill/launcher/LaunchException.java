package io.seckill.launcher;

/** A failure that the user can act on. Its message is shown as it is, with no stack trace. */
public final class LaunchException extends RuntimeException {
    public LaunchException(String message) {
        super(message);
    }

    public LaunchException(String message, Throwable cause) {
        super(message, cause);
    }
}
