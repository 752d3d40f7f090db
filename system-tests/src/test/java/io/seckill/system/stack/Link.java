package io.seckill.system.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** A TCP proxy on loopback between one service and one server, which can be cut or slowed. */
public final class Link implements AutoCloseable {
    private static final byte[] LOOPBACK = "127.0.0.1".getBytes(UTF_8);

    private final ServerSocket listener = new ServerSocket(0, 128, InetAddress.getLoopbackAddress());
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final AtomicLong disturbed = new AtomicLong();
    private final boolean kafka;
    private volatile int serverPort;
    private volatile boolean cut;
    private volatile long delayMillis;

    Link(int serverPort, boolean kafka) throws IOException {
        this.serverPort = serverPort;
        this.kafka = kafka;
        inBackground(this::accept);
    }

    int port() {
        return listener.getLocalPort();
    }

    /** Nothing arrives, and nobody is told. Afterwards every connection is reset, so what was under way is lost. */
    public void cut(Runnable meanwhile) {
        disturb(() -> cut = true, meanwhile);
    }

    /** For new connections. */
    public void leadTo(int port) {
        serverPort = port;
    }

    public void slow(long millis, Runnable meanwhile) {
        disturb(() -> delayMillis = millis, meanwhile);
    }

    private void disturb(Runnable start, Runnable meanwhile) {
        long before = disturbed.get();
        start.run();
        try {
            meanwhile.run();
            await().alias("traffic on the link").atMost(Stack.PATIENCE).until(() -> disturbed.get() > before);
        } finally {
            if (cut) {
                sockets.forEach(this::drop);
            }
            cut = false;
            delayMillis = 0;
        }
    }

    private void accept() throws IOException {
        while (!listener.isClosed()) {
            Socket client = listener.accept();
            try {
                Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
                sockets.addAll(List.of(client, server));
                inBackground(() -> copy(client, server, false));
                inBackground(() -> copy(server, client, kafka));
            } catch (IOException serverIsDown) {
                drop(client);
            }
        }
    }

    private void copy(Socket from, Socket to, boolean brokersAnswers) throws IOException {
        try {
            to.setTcpNoDelay(true);
            DataInputStream in = new DataInputStream(from.getInputStream());
            byte[] buffer = new byte[64 * 1024];
            boolean lost = false;
            while (true) {
                byte[] data = brokersAnswers ? nextAnswer(in) : next(in, buffer);
                if (cut || delayMillis > 0) {
                    disturbed.incrementAndGet();
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(delayMillis));
                lost |= cut;
                if (!lost) {
                    to.getOutputStream().write(data);
                } else if (!cut) {
                    return;
                }
            }
        } finally {
            drop(from);
            drop(to);
        }
    }

    private static byte[] next(DataInputStream in, byte[] buffer) throws IOException {
        int size = in.read(buffer);
        if (size < 0) {
            throw new EOFException();
        }
        return Arrays.copyOf(buffer, size);
    }

    /** A broker tells its clients its own address, which would lead them past this proxy. */
    private byte[] nextAnswer(DataInputStream in) throws IOException {
        int size = in.readInt();
        ByteBuffer answer = ByteBuffer.allocate(Integer.BYTES + size).putInt(size);
        in.readFully(answer.array(), Integer.BYTES, size);
        for (int at = LOOPBACK.length; at <= size; at++) {
            if (answer.getInt(at) == serverPort
                    && Arrays.equals(answer.array(), at - LOOPBACK.length, at, LOOPBACK, 0, LOOPBACK.length)) {
                answer.putInt(at, port());
            }
        }
        return answer.array();
    }

    private void drop(Socket socket) {
        sockets.remove(socket);
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private interface Work {
        void run() throws IOException;
    }

    private static void inBackground(Work work) {
        Thread thread = new Thread(() -> {
            try {
                work.run();
            } catch (IOException ended) {
                // One side has closed the connection.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        sockets.forEach(this::drop);
    }
}
