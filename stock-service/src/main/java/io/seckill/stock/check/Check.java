package io.seckill.stock.check;

import java.util.List;

/**
 * One thing that should hold before a sale starts.
 *
 * @param subjects what is at fault: services, clocks, topics, addresses, SKUs or a list
 */
record Check(Name name, Status status, List<String> subjects, String detail) {
    enum Name {
        LOADED("Redis has the sale as it is now.", "Redis does not have the sale as it is now"),
        WARMED_UP("The services are warmed up.", "These are warming up, or have the warm-up off"),
        CLOCKS("The clocks agree.", "These clocks are more than 2 s from the others"),
        TOPICS_REPLICATED("Kafka keeps each record more than once.", "One broker's loss can lose records of"),
        WEBHOOKS_ANSWERING("No webhook is failing.", "These webhooks are failing"),
        PRICES("No price is below a tenth of its list price.", "These cost less than a tenth of their list price"),
        PAYABLE("Each item can be paid for.", "No payment provider takes what one of these costs"),
        AUDIENCE("There are buyers who may buy.", "This list is empty, or still loading"),
        BEACON("drand's relay answers.", "The draw would wait, since no valid round of drand comes from"),
        START("The start lies ahead.", "The start is in the past");

        private final String passed;
        private final String failed;

        Name(String passed, String failed) {
            this.passed = passed;
            this.failed = failed;
        }

        Check passedIf(boolean holds) {
            return holds ? failedFor(List.of()) : new Check(this, Status.FAILED, List.of(), failed + ".");
        }

        /** With none, it has passed. */
        Check failedFor(List<String> subjects) {
            return subjects.isEmpty()
                    ? new Check(this, Status.PASSED, subjects, passed)
                    : new Check(this, Status.FAILED, subjects, failed + ": " + String.join(", ", subjects) + ".");
        }

        Check unknown() {
            return new Check(this, Status.UNKNOWN, List.of(), "What could tell is not answering.");
        }
    }

    enum Status {
        PASSED,
        FAILED,
        UNKNOWN
    }
}
