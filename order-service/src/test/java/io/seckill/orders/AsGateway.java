package io.seckill.orders;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.restassured.builder.ResponseBuilder;
import io.restassured.filter.Filter;
import io.restassured.filter.FilterContext;
import io.restassured.response.Response;
import io.restassured.specification.FilterableRequestSpecification;
import io.restassured.specification.FilterableResponseSpecification;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.common.wire.request.InternalHeaders;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.web.util.UriComponentsBuilder;

/** Lets tests use the API's own paths for what the service takes only in batches. It sends them as a gateway does. */
final class AsGateway implements Filter {
    private static final Pattern ORDER = Pattern.compile("(.*/orders/)([^/]+)(.*)");
    private static final Map<String, String> ROUTES = Map.of(
            "GET /api/v1/orders/{id}", "order-reads",
            "PUT /api/v1/orders/{id}/address", "addresses",
            "POST /api/v1/orders/{id}/cancel", "cancels",
            "POST /api/v1/orders/{id}/test-payment", "test-payments",
            "POST /api/v1/orders/{id}/checkout", "checkouts",
            "POST /admin/v1/orders/{id}/checkouts", "shop-checkouts",
            "POST /admin/v1/orders/{id}/payments", "payment-reports");

    @Override
    public Response filter(
            FilterableRequestSpecification request, FilterableResponseSpecification expected, FilterContext next) {
        if (request.getUserDefinedPath().matches("/api/v1/orders(\\?.*)?")) {
            Map<String, List<String>> query =
                    UriComponentsBuilder.fromUriString(request.getURI()).build().getQueryParams();
            return answerTo("order-lists", Call.ofList("", buyerOf(request), query));
        }
        Matcher path = ORDER.matcher(request.getUserDefinedPath());
        String route =
                path.matches() ? ROUTES.get(request.getMethod() + " " + path.group(1) + "{id}" + path.group(3)) : null;
        if (route == null) {
            return next.next(request, expected);
        }
        Object given = request.getBody();
        byte[] body = given instanceof byte[] bytes
                ? bytes
                : Objects.toString(given, "").getBytes(UTF_8);
        Call call = path.group(1).startsWith("/admin")
                ? Call.ofOperator(path.group(2), request.getHeaders().getValue(InternalHeaders.OPERATOR), body)
                : Call.ofBuyer(path.group(2), buyerOf(request), body);
        return answerTo(route, call);
    }

    private static VerifiedBuyer buyerOf(FilterableRequestSpecification request) {
        String buyer = InternalHeaders.decodeBuyer(request.getHeaders().getValue(InternalHeaders.BUYER));
        return new VerifiedBuyer(buyer, BuyerRisk.GOOD, false, null);
    }

    private static Response answerTo(String route, Call call) {
        Response batch = send(route, call);
        if (batch.statusCode() == 200 && answersIn(batch).contains(CallAnswer.SEND_ALONE)) {
            batch = send(route + "?alone=true", call);
        }
        if (batch.statusCode() != 200) {
            return batch;
        }
        CallAnswer answer = answersIn(batch).get(0);
        return new ResponseBuilder()
                .clone(batch)
                .setStatusCode(answer.status())
                .setBody(answer.body())
                .build();
    }

    static List<CallAnswer> answersIn(Response batch) {
        return List.of(Json.read(batch.asByteArray(), CallAnswer[].class));
    }

    static Response send(String route, Call... calls) {
        return OrderTest.as("nobody")
                .contentType("application/json")
                .body(Json.bytes(calls))
                .post("/internal/v1/" + route);
    }
}
