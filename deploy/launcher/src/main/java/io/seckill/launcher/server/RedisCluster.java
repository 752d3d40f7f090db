package io.seckill.launcher.server;

import io.seckill.launcher.home.Folders;
import io.seckill.launcher.home.Home;
import io.seckill.launcher.home.Ports;
import io.seckill.launcher.install.Installer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Three primaries with a replica each. Every node starts from a file that names all six, so there is no step that
 * forms the cluster and could be left half done.
 */
public final class RedisCluster {
    private static final int PRIMARIES = 3;
    private static final int SLOTS = 16_384;

    private final List<Redis> nodes;

    public RedisCluster(Home home, Installer installer) {
        this.nodes = IntStream.rangeClosed(1, 2 * PRIMARIES)
                .mapToObj(n -> new Redis(
                        home,
                        installer,
                        "redis-" + n,
                        List.of(home.port("REDIS_" + n + "_PORT"), home.port("REDIS_" + n + "_BUS_PORT")),
                        data -> join(n, data, home.state().secret("REDIS_PASSWORD"))))
                .toList();
    }

    public List<Redis> nodes() {
        return nodes;
    }

    private String join(int self, Path data, String password) throws IOException {
        Path topology = data.resolve("nodes.conf");
        if (!Files.exists(topology)) {
            Folders.writePrivate(
                    topology,
                    IntStream.rangeClosed(1, nodes.size())
                                    .mapToObj(n -> line(n, n == self))
                                    .collect(Collectors.joining())
                            + "vars currentEpoch " + PRIMARIES + " lastVoteEpoch 0\n");
        }
        return """
                cluster-enabled yes
                cluster-port %s
                cluster-announce-ip %s
                cluster-node-timeout 5000
                cluster-require-full-coverage no
                # A replica that is behind may take over: the sale is then rebuilt from the ledger.
                cluster-replica-validity-factor 0
                repl-diskless-sync-delay 0
                masterauth %s
                """.formatted(nodes.get(self - 1).ports().get(1), Ports.LOOPBACK, password);
    }

    private String line(int n, boolean self) {
        List<Integer> ports = nodes.get(n - 1).ports();
        String address =
                "%s %s:%s@%s %s".formatted(id(n), Ports.LOOPBACK, ports.get(0), ports.get(1), self ? "myself," : "");
        return n <= PRIMARIES
                ? address
                        + "master - 0 0 %s connected %s-%s\n"
                                .formatted(n, (n - 1) * SLOTS / PRIMARIES, n * SLOTS / PRIMARIES - 1)
                : address + "slave %s 0 0 %s connected\n".formatted(id(n - PRIMARIES), n - PRIMARIES);
    }

    private static String id(int n) {
        return Integer.toString(n).repeat(40);
    }
}
