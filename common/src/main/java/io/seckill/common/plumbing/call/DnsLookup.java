package io.seckill.common.plumbing.call;

import io.seckill.common.plumbing.background.RetriedTask;
import java.io.UncheckedIOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Follows the addresses of a name that has one for each copy, as a headless Service of Kubernetes does. */
final class DnsLookup {
    interface Resolver {
        InetAddress[] addressesOf(String host) throws UnknownHostException;
    }

    private static final ScheduledExecutorService THREAD = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "dns-lookup");
        thread.setDaemon(true);
        return thread;
    });

    private final RetriedTask task;
    private final URI name;
    private final Resolver resolver;
    private final Consumer<List<String>> baseUrls;

    DnsLookup(URI name, Resolver resolver, Consumer<List<String>> baseUrls) {
        this.task = new RetriedTask("Looking up a service", name.getHost());
        this.name = name;
        this.resolver = resolver;
        this.baseUrls = baseUrls;
    }

    void start() {
        look();
        var unused = THREAD.scheduleWithFixedDelay(this::look, 1, 1, TimeUnit.SECONDS);
    }

    /** While the name does not resolve, the copies that were last seen stay in use. */
    void look() {
        task.attempt(() -> {
            try {
                baseUrls.accept(Arrays.stream(resolver.addressesOf(name.getHost()))
                        .map(this::baseUrl)
                        .toList());
            } catch (UnknownHostException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private String baseUrl(InetAddress address) {
        String host = address.getHostAddress();
        return "http://" + (address instanceof Inet6Address ? '[' + host + ']' : host) + ':' + name.getPort();
    }
}
