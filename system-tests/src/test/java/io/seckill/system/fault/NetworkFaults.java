package io.seckill.system.fault;

import io.seckill.system.drill.Checker;
import io.seckill.system.stack.Network;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The network between a service and a server fails, while both go on running. */
final class NetworkFaults {
    private static final int LINKS_CUT = 3;

    private NetworkFaults() {}

    /** Each link is cut a while after the one before, and they are freed in another order. */
    static List<Fault> inTurn() {
        Random random = new Random(Faults.SEED);
        return IntStream.range(0, 4)
                .mapToObj(n -> {
                    List<String> links = new ArrayList<>(Network.LINKS);
                    Collections.shuffle(links, random);
                    return links.subList(0, LINKS_CUT);
                })
                .map(links -> new Fault(
                        "links cut in turn: " + String.join(" + ", links),
                        Checker.Loss.NONE,
                        drill -> cutInTurn(drill, links)))
                .toList();
    }

    private static void cutInTurn(Drill drill, List<String> links) {
        List<Integer> freedAtSecond = List.of(14, 11, 17);
        IntStream.range(0, LINKS_CUT)
                .mapToObj(n -> CompletableFuture.runAsync(
                        () -> {
                            int cutAtSecond = 1 + 3 * n;
                            Drill.lastFor(cutAtSecond);
                            drill.stack
                                    .network
                                    .link(links.get(n))
                                    .cut(() -> Drill.lastFor(freedAtSecond.get(n) - cutAtSecond));
                        },
                        work -> new Thread(work).start()))
                .toList()
                .forEach(CompletableFuture::join);
    }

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
