package io.seckill.launcher.stack;

import io.seckill.launcher.LaunchException;
import io.seckill.launcher.home.Home;
import io.seckill.launcher.process.Part;
import io.seckill.launcher.process.Supervisor;
import io.seckill.launcher.process.Supervisor.State;
import io.seckill.launcher.process.Together;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Starts and stops parts in the order in which they need each other. The caller holds the home's lock. */
public final class Control {
    /** The setting that names the release whose services the home last started. */
    private static final String RELEASE = "RELEASE";

    private static final String VERSION =
            String.valueOf(Control.class.getPackage().getImplementationVersion());

    private final Home home;
    private final Supervisor supervisor;
    private final Stack.Surroundings surroundings;
    private final Consumer<String> progress;

    public Control(Home home, Stack.Surroundings surroundings) {
        this.home = home;
        this.supervisor = new Supervisor(home);
        this.surroundings = surroundings;
        this.progress = surroundings.progress();
    }

    /** Starts whatever does not run yet, then takes the last step. */
    public void up(Shape shape, Together.Step lastStep) throws IOException, InterruptedException {
        Stack stack = configure(shape);
        start(stack, stack.parts(), lastStep);
    }

    public void upServers(Shape shape) throws IOException, InterruptedException {
        Stack stack = configure(shape);
        start(stack, stack.select(List.of("redis", "mysql", "kafka")), () -> {});
    }

    private Stack configure(Shape shape) throws IOException {
        Shape current = Shape.stored(home).orElse(shape);
        if (!current.equals(shape) && !running().isEmpty()) {
            throw new LaunchException(
                    "The stack is running with --port %d --replicas %d%s. Run \"down\" before changing them."
                            .formatted(
                                    current.port(),
                                    current.replicas(),
                                    current.redisCluster() ? " --redis-cluster" : ""));
        }
        // Forgets parts that died, some of which the new shape may not have.
        supervisor.kill(supervisor.died());
        return Stack.configure(home, shape, surroundings);
    }

    /** Returns when the parts are ready. If that fails or is interrupted, it stops what it started. */
    public void start(Stack stack, List<Part> wanted, Together.Step lastStep) throws IOException, InterruptedException {
        List<Part> parts = Stream.concat(wanted.stream(), stopOtherRelease(stack, wanted).stream())
                .distinct()
                .toList();
        List<Part> missing =
                parts.stream().filter(part -> !isRunning(part.name())).toList();
        missing.forEach(supervisor::requireFreePorts);
        List<String> names = missing.stream().map(Part::name).toList();
        if (!names.isEmpty()) {
            progress.accept("Starting " + String.join(", ", names));
        }
        long beganNanos = System.nanoTime();
        List<Together.Step> first = new ArrayList<>();
        List<Together.Step> second = new ArrayList<>();
        for (Part part : parts) {
            (part instanceof Service ? second : first).add(() -> startOne(part, beganNanos));
            if (part instanceof Service service && missing.contains(part)) {
                first.add(() -> stack.apps().service(service.role()));
            }
        }
        try {
            pruneApps(stack);
            Together.run(first);
            Together.run(second);
            requireRunning(parts);
            lastStep.run();
        } catch (IOException | InterruptedException | RuntimeException e) {
            stop(names);
            throw e;
        }
    }

    /** Copies of two releases must not run together. Returns those that it stopped, for this release to start again. */
    private List<Part> stopOtherRelease(Stack stack, List<Part> wanted) throws IOException {
        if (wanted.stream().noneMatch(Service.class::isInstance)
                || VERSION.equals(home.state().all().get(RELEASE))) {
            return List.of();
        }
        List<Part> old = stack.parts().stream()
                .filter(part -> part instanceof Service && isRunning(part.name()))
                .toList();
        stop(old.stream().map(Part::name).toList());
        home.state().put(RELEASE, VERSION);
        return old;
    }

    /** Gateways go first and servers last, so that each can finish its work with what is behind it. */
    public void stop(Collection<String> names) throws IOException {
        Predicate<String> isService = name -> Arrays.stream(Role.values()).anyMatch(role -> role.hasCopy(name));
        Predicate<String> isGateway = Role.GATEWAY::hasCopy;
        for (Predicate<String> wave : List.of(isGateway, isService.and(isGateway.negate()), isService.negate())) {
            List<String> members = names.stream().filter(wave).toList();
            List<String> alive = members.stream().filter(this::isRunning).toList();
            if (!alive.isEmpty()) {
                progress.accept("Stopping " + String.join(", ", alive));
            }
            supervisor.stop(members);
        }
    }

    public void down() throws IOException {
        stop(supervisor.started());
    }

    public List<String> running() throws IOException {
        return supervisor.started().stream().filter(this::isRunning).toList();
    }

    private void startOne(Part part, long beganNanos) throws IOException, InterruptedException {
        supervisor.start(part);
        progress.accept(String.format(
                Locale.ROOT,
                "  %-10s up on port %-5d after %.1f s",
                part.name(),
                part.ports().get(0),
                (System.nanoTime() - beganNanos) / 1e9));
    }

    private void requireRunning(List<Part> parts) throws IOException {
        for (Part part : parts) {
            if (!isRunning(part.name())) {
                throw new LaunchException(supervisor.report(part.name(), "died"));
            }
        }
    }

    private void pruneApps(Stack stack) throws IOException {
        List<String> running = running();
        if (running.stream().noneMatch(name -> name.startsWith("kafka"))) {
            stack.apps().prune("kafka");
        }
        for (Role role : Role.values()) {
            if (running.stream().noneMatch(role::hasCopy)) {
                stack.apps().prune(role.id());
            }
        }
    }

    private boolean isRunning(String name) {
        return supervisor.state(name) == State.RUNNING;
    }
}
