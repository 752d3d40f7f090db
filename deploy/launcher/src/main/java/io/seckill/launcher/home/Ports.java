package io.seckill.launcher.home;

import io.seckill.launcher.LaunchException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.Collection;
import java.util.concurrent.ThreadLocalRandom;

/** Ports on the loopback address. */
public final class Ports {
    public static final String LOOPBACK = "127.0.0.1";

    // Below the range of outgoing connections, one of which could otherwise take a port while its part is down.
    private static final int FIRST = 15_000;
    private static final int END = 32_768;
    private static final int MAX_TRIES = 1_000;

    private Ports() {}

    @SuppressWarnings("AddressSelection") // A literal, not a host name.
    public static InetSocketAddress address(int port) {
        return new InetSocketAddress(LOOPBACK, port);
    }

    public static boolean isFree(int port) {
        try (ServerSocket socket = new ServerSocket()) {
            // As the servers do, so that connections left over from the last run do not count.
            socket.setReuseAddress(true);
            socket.bind(address(port));
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    static int pick(Collection<String> reserved) {
        for (int i = 0; i < MAX_TRIES; i++) {
            int port = ThreadLocalRandom.current().nextInt(FIRST, END);
            if (!reserved.contains(String.valueOf(port)) && isFree(port)) {
                return port;
            }
        }
        throw new LaunchException("Found no free port on %s from %d to %d.".formatted(LOOPBACK, FIRST, END - 1));
    }
}
