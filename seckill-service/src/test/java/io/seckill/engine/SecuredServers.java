package io.seckill.engine;

import io.seckill.common.wire.event.Topics;
import io.seckill.launcher.home.Folders;
import io.seckill.launcher.home.Home;
import io.seckill.launcher.install.Installer;
import io.seckill.launcher.install.Software;
import io.seckill.launcher.process.Command;
import io.seckill.launcher.process.Part;
import io.seckill.launcher.process.Supervisor;
import io.seckill.launcher.server.Kafka;
import io.seckill.launcher.stack.Jars;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;

/** Redis in each of its modes and Kafka, on loopback, behind TLS and passwords. */
final class SecuredServers implements AutoCloseable {
    static final String PASSWORD = UUID.randomUUID().toString();

    private final Home home;
    private final Supervisor supervisor;
    private final Path keyStore;
    private final Path key;
    private String adminAddress;
    final Path certificate;

    SecuredServers(Path folder) throws Exception {
        home = new Home(folder);
        home.create();
        supervisor = new Supervisor(home);
        keyStore = folder.resolve("server.p12");
        new Command(List.of(Path.of(Command.java()).resolveSibling("keytool").toString()), Map.of(), folder)
                .with(
                        "-genkeypair",
                        "-alias",
                        "server",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=test",
                        "-ext",
                        "SAN=ip:127.0.0.1",
                        "-storepass",
                        PASSWORD,
                        "-keystore",
                        keyStore.toString())
                .run("make a certificate");
        KeyStore redis = KeyStore.getInstance(keyStore.toFile(), PASSWORD.toCharArray());
        certificate = pem("CERTIFICATE", redis.getCertificate("server").getEncoded());
        key = pem("PRIVATE KEY", redis.getKey("server", PASSWORD.toCharArray()).getEncoded());
    }

    /** Returns the port that a client is given. */
    int startRedis(String mode) throws Exception {
        String login = "user default off\nuser shop on >" + PASSWORD + " ~* &* +@all\n";
        if (mode.startsWith("cluster")) {
            // As at Azure, the certificate does not have the address that this cluster announces.
            String announced = mode.equals("cluster-on-one-host") ? "127.0.0.2" : "127.0.0.1";
            int bus = home.port(mode + "-bus");
            Files.writeString(
                    Folders.createPrivate(home.data(mode)).resolve("nodes.conf"),
                    "%s %s:%d@%d myself,master - 0 0 1 connected 0-16383\nvars currentEpoch 1 lastVoteEpoch 0\n"
                            .formatted("1".repeat(40), announced, home.port(mode), bus));
            return redis(
                    mode,
                    login + "cluster-enabled yes\ntls-cluster yes\ncluster-announce-ip " + announced + "\ncluster-port "
                            + bus);
        }
        int primary = redis(mode + "-primary", login);
        return mode.equals("standalone") ? primary : redis(mode, """
                requirepass sentinel-%2$s
                sentinel monitor shop 127.0.0.1 %1$d 1
                sentinel auth-user shop shop
                sentinel auth-pass shop %2$s
                """.formatted(primary, PASSWORD), "--sentinel");
    }

    /** The launcher's broker with one more listener, whose address is returned. */
    String startKafka() throws Exception {
        Kafka kafka = new Kafka(home, Jars.locate()::kafka, List.of("-XX:TieredStopAtLevel=1"));
        Command command = kafka.prepare();
        String address = "127.0.0.1:" + home.port("secured-kafka");
        Path config = home.run().resolve("kafka.properties");
        Files.writeString(
                config,
                Files.readString(config)
                                .replace("listeners=PLAINTEXT", "listeners=SASL_SSL://" + address + ",PLAINTEXT")
                        + """
                sasl.enabled.mechanisms=PLAIN
                authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer
                super.users=User:ANONYMOUS
                listener.security.protocol.map=SASL_SSL:SASL_SSL,PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
                listener.name.sasl_ssl.plain.sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required user_shop="%1$s";
                ssl.keystore.location=%2$s
                ssl.keystore.password=%1$s
                """.formatted(PASSWORD, keyStore));
        supervisor.start(new Server("kafka", kafka.ports(), command, kafka::isReady));
        adminAddress = kafka.servers();
        prepareAsAManagedService(adminAddress);
        return address;
    }

    /** The topics and rights of docs/managed-services.md, and no more: the user may create nothing, and has no warm-up topic. */
    private static void prepareAsAManagedService(String adminAddress) throws Exception {
        List<String> topics = Topics.ALL.stream()
                .filter(topic -> !topic.equals(Topics.WARM_UP))
                .toList();
        Stream<AclBinding> rights = Stream.concat(
                topics.stream()
                        .flatMap(topic -> Stream.of(AclOperation.READ, AclOperation.WRITE)
                                .map(operation -> allow(ResourceType.TOPIC, topic, operation))),
                Stream.of(Topics.LEDGER_GROUP, Topics.ORDERS_GROUP)
                        .map(group -> allow(ResourceType.GROUP, group, AclOperation.READ)));
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", adminAddress))) {
            admin.createTopics(topics.stream()
                            .map(topic -> new NewTopic(topic, 1, (short) 1))
                            .toList())
                    .all()
                    .get();
            admin.createAcls(rights.toList()).all().get();
        }
    }

    /** Gives the user the right to consume in one more group. */
    void allowGroup(String group) throws Exception {
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", adminAddress))) {
            admin.createAcls(List.of(allow(ResourceType.GROUP, group, AclOperation.READ)))
                    .all()
                    .get();
        }
    }

    private static AclBinding allow(ResourceType type, String name, AclOperation operation) {
        return new AclBinding(
                new ResourcePattern(type, name, PatternType.LITERAL),
                new AccessControlEntry("User:shop", "*", operation, AclPermissionType.ALLOW));
    }

    private int redis(String name, String settings, String... arguments) throws Exception {
        int port = home.port(name);
        Path config =
                Files.writeString(home.run().resolve(name + ".conf"), """
                bind 127.0.0.1
                port 0
                tls-port %1$d
                tls-cert-file "%2$s"
                tls-ca-cert-file "%2$s"
                tls-key-file "%3$s"
                tls-auth-clients no
                tls-replication yes
                """.formatted(port, certificate, key) + settings);
        Command command = new Installer(System.getenv(), System.err::println)
                .provide(List.of(Software.REDIS))
                .command(Folders.createPrivate(home.data(name)))
                .with(config.toString())
                .with(arguments);
        supervisor.start(new Server(name, List.of(port), command, () -> answers(port)));
        return port;
    }

    private static boolean answers(int port) {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException notYet) {
            return false;
        }
    }

    private Path pem(String label, byte[] der) throws IOException {
        return Files.writeString(
                home.root().resolve(label.replace(' ', '-') + ".pem"),
                "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n"
                        .formatted(
                                label,
                                Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der)));
    }

    @Override
    public void close() throws IOException {
        supervisor.kill(supervisor.started());
    }

    private record Server(String name, List<Integer> ports, Command prepare, BooleanSupplier ready) implements Part {
        @Override
        public boolean isReady() {
            return ready.getAsBoolean();
        }
    }
}
