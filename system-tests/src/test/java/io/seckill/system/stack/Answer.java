package io.seckill.system.stack;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpHeaders;

public record Answer(int status, HttpHeaders headers, JsonNode json) {
    /** The problem's code, or a purchase's or an order's status. */
    public String word() {
        return json.has("code") ? text("code") : text("status");
    }

    public String orderId() {
        return text("orderId");
    }

    public String text(String field) {
        return json.path(field).asText();
    }

    public String header(String name) {
        return headers.firstValue(name).orElse("");
    }
}
