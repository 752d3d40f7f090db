package io.seckill.launcher.server;

import io.seckill.launcher.home.Folders;
import io.seckill.launcher.home.Home;
import io.seckill.launcher.home.Ports;
import io.seckill.launcher.process.Command;
import io.seckill.launcher.process.JavaOptions;
import io.seckill.launcher.process.Part;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A KRaft node that is both broker and controller, in a JVM of its own. */
public final class Kafka implements Part {
    /** Gives the folder of the broker's jars, when the broker is about to start. */
    public interface Libraries {
        Path folder() throws IOException, InterruptedException;
    }

    private static final short API_VERSIONS = 18;
    private static final int CORRELATION_ID = 1;

    private final Home home;
    private final Libraries libraries;
    private final List<String> javaOptions;
    private final int port;
    private final int controllerPort;

    private final int node;
    private final int nodes;

    public Kafka(Home home, Libraries libraries, List<String> javaOptions) {
        this(home, libraries, javaOptions, 1, 1);
    }

    private Kafka(Home home, Libraries libraries, List<String> javaOptions, int node, int nodes) {
        this.home = home;
        this.libraries = libraries;
        this.javaOptions = javaOptions;
        this.node = node;
        this.nodes = nodes;
        this.port = home.port(setting(node, "PORT"));
        this.controllerPort = home.port(setting(node, "CONTROLLER_PORT"));
    }

    /** Three nodes, which keep three copies of each record and acknowledge it when two have it. */
    public static List<Kafka> cluster(Home home, Libraries libraries, List<String> javaOptions) {
        home.state().keep("KAFKA_CLUSTER_ID", Kafka::clusterId);
        return IntStream.rangeClosed(1, 3)
                .mapToObj(node -> new Kafka(home, libraries, javaOptions, node, 3))
                .toList();
    }

    private String setting(int ofNode, String name) {
        return nodes == 1 ? "KAFKA_" + name : "KAFKA_" + ofNode + "_" + name;
    }

    public String servers() {
        return Ports.LOOPBACK + ":" + port;
    }

    @Override
    public String name() {
        return nodes == 1 ? "kafka" : "kafka-" + node;
    }

    @Override
    public List<Integer> ports() {
        return List.of(port, controllerPort);
    }

    @Override
    public Command prepare() throws IOException, InterruptedException {
        Path data = Folders.createPrivate(home.data(name()));
        String config = Folders.writePrivate(home.run().resolve(name() + ".properties"), properties())
                .toString();
        Command java = new Command(List.of(Command.java()), Map.of(), data)
                .with("-cp", libraries.folder().resolve("*").toString())
                .with("-Dorg.slf4j.simpleLogger.defaultLogLevel=warn")
                .with("-Dorg.slf4j.simpleLogger.log.kafka.server.KafkaRaftServer=info")
                .with("-Dorg.slf4j.simpleLogger.showDateTime=true")
                .with("-Dorg.slf4j.simpleLogger.dateTimeFormat=yyyy-MM-dd'T'HH:mm:ss.SSSXXX");
        // Formatting writes this file last.
        if (!Files.exists(data.resolve("log/meta.properties"))) {
            java.with("-XX:TieredStopAtLevel=1", "kafka.tools.StorageTool", "format")
                    .with(
                            "--config",
                            config,
                            "--cluster-id="
                                    + home.state().find("KAFKA_CLUSTER_ID").orElseGet(Kafka::clusterId))
                    .run("format Kafka's storage");
        }
        return java.with(JavaOptions.ofBatchWorker(javaOptions)).with("kafka.Kafka", config);
    }

    /** The broker reads no request until the controller has let it in, so any answer means that it is ready. */
    @Override
    public boolean isReady() {
        byte[] request = ByteBuffer.allocate(14)
                .putInt(10) // the length of the rest
                .putShort(API_VERSIONS)
                .putShort((short) 0) // the request's version
                .putInt(CORRELATION_ID)
                .putShort((short) 0) // an empty client id
                .array();
        byte[] answer = Probe.ask(port, request, 8);
        return answer.length == 8 && ByteBuffer.wrap(answer).getInt(4) == CORRELATION_ID;
    }

    private String properties() {
        String voters = IntStream.rangeClosed(1, nodes)
                .mapToObj(voter -> voter + "@" + Ports.LOOPBACK + ":" + home.port(setting(voter, "CONTROLLER_PORT")))
                .collect(Collectors.joining(","));
        return """
                process.roles=broker,controller
                node.id=%4$s
                listeners=PLAINTEXT://%1$s:%2$s,CONTROLLER://%1$s:%3$s
                advertised.listeners=PLAINTEXT://%1$s:%2$s
                controller.listener.names=CONTROLLER
                controller.quorum.voters=%5$s
                log.dirs=log
                auto.create.topics.enable=false
                group.initial.rebalance.delay.ms=0
                offsets.topic.num.partitions=2
                offsets.topic.replication.factor=%6$s
                default.replication.factor=%6$s
                min.insync.replicas=%7$s
                transaction.state.log.num.partitions=2
                transaction.state.log.replication.factor=1
                transaction.state.log.min.isr=1
                num.network.threads=2
                num.io.threads=4
                # The default would take a quarter of the heap.
                log.cleaner.dedupe.buffer.size=8388608
                # After a kill, the broker can register again only when its old session has run out.
                broker.session.timeout.ms=%8$s
                broker.heartbeat.interval.ms=500
                # An idle controller would write and flush an empty record twice a second.
                metadata.max.idle.interval.ms=0
                """.formatted(
                        Ports.LOOPBACK,
                        port,
                        controllerPort,
                        node,
                        voters,
                        nodes,
                        Math.min(nodes, 2),
                        nodes == 1 ? 2_000 : 5_000);
    }

    private static String clusterId() {
        UUID id = UUID.randomUUID();
        byte[] bytes = ByteBuffer.allocate(16)
                .putLong(id.getMostSignificantBits())
                .putLong(id.getLeastSignificantBits())
                .array();
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
