package io.seckill.launcher.server;

import io.seckill.launcher.home.Ports;
import java.io.IOException;
import java.net.Socket;

/** One short exchange with a server on loopback. */
final class Probe {
    static final int TIMEOUT_MILLIS = 2_000;

    private Probe() {}

    /** The first bytes of the answer; fewer, or none, from a server that is not there yet. */
    static byte[] ask(int port, byte[] request, int answerBytes) {
        try (Socket socket = new Socket()) {
            socket.connect(Ports.address(port), TIMEOUT_MILLIS);
            socket.setSoTimeout(TIMEOUT_MILLIS);
            socket.getOutputStream().write(request);
            return socket.getInputStream().readNBytes(answerBytes);
        } catch (IOException e) {
            return new byte[0];
        }
    }
}
