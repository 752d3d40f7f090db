package io.seckill.gateway.request;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.problem.Code;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class EndpointTest {
    @Test
    void theOpenApiFileHasExactlyTheRoutesAndCodesThatExist() throws IOException {
        JsonNode api = new JsonMapper()
                .valueToTree(new Yaml().load(new ClassPathResource("openapi.yaml").getContentAsString(UTF_8)));
        List<String> documented = new ArrayList<>(List.of("GET /docs"));
        api.get("paths")
                .properties()
                .forEach(path -> path.getValue().properties().stream()
                        .filter(method -> !method.getKey().equals("parameters"))
                        .forEach(method -> documented.add(method.getKey().toUpperCase(Locale.ROOT) + " "
                                + path.getKey().replaceAll("\\{(sku|name|provider)}", "{id}"))));

        assertThat(Arrays.stream(Endpoint.values()).map(endpoint -> endpoint.method + " " + endpoint.path))
                .containsExactlyInAnyOrderElementsOf(documented);
        assertThat(api.at("/components/schemas/Problem/properties/code/enum"))
                .map(JsonNode::asString)
                .containsExactlyInAnyOrderElementsOf(
                        Arrays.stream(Code.values()).map(Code::name).toList());
    }

    @Test
    void anIdIsTakenOnlyFromAnAddressThatIsTheRoutesPath() {
        assertThat(Endpoint.PURCHASE.idIn("/api/v1/sales/drop/purchases")).isEqualTo("drop");
        assertThat(Stream.of(
                                "/api/v1/sales//purchases",
                                "/api/v1/sales/purchases",
                                "/api/v1/sales/a/b/purchases",
                                "/api/v1/sales/drop/purchases?x",
                                "/api/v2/sales/drop/purchases",
                                "")
                        .map(Endpoint.PURCHASE::idIn))
                .containsOnlyNulls();
    }
}
