package io.seckill.system.containers;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The node enforces no NetworkPolicy, so the connections that the pods really have are held against the policies. */
final class Connections {
    private static final String COMPONENT = "app.kubernetes.io/component";
    private static final String ESTABLISHED = "01";
    private static final Set<Integer> PORTS = Set.of(8080, 8081, 6379, 9092, 3306);

    record Remote(String address, int port) {}

    private Connections() {}

    static void assertAllowed(Release release) {
        Set<String> allowed = new TreeSet<>();
        for (JsonNode policy : release.all("networkpolicies")) {
            String callee = policy.at("/spec/podSelector").findValue(COMPONENT).asText();
            policy.at("/spec/ingress")
                    .forEach(rule -> rule.findValuesAsText(COMPONENT)
                            .forEach(caller -> allowed.add(caller + " > " + callee + ":" + rule.findValue("port"))));
        }
        assertThat(open(release))
                .contains("gateway > seckill:8080", "seckill > redis:6379", "stock > kafka:9092", "order > mysql:3306")
                .isSubsetOf(allowed);
    }

    private static Set<String> open(Release release) {
        Map<String, String> components = new HashMap<>();
        for (JsonNode target : release.all("pods,services")) {
            components.put(
                    target.at("/status/podIP")
                            .asText(target.at("/spec/clusterIP").asText()),
                    target.at("/metadata/labels").path(COMPONENT).asText());
        }
        Set<String> open = new TreeSet<>();
        for (String caller : Release.SERVICES) {
            of(release, caller)
                    .forEach(remote ->
                            open.add(caller + " > " + components.get(remote.address()) + ":" + remote.port()));
        }
        return open;
    }

    /** Whom the copies of a service are connected to. */
    static List<Remote> of(Release release, String service) {
        return release.kubectl("get pods -o name -l " + COMPONENT + "=" + service)
                .lines()
                .flatMap(pod -> release.kubectl("exec " + pod + " -- sh -c 'cat /proc/net/tcp*'")
                        .lines())
                .map(line -> line.strip().split("\\s+", -1))
                .filter(columns -> columns[3].equals(ESTABLISHED))
                .map(columns -> columns[2].split(":", -1))
                .map(remote -> new Remote(address(remote[0]), HexFormat.fromHexDigits(remote[1])))
                .filter(remote -> PORTS.contains(remote.port()))
                .toList();
    }

    /** The kernel ends an IPv6 address with the IPv4 one, whose bytes it writes backwards. */
    private static String address(String hex) {
        byte[] bytes = HexFormat.of().parseHex(hex);
        return IntStream.rangeClosed(1, 4)
                .mapToObj(n -> Integer.toString(Byte.toUnsignedInt(bytes[bytes.length - n])))
                .collect(Collectors.joining("."));
    }
}
