package io.seckill.launcher.cli;

import io.seckill.launcher.demo.DemoSale;
import io.seckill.launcher.home.FolderLock;
import io.seckill.launcher.home.Home;
import io.seckill.launcher.process.Supervisor;
import io.seckill.launcher.stack.Shape;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "up", description = "Start Redis, MySQL, Kafka and the four services. Ctrl-C stops them.")
final class Up extends WithHelp implements Callable<Integer> {
    private static final long WATCH_MILLIS = 1_000;

    private final Context context;

    @Option(
            names = {"-d", "--detach"},
            description = "Return when all is ready, and leave it running.")
    boolean detach;

    @Option(names = "--port", paramLabel = "N", description = "The gateway's port (as last time; at first 8080).")
    @Nullable
    Integer port;

    @Option(
            names = "--replicas",
            paramLabel = "N",
            description = "Copies of each service (as last time; at first 1). Gateways take consecutive ports.")
    @Nullable
    Integer replicas;

    @Option(
            names = "--redis-cluster",
            negatable = true,
            description = "Run Redis as three primaries with a replica each (as last time; at first one node).")
    @Nullable
    Boolean redisCluster;

    @Option(names = "--kafka-cluster", description = "Run Kafka as three brokers. It is fixed by the first \"up\".")
    @Nullable
    Boolean kafkaCluster;

    @Option(
            names = "--servers-only",
            description = "Start only Redis, MySQL and Kafka, for services that you run yourself.")
    boolean serversOnly;

    Up(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Home home = context.home();
        DemoSale demo = new DemoSale(home);
        try (FolderLock ignored = context.lock()) {
            Shape shape = Shape.choose(home, port, replicas, redisCluster, kafkaCluster);
            home.create();
            if (serversOnly) {
                context.control().upServers(shape);
                context.out()
                        .printf(
                                "%nThe servers are ready. Their addresses are in %s and %s%n",
                                home.env().file(), home.state().file());
            } else {
                context.control().up(shape, () -> {
                    demo.createOnce();
                    welcome(home, demo.curlLine());
                });
            }
        }
        if (!detach) {
            try {
                watch();
            } catch (IOException | InterruptedException | RuntimeException e) {
                context.down();
                throw e;
            }
        }
        return 0;
    }

    private void welcome(Home home, Optional<String> curlLine) {
        PrintWriter out = context.out();
        List<String> gateways = context.stack().gatewayUrls();
        out.printf("%nSeckill is ready.%n%n");
        out.printf("  Storefront %s/%n", gateways.get(0));
        out.printf("  Console    %s/console/%n", gateways.get(0));
        out.printf("  API        %s%n", String.join("  ", gateways));
        out.printf("  Reference  %s/docs%n", gateways.get(0));
        out.printf("  Keys       %s%n", home.env().file());
        curlLine.ifPresent(line -> out.printf("%nBuy a unit in the demo sale:%n%n  %s%n", line));
        out.printf("%n%s stops everything and keeps the data.%n", detach ? "\"./seckill down\"" : "Ctrl-C");
    }

    /** Reports each death once, and returns when another command has stopped the whole stack. */
    private void watch() throws IOException, InterruptedException {
        Supervisor supervisor = context.supervisor();
        Set<String> reported = new HashSet<>();
        while (!supervisor.started().isEmpty()) {
            reported.retainAll(supervisor.died());
            if (!reported.containsAll(supervisor.died())) {
                // A part that another command is stopping looks dead too, until that command is done.
                try (FolderLock ignored = FolderLock.acquire(context.home().root(), () -> {})) {
                    for (String name : supervisor.died()) {
                        if (reported.add(name)) {
                            context.err().println(supervisor.report(name, "died"));
                            context.err().println("Start it again with: ./seckill start " + name);
                        }
                    }
                }
            }
            Thread.sleep(WATCH_MILLIS);
        }
        context.err().println("Another command has stopped the stack.");
    }
}
