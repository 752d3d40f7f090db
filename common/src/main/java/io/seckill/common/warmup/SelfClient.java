package io.seckill.common.warmup;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.core.env.Environment;

/** Sends requests to this very process. It is plain sockets, because an HTTP client would give the compiler as much to do as the server. */
public record SelfClient(Environment settings) {
    private static final int TIME_LIMIT_MILLIS = 10_000;
    private static final String LENGTH = "content-length:";

    /** Each header ends with CRLF. */
    public static byte[] request(String method, String path, String headers, String json) {
        return (method + ' ' + path + " HTTP/1.1\r\nHost: localhost\r\n" + headers
                        + (json.isEmpty() ? "" : "Content-Type: application/json\r\n")
                        + "Content-Length: " + json.length() + "\r\n\r\n" + json)
                .getBytes(StandardCharsets.US_ASCII);
    }

    /** Sends one request on each connection and reads the answers, so many times. Throws on a 5xx. */
    public void send(int connections, int times, Supplier<byte[]> request) {
        List<Socket> sockets = new ArrayList<>();
        try {
            try {
                List<BufferedReader> answers = new ArrayList<>();
                for (int n = 0; n < connections; n++) {
                    Socket socket = new Socket(Proxy.NO_PROXY);
                    sockets.add(socket);
                    socket.connect(address(), TIME_LIMIT_MILLIS);
                    socket.setSoTimeout(TIME_LIMIT_MILLIS);
                    answers.add(new BufferedReader(
                            new InputStreamReader(socket.getInputStream(), StandardCharsets.ISO_8859_1)));
                }
                for (int time = 0; time < times; time++) {
                    for (Socket socket : sockets) {
                        socket.getOutputStream().write(request.get());
                    }
                    for (BufferedReader answer : answers) {
                        skip(answer);
                    }
                }
            } finally {
                for (Socket socket : sockets) {
                    socket.close();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private InetSocketAddress address() throws IOException {
        InetAddress bound = InetAddress.getByName(settings.getProperty("server.address"));
        return new InetSocketAddress(
                bound.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bound,
                settings.getRequiredProperty("local.server.port", Integer.class));
    }

    private static void skip(BufferedReader answer) throws IOException {
        String status = answer.readLine();
        if (status == null || status.startsWith("HTTP/1.1 5")) {
            throw new IOException("The answer was " + status);
        }
        long length = 0;
        for (String line = answer.readLine(); line != null && !line.isEmpty(); line = answer.readLine()) {
            if (line.regionMatches(true, 0, LENGTH, 0, LENGTH.length())) {
                length = Long.parseLong(line.substring(LENGTH.length()).strip());
            }
        }
        if (answer.skip(length) != length) {
            throw new IOException("The answer broke off");
        }
    }
}
