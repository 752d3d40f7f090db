package io.seckill.engine.redis;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** An address on loopback that leads to the primary, as a provider's does. A move leaves open connections where they are. */
final class MovingAddress implements AutoCloseable {
    private final ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private volatile int target;

    MovingAddress(int target) throws IOException {
        this.target = target;
        var unused = threads.submit(() -> {
            while (true) {
                Socket client = server.accept();
                Socket primary = new Socket(InetAddress.getLoopbackAddress(), this.target);
                copy(client, primary);
                copy(primary, client);
            }
        });
    }

    int port() {
        return server.getLocalPort();
    }

    void moveTo(int port) {
        target = port;
    }

    private void copy(Socket from, Socket to) {
        var unused = threads.submit(() -> {
            try (from;
                    to) {
                return from.getInputStream().transferTo(to.getOutputStream());
            }
        });
    }

    @Override
    public void close() throws IOException {
        server.close();
        threads.shutdownNow();
    }
}
