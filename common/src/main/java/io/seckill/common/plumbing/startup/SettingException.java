package io.seckill.common.plumbing.startup;

/** A setting is missing or wrong. The message names it, and never repeats a secret. */
public final class SettingException extends RuntimeException {
    public SettingException(String message) {
        super(message);
    }
}
