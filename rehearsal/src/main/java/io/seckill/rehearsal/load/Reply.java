package io.seckill.rehearsal.load;

/** The result of one request. Where none came, {@code status} is 0 and {@code body} says why. */
record Reply(int status, String body, int retryAfterSeconds) {
    static Reply none(String reason) {
        return new Reply(0, reason, 0);
    }

    boolean arrived() {
        return status != 0;
    }
}
