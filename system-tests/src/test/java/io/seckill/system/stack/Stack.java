package io.seckill.system.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisURI;
import io.lettuce.core.api.sync.RedisCommands;
import io.seckill.system.provider.StandIns;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.util.FileSystemUtils;

/** The whole system with two copies of each service, started once for all tests that share it. Its logs stay under target. */
public final class Stack implements Installation {
    public static final String VIEWER_KEY = "the-viewers-key-of-the-tests";
    public static final String SHOP_KEY = "the-shops-key-of-the-system-tests";
    public static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("patience", 120));

    private static final Set<String> unstartable = new HashSet<>();
    private static Stack shared;
    private static String sharedName;

    public final Launcher launcher;
    public final Api api;

    /** The first gateway, which the payment providers know. */
    public final String publicUrl;

    public final RedisCommands<String, String> redis;
    public final RedisNodes nodes;
    public final Broker broker;

    /** Only the fault suite's stack without clusters has links. */
    public final Network network = new Network();

    public final JdbcTemplate stockDb;
    public final JdbcTemplate orderDb;

    private final RedisClient redisClient = RedisClient.create();
    private final Path home;
    private final int replicas;

    /** What happens between {@code up} and the first request. It may use the servers, but not the API. */
    public interface Preparation {
        void prepare(Stack servers) throws IOException;
    }

    private Stack(String folder, int replicas, Map<String, String> settings, String... options) {
        this(Launcher.ROOT, folder, replicas, settings, servers -> {}, options);
    }

    private Stack(
            Path installation,
            String folder,
            int replicas,
            Map<String, String> settings,
            Preparation preparation,
            String... options) {
        this.home = Launcher.ROOT.resolve("system-tests/target").resolve(folder);
        this.replicas = replicas;
        launcher = new Launcher(installation, home, settings);
        launcher.run("down");
        FileSystemUtils.deleteRecursively(home.toFile());
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        int port = Launcher.freePorts();
        publicUrl = "http://127.0.0.1:" + port;
        if (settings.containsKey("SECKILL_STRIPE_SECRET_KEY")) {
            StandIns.publishAt(publicUrl, settings);
        }
        launcher.run(Stream.concat(
                        Stream.of(
                                "up",
                                "--detach",
                                "--replicas",
                                Integer.toString(replicas),
                                "--port",
                                Integer.toString(port)),
                        Stream.of(options))
                .toArray(String[]::new));
        redis = redisClient
                .connect(RedisURI.create(launcher.value("SECKILL_REDIS_URL")))
                .sync();
        nodes = new RedisNodes(launcher);
        broker = new Broker(launcher.value("KAFKA_SERVERS"));
        stockDb = database("STOCK");
        orderDb = database("ORDER");
        try {
            preparation.prepare(this);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        api = new Api(
                Api.onLoopback(IntStream.range(port, port + replicas).boxed().toList()),
                launcher.value("SECKILL_ADMIN_KEY"),
                launcher.value("SECKILL_JWT_SECRET"),
                settings.get("SECKILL_JWT_ISSUER"));
    }

    /** It leaves differences between Redis and the ledger as they are, so that tests can plant them. */
    public static Stack get() {
        return named(
                "stack",
                StandIns.and(with(
                        "SECKILL_PAGES_CORS_ORIGINS",
                        ShopSite.URL,
                        Map.of(
                                "SECKILL_REPAIR_DIFFERENCES",
                                "false",
                                "SECKILL_PAGES_PAYMENT_URL",
                                ShopSite.URL + "/pay/{orderId}",
                                "SECKILL_PAGES_SIGN_IN_URL",
                                ShopSite.URL + "/sign-in/{saleId}",
                                "SECKILL_PAGES_CAPTCHA_SCRIPT_URL",
                                CaptchaProvider.URL + "/api.js",
                                "SECKILL_DRAND_URL",
                                DrandStandIn.URL,
                                "SECKILL_OIDC_ISSUER",
                                StaffProvider.URL,
                                "SECKILL_OIDC_CLIENT_ID",
                                StaffProvider.CLIENT,
                                "SECKILL_OIDC_CLIENT_SECRET",
                                StaffProvider.SECRET,
                                "SECKILL_OIDC_ROLES_CLAIM",
                                "realm_access.roles",
                                "SECKILL_API_KEYS",
                                "watcher:viewer:" + VIEWER_KEY + ",backend:shop:" + SHOP_KEY))),
                servers -> {});
    }

    private static Map<String, String> with(String name, String value, Map<String, String> others) {
        Map<String, String> all = new HashMap<>(others);
        all.put(name, value);
        return all;
    }

    /** It repairs itself, and its JVMs take a debugger on loopback. Redis and Kafka are both clusters, or neither is. */
    public static Stack forFaults(boolean cluster) {
        String options =
                Launcher.JAVA_OPTIONS + " -agentlib:jdwp=transport=dt_socket,server=y,suspend=n,address=127.0.0.1:0";
        Map<String, String> settings = new HashMap<>(Map.of("SECKILL_JAVA_OPTS", options));
        if (cluster) {
            return named("cluster", settings, servers -> {}, "--redis-cluster", "--kafka-cluster");
        }
        settings.putAll(StandIns.and(Map.of()));
        return named(
                "faults",
                settings,
                servers -> {
                    settings.put("SECKILL_JAVA_OPTS", options + servers.network.open(servers.launcher));
                    servers.launcher.run("start", "gateway", "seckill", "stock", "order");
                },
                "--servers-only");
    }

    /** The machine has room for one stack at a time. */
    private static synchronized Stack named(
            String name, Map<String, String> settings, Preparation preparation, String... options) {
        if (!name.equals(sharedName)) {
            closeShared();
            // Otherwise each test would take half a minute to fail in the same way.
            assertThat(unstartable.add(name))
                    .as("no earlier start of the stack '%s' has failed", name)
                    .isTrue();
            shared = new Stack(Launcher.ROOT, name, 2, settings, preparation, options);
            unstartable.remove(name);
            sharedName = name;
        }
        return shared;
    }

    /** A stack of its own as the launcher makes it by default, with one copy of each service. */
    public static Stack forBenchmark(String javaOptions) {
        return new Stack("benchmark", 1, Map.of("SECKILL_JAVA_OPTS", javaOptions));
    }

    /** The same with the warm-up, the address limit, JSON logs, and traces at the default rate. */
    public static Stack asInProduction(String tracesUrl) {
        return new Stack(
                "benchmark",
                1,
                Map.of(
                        "SECKILL_JAVA_OPTS",
                        "",
                        "SECKILL_WARM_UP_ENABLED",
                        "true",
                        "SECKILL_LIMITS_ADDRESS_RATE",
                        "1000",
                        "SECKILL_LIMITS_TRUSTED_PROXIES",
                        "127.0.0.1",
                        "SECKILL_LOG_FORMAT",
                        "ecs",
                        "SECKILL_TRACING_ENDPOINT",
                        tracesUrl));
    }

    /** One copy of each service from a checkout that is built. Several can run side by side. */
    public static Stack of(Path installation, String name, Map<String, String> settings) {
        return new Stack(installation, name, 1, settings, servers -> {});
    }

    /** Two copies of each service, for a test that changes the stack for good. */
    public static synchronized Stack ofItsOwn(String name, Map<String, String> settings) {
        closeShared();
        return new Stack(name, 2, settings);
    }

    public static synchronized Stack warmingBriefly() {
        closeShared();
        return new Stack(
                "warm-up",
                1,
                Map.of(
                        "SECKILL_WARM_UP_ENABLED",
                        "true",
                        "SECKILL_WARM_UP_SECONDS",
                        "15",
                        "SECKILL_TRACING_SAMPLE_RATE",
                        "0.5"));
    }

    /** Empty servers, on which the preparation starts one copy of each service. */
    public static synchronized Stack onBareServers(String name, Preparation preparation) {
        closeShared();
        return new Stack(Launcher.ROOT, name, 1, Map.of(), preparation, "--servers-only");
    }

    /** So that no test meets the open sales of earlier ones, in a list or in a rebuild of all. */
    public static final class SaleClosing implements AfterEachCallback {
        @Override
        public void afterEach(ExtensionContext test) {
            if (shared != null) {
                shared.api.closeSales();
            }
        }
    }

    private static void closeShared() {
        if (shared != null) {
            shared.close();
        }
        shared = null;
        sharedName = null;
    }

    public void close() {
        redisClient.shutdown();
        network.close();
        launcher.run("kill", "gateway", "seckill", "stock", "order", "redis", "kafka", "mysql");
        List.of("data", "apps")
                .forEach(folder ->
                        FileSystemUtils.deleteRecursively(home.resolve(folder).toFile()));
    }

    @Override
    public Api api() {
        return api;
    }

    @Override
    public JdbcTemplate stockDb() {
        return stockDb;
    }

    @Override
    public JdbcTemplate orderDb() {
        return orderDb;
    }

    /** Runs the work while the parts are killed, and brings them back whatever happens. */
    public void without(List<String> parts, Runnable work) {
        launcher.run(Stream.concat(Stream.of("kill"), parts.stream()).toArray(String[]::new));
        try {
            work.run();
        } finally {
            launcher.run(Stream.concat(Stream.of("start"), parts.stream()).toArray(String[]::new));
        }
    }

    /** Runs the work while a service has more settings, and starts it as before whatever happens. */
    public void withSettings(String service, Map<String, String> settings, Runnable work) {
        launcher.run("kill", service);
        try {
            launcher.with(settings).run("start", service);
            work.run();
        } finally {
            launcher.run("kill", service);
            launcher.run("start", service);
        }
    }

    /** Runs the work while one copy is stopped by SIGSTOP. */
    public void frozen(String copy, Runnable work) {
        launcher.signal(copy, "STOP");
        try {
            work.run();
        } finally {
            launcher.signal(copy, "CONT");
        }
    }

    /** Holds the sale's row in stock-service's database, as a forgotten transaction would. */
    public void withRowLocked(String saleId, Runnable work) {
        new TransactionTemplate(new JdbcTransactionManager(stockDb.getDataSource())).executeWithoutResult(status -> {
            stockDb.queryForObject("SELECT id FROM sales WHERE id = ? FOR UPDATE", String.class, saleId);
            work.run();
        });
    }

    /** A key of the first shard's open generation. */
    public String redisKey(String saleId, String name) {
        String shard = "seckill:{" + saleId + "}:0:";
        return shard + "g" + redis.hget(shard + "head", "generation") + ":" + name;
    }

    /** Returns once every gateway gives strangers this refusal from memory. */
    public void awaitShields(String saleId, String refusal) {
        await().atMost(PATIENCE).untilAsserted(() -> {
            double before = counter("GATEWAY", "seckill_shield_refusals_total");
            assertThat(Crowd.of(
                            replicas,
                            1,
                            n -> api.buy(saleId, UUID.randomUUID().toString(), "k", "{'expectedPrice': 1}")))
                    .extracting(Answer::word)
                    .containsOnly(refusal);
            assertThat(counter("GATEWAY", "seckill_shield_refusals_total"))
                    .as("refusals from the shields")
                    .isEqualTo(before + replicas);
        });
    }

    /** The sum of a counter over all copies of a service. */
    public double counter(String service, String metric) {
        return IntStream.rangeClosed(1, replicas)
                .mapToObj(copy -> launcher.value(service + "_" + copy + "_MANAGEMENT_PORT"))
                .mapToDouble(port -> sum(
                        Api.fetch("http://127.0.0.1:" + port + "/actuator/prometheus")
                                .body(),
                        metric))
                .sum();
    }

    /** The sum of a scrape's series that begin so. */
    public static double sum(String scrape, String series) {
        return scrape.lines()
                .filter(line -> line.startsWith(series))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .sum();
    }

    private JdbcTemplate database(String service) {
        return new JdbcTemplate(new DriverManagerDataSource(
                launcher.value(service + "_DB_URL"),
                launcher.value(service + "_DB_USER"),
                launcher.value(service + "_DB_PASSWORD")));
    }
}
