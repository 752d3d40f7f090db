package io.seckill.launcher.server;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.seckill.launcher.home.Folders;
import io.seckill.launcher.home.Home;
import io.seckill.launcher.home.Ports;
import io.seckill.launcher.install.Installer;
import io.seckill.launcher.install.Software;
import io.seckill.launcher.process.Command;
import io.seckill.launcher.process.Part;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** One Redis node that keeps its data across a restart and never evicts a key. */
public final class Redis implements Part {
    private static final byte[] READY = "+OK\r\n+PONG\r\n".getBytes(US_ASCII);

    private final Home home;
    private final Installer installer;
    private final String name;
    private final List<Integer> ports;
    private final int port;
    private final String password;
    private final Membership membership;

    /** Prepares a node's data folder for its cluster, and gives the settings that make it a member. */
    interface Membership {
        String settings(Path data) throws IOException;
    }

    public Redis(Home home, Installer installer) {
        this(home, installer, "redis", List.of(home.port("REDIS_PORT")), data -> "");
    }

    Redis(Home home, Installer installer, String name, List<Integer> ports, Membership membership) {
        this.home = home;
        this.installer = installer;
        this.name = name;
        this.ports = ports;
        this.port = ports.get(0);
        this.password = home.state().secret("REDIS_PASSWORD");
        this.membership = membership;
    }

    public String url() {
        return "redis://:" + password + "@" + Ports.LOOPBACK + ":" + port;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<Integer> ports() {
        return ports;
    }

    @Override
    public Command prepare() throws IOException, InterruptedException {
        Path data = Folders.createPrivate(home.data(name));
        Path config = Folders.writePrivate(
                home.run().resolve(name + ".conf"),
                """
                bind %s
                port %s
                requirepass %s
                appendonly yes
                appendfsync everysec
                save ""
                maxmemory-policy noeviction
                """.formatted(Ports.LOOPBACK, port, password) + membership.settings(data));
        return installer.provide(List.of(Software.REDIS)).command(data).with(config.toString());
    }

    @Override
    public boolean isReady() {
        // While it replays its log, Redis answers the PING with an error.
        byte[] request = ("AUTH " + password + "\r\nPING\r\n").getBytes(US_ASCII);
        return Arrays.equals(Probe.ask(port, request, READY.length), READY);
    }
}
