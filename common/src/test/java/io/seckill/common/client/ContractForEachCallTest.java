package io.seckill.common.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.web.bind.annotation.RequestMapping;
import org.yaml.snakeyaml.Yaml;

class ContractForEachCallTest {
    @ParameterizedTest
    @ValueSource(classes = {StockClient.class, SeckillClient.class, OrderClient.class})
    void eachCallOfAClientHasAContract(Class<?> client) throws IOException {
        FeignClient service = client.getAnnotation(FeignClient.class);
        List<String> requests = requestsIn(Path.of("contracts", service.name() + "-service"));

        assertThat(Stream.of(client.getDeclaredMethods())
                        .filter(method -> method.getAnnotations().length > 0)
                        .map(method -> pattern(service.path(), method)))
                .isNotEmpty()
                .allSatisfy(call -> assertThat(requests).as(call).anyMatch(request -> request.matches(call)));
    }

    private static String pattern(String prefix, Method method) {
        RequestMapping route = AnnotatedElementUtils.findMergedAnnotation(method, RequestMapping.class);
        return route.method()[0] + " " + prefix
                + route.path()[0].replaceAll("\\?.*", "").replaceAll("\\{\\w+}", "[^/]+");
    }

    private static List<String> requestsIn(Path folder) throws IOException {
        List<String> requests = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                for (Object contract : new Yaml().loadAll(Files.readString(file))) {
                    if (((Map<?, ?>) contract).get("request") instanceof Map<?, ?> request) {
                        requests.add(request.get("method") + " "
                                + request.get(request.containsKey("url") ? "url" : "urlPath"));
                    }
                }
            }
        }
        return requests;
    }
}
