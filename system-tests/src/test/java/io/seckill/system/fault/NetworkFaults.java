package io.seckill.system.fault;

import io.seckill.system.drill.Checker;
import io.seckill.system.stack.Network;
import java.util.List;
import java.util.stream.Stream;

/** The network between a service and a server fails, while both go on running. */
final class NetworkFaults {
    private NetworkFaults() {}

    /** A cut outlasts a Kafka session, and the silence after which Redis is left. */
    static List<Fault> all() {
        return Network.LINKS.stream()
                .flatMap(link -> Stream.of(
                        new Fault(
                                "network cut, " + link,
                                Checker.Loss.NONE,
                                drill -> drill.stack.network.link(link).cut(() -> Drill.lastFor(7))),
                        new Fault(
                                "network slowed, " + link,
                                Checker.Loss.NONE,
                                drill -> drill.stack.network.link(link).slow(400, () -> Drill.lastFor(4)))))
                .toList();
    }
}
