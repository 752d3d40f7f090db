package io.seckill.launcher.process;

import java.io.IOException;
import java.util.List;

/** One long-running process of the stack: a server, or a copy of a service. */
public interface Part {
    /** Such as {@code redis} or {@code order-2}. */
    String name();

    /** The ports it listens on, the main one first. */
    List<Integer> ports();

    /** Installs and initialises whatever is missing, and returns the command that runs the part. */
    Command prepare() throws IOException, InterruptedException;

    /** Asks the part once, within a few seconds, whether it serves requests. */
    boolean isReady();
}
