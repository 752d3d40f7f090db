package io.seckill.system.stack;

import static org.assertj.core.api.Assertions.assertThat;

import com.atlassian.oai.validator.OpenApiInteractionValidator;
import com.atlassian.oai.validator.model.Request;
import com.atlassian.oai.validator.model.SimpleResponse;
import com.atlassian.oai.validator.report.LevelResolver;
import com.atlassian.oai.validator.report.ValidationReport;
import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Holds real responses against the OpenAPI file that the gateway serves. A field that the file lacks is an error too. */
public final class OpenApi {
    /** A crowd's thousands of answers differ only in their ids, and checking each would take minutes. */
    private static final int CHECKS_PER_KIND = 3;

    private final OpenApiInteractionValidator validator;
    private final Map<String, Integer> checked = new ConcurrentHashMap<>();

    OpenApi(String file) {
        validator = OpenApiInteractionValidator.createForInlineApiSpecification(file)
                .withLevelResolver(LevelResolver.create()
                        .withLevel("validation.response.status.unknown", ValidationReport.Level.ERROR)
                        .build())
                .build();
    }

    void check(HttpResponse<String> response, JsonNode json) {
        String method = response.request().method();
        String path = response.uri().getRawPath();
        if (response.statusCode() == 405 || json.path("detail").asText().contains("no such route")) {
            // The file has no such operation, and rightly so.
            return;
        }
        String kind = method
                + path
                + response.statusCode()
                + json.path("code").asText()
                + json.path("status").asText();
        if (checked.merge(kind, 1, Integer::sum) <= CHECKS_PER_KIND) {
            assertThat(faults(
                            method,
                            path,
                            response.statusCode(),
                            response.headers().map(),
                            response.body()))
                    .as("%s %s: %s", method, path, response.body())
                    .isEmpty();
        }
    }

    public List<String> faults(String method, String path, int status, Map<String, List<String>> headers, String body) {
        SimpleResponse.Builder response = SimpleResponse.Builder.status(status).withBody(body);
        headers.forEach(response::withHeader);
        return validator.validateResponse(path, Request.Method.valueOf(method), response.build()).getMessages().stream()
                .map(ValidationReport.Message::getMessage)
                .toList();
    }
}
