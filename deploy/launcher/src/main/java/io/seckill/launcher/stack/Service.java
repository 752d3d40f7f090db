package io.seckill.launcher.stack;

import io.seckill.launcher.home.Home;
import io.seckill.launcher.home.Ports;
import io.seckill.launcher.process.Command;
import io.seckill.launcher.process.JavaOptions;
import io.seckill.launcher.process.Part;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One copy of a service. */
final class Service implements Part {
    private static final int PROBE_MILLIS = 3_000;

    private final Role role;
    private final int copy;
    private final Home home;
    private final Apps apps;
    private final Wiring wiring;
    private final int port;
    private final int managementPort;

    Service(Role role, int copy, Home home, Apps apps, Wiring wiring) {
        this.role = role;
        this.copy = copy;
        this.home = home;
        this.apps = apps;
        this.wiring = wiring;
        this.port = home.port(role.portSetting(copy));
        this.managementPort = home.port(role.managementPortSetting(copy));
    }

    Role role() {
        return role;
    }

    @Override
    public String name() {
        return role.partName(copy);
    }

    @Override
    public List<Integer> ports() {
        return List.of(port, managementPort);
    }

    @Override
    public Command prepare() throws IOException, InterruptedException {
        Map<String, String> variables = new HashMap<>(wiring.variables(role));
        if (role == Role.GATEWAY) {
            // For commands that sign a token later, perhaps in another shell.
            for (String name : List.of(Home.JWT_ISSUER, Home.JWT_AUDIENCE, Home.JWT_BUYER_CLAIM)) {
                home.state().put(name, variables.getOrDefault("SECKILL_" + name, ""));
            }
        }
        variables.put("SERVER_ADDRESS", Ports.LOOPBACK);
        variables.put("SERVER_PORT", String.valueOf(port));
        variables.put("MANAGEMENT_SERVER_PORT", String.valueOf(managementPort));
        return new Command(List.of(Command.java()), variables, home.run())
                .with(
                        role == Role.GATEWAY || role == Role.SECKILL
                                ? JavaOptions.of(wiring.javaOptions())
                                : JavaOptions.ofBatchWorker(wiring.javaOptions()))
                .with("-jar", apps.service(role).toString());
    }

    @Override
    public boolean isReady() {
        try {
            HttpURLConnection connection =
                    (HttpURLConnection) URI.create(Wiring.url(managementPort) + "/actuator/health/readiness")
                            .toURL()
                            .openConnection(Proxy.NO_PROXY);
            try {
                connection.setConnectTimeout(PROBE_MILLIS);
                connection.setReadTimeout(PROBE_MILLIS);
                return connection.getResponseCode() == HttpURLConnection.HTTP_OK;
            } finally {
                connection.disconnect();
            }
        } catch (IOException e) {
            return false;
        }
    }
}
