package io.seckill.rehearsal;

/** The rehearsal could not be held, so there is no verdict. The message is shown as it is. */
public final class RehearsalException extends RuntimeException {
    public RehearsalException(String message) {
        super(message);
    }

    public RehearsalException(String message, Throwable cause) {
        super(message, cause);
    }
}
