package io.seckill.stock;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * A stand-in for a cloud's MySQL proxy, on loopback. One real server plays every part: a query that is meant for another
 * server is changed so that it is answered with that one's identity.
 */
final class MySqlProxy {
    enum Routing {
        TO_THE_PRIMARY,
        READS_TO_A_REPLICA,
        EVERY_THIRD_READ_TO_A_REPLICA,
        /** The clients keep their connections. */
        AFTER_A_FAILOVER
    }

    private static final byte QUERY = 3;

    private interface Work {
        void run() throws IOException;
    }

    final String url;
    volatile Routing routing = Routing.TO_THE_PRIMARY;

    MySqlProxy(String serversUrl) {
        URI server = URI.create(serversUrl.substring("jdbc:".length()));
        try {
            ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
            url = "jdbc:mysql://127.0.0.1:" + listener.getLocalPort() + server.getPath()
                    + "?sslMode=DISABLED&allowPublicKeyRetrieval=true";
            inBackground(() -> {
                while (!listener.isClosed()) {
                    Socket client = listener.accept();
                    inBackground(() -> serve(client, server));
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void serve(Socket client, URI address) throws IOException {
        try (client;
                Socket server = new Socket(InetAddress.getAllByName(address.getHost())[0], address.getPort())) {
            client.setTcpNoDelay(true);
            server.setTcpNoDelay(true);
            inBackground(() -> {
                try (client) {
                    server.getInputStream().transferTo(client.getOutputStream());
                }
            });
            InputStream in = new BufferedInputStream(client.getInputStream());
            boolean inTransaction = false;
            int reads = 0;
            for (byte[] header = in.readNBytes(4); header.length == 4; header = in.readNBytes(4)) {
                int length =
                        ByteBuffer.wrap(header).order(ByteOrder.LITTLE_ENDIAN).getInt() & 0xFFFFFF;
                String packet = new String(in.readNBytes(length), ISO_8859_1);
                if (header[3] == 0 && packet.charAt(0) == QUERY) {
                    inTransaction =
                            packet.endsWith("autocommit=0") || (inTransaction && !packet.endsWith("autocommit=1"));
                    boolean read = !inTransaction && packet.contains("SELECT") && !packet.contains("UPDATE");
                    if (goesElsewhere(read, read ? ++reads : reads)) {
                        packet = packet.replace("UUID_SHORT()", "(UUID_SHORT() + (1 << 56))")
                                .replace("@@server_id", "(@@server_id + 1)");
                    }
                }
                byte[] body = packet.getBytes(ISO_8859_1);
                byte[] whole = Arrays.copyOf(header, 4 + body.length);
                ByteBuffer.wrap(whole)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(body.length | (header[3] << 24))
                        .put(body);
                server.getOutputStream().write(whole);
            }
        }
    }

    private boolean goesElsewhere(boolean read, int number) {
        return switch (routing) {
            case TO_THE_PRIMARY -> false;
            case READS_TO_A_REPLICA -> read;
            case EVERY_THIRD_READ_TO_A_REPLICA -> read && number % 3 == 0;
            case AFTER_A_FAILOVER -> true;
        };
    }

    private static void inBackground(Work work) {
        Thread thread = new Thread(() -> {
            try {
                work.run();
            } catch (IOException closed) {
                // Either side may end a connection.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }
}
