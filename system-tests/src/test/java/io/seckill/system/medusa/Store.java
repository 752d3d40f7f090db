package io.seckill.system.medusa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.TextNode;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.MACSigner;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Medusa's API, and a shop in it: euros, a tax of 20%, shipping for 5, the coupon TEN, and the customers cus_0 and so on. */
final class Store {
    static final int CUSTOMERS = 5_000;

    record Reply(int status, JsonNode json) {
        String at(String pointer) {
            return json.at(pointer).asText();
        }

        Reply ok() {
            assertThat(status).as(json.toString()).isEqualTo(200);
            return this;
        }
    }

    final Queue<String> serverErrors = new ConcurrentLinkedQueue<>();
    final String region;
    final String location;
    final String shipping;
    final String key;

    private final Medusa medusa;
    private final String channel;
    private final String profile;

    Store(Medusa medusa) {
        this.medusa = medusa;
        medusa.sql("""
                INSERT INTO "user" (id, email) VALUES ('user_1', 'merchant@example.com');
                INSERT INTO customer (id, email, has_account)
                SELECT 'cus_' || n, n || '@example.com', TRUE FROM generate_series(0, %d) n;""".formatted(CUSTOMERS - 1));
        channel = admin("GET", "/stores", "").at("/stores/0/default_sales_channel_id");
        profile = admin("/shipping-profiles", "{'name': 'Parcels', 'type': 'parcels'}")
                .at("/shipping_profile/id");
        region = admin(
                        "/regions",
                        "{'name': 'DE', 'currency_code': 'eur', 'countries': ['de'], 'payment_providers': ['pp_system_default']}")
                .at("/region/id");
        admin(
                "/tax-regions",
                "{'country_code': 'de', 'provider_id': 'tp_system', 'default_tax_rate': {'name': 'VAT', 'code': 'v', 'rate': 20}}");
        location = admin("/stock-locations", "{'name': 'Depot'}").at("/stock_location/id");
        String depot = "/stock-locations/" + location;
        admin(depot + "/sales-channels", "{'add': ['" + channel + "']}");
        admin(depot + "/fulfillment-providers", "{'add': ['manual_manual']}");
        String set = admin(depot + "/fulfillment-sets?fields=*fulfillment_sets", "{'name': 'Post', 'type': 'shipping'}")
                .at("/stock_location/fulfillment_sets/0/id");
        String zone = admin(
                        "/fulfillment-sets/" + set + "/service-zones",
                        "{'name': 'DE', 'geo_zones': [{'type': 'country', 'country_code': 'de'}]}")
                .at("/fulfillment_set/service_zones/0/id");
        shipping = admin("/shipping-options", """
                {'name': 'Post', 'service_zone_id': '%s', 'shipping_profile_id': '%s', 'provider_id': 'manual_manual', 'price_type': 'flat',
                 'type': {'label': 'Post', 'code': 'post'}, 'prices': [{'currency_code': 'eur', 'amount': 5}]}""".formatted(zone, profile)).at("/shipping_option/id");
        admin("/promotions", """
                {'code': 'TEN', 'type': 'standard', 'status': 'active',
                 'application_method': {'type': 'percentage', 'target_type': 'order', 'value': 10, 'currency_code': 'eur'}}""");
        Reply created = admin("/api-keys", "{'title': 'Web', 'type': 'publishable'}");
        admin("/api-keys/" + created.at("/api_key/id") + "/sales-channels", "{'add': ['" + channel + "']}");
        key = created.at("/api_key/token");
    }

    /** Of a new product, for 150 euros. */
    String variant(String name, int stock) {
        Reply product = admin("/products?fields=*variants.inventory_items", """
                {'title': '%s', 'status': 'published', 'shipping_profile_id': '%s', 'sales_channels': [{'id': '%s'}],
                 'options': [{'title': 'Size', 'values': ['42']}],
                 'variants': [{'title': 'EU 42', 'sku': '%1$s', 'options': {'Size': '42'}, 'manage_inventory': true,
                               'prices': [{'currency_code': 'eur', 'amount': 150}]}]}""".formatted(name, profile, channel));
        admin(
                "/inventory-items/" + product.at("/product/variants/0/inventory_items/0/inventory_item_id")
                        + "/location-levels",
                "{'location_id': '%s', 'stocked_quantity': %d}".formatted(location, stock));
        return product.at("/product/variants/0/id");
    }

    int available(String name) {
        return Integer.parseInt(medusa.sql("""
                SELECT stocked_quantity - reserved_quantity FROM inventory_level l
                JOIN inventory_item i ON i.id = l.inventory_item_id WHERE i.sku = '%s'""".formatted(name)).get(0));
    }

    /** The steps of a checkout up to the card. The answer is the first that is no success, or else the last. */
    Reply beginToPay(String customer, String cart) {
        Reply reply = as(customer, "/store/carts/" + cart + "/shipping-methods", "{'option_id': '" + shipping + "'}");
        if (reply.status() == 200) {
            reply = as(customer, "/store/payment-collections", "{'cart_id': '" + cart + "'}");
        }
        return reply.status() != 200
                ? reply
                : as(
                        customer,
                        "/store/payment-collections/" + reply.at("/payment_collection/id") + "/payment-sessions",
                        "{'provider_id': 'pp_system_default'}");
    }

    Reply complete(String customer, String cart) {
        return as(customer, "/store/carts/" + cart + "/complete", "{}");
    }

    Reply pay(String customer, String cart) {
        Reply begun = beginToPay(customer, cart);
        return begun.status() == 200 ? complete(customer, cart) : begun;
    }

    Reply admin(String path, String json) {
        return admin("POST", path, json).ok();
    }

    Reply admin(String method, String path, String json) {
        return send(method, "/admin" + path, token("user", "user_1"), json);
    }

    Reply as(String customer, String path, String json) {
        return send(json.isEmpty() ? "GET" : "POST", path, token("customer", customer), json);
    }

    /** It is sent again while the shop is down, or says so with a 409. */
    Reply send(String method, String path, String bearer, String json) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(medusa.url + path))
                .timeout(Stack.PATIENCE)
                .headers("Authorization", "Bearer " + bearer, "Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(json.replace('\'', '"')));
        if (path.startsWith("/store")) {
            request.header("x-publishable-api-key", key);
        }
        HttpResponse<String> answer = await().atMost(Stack.PATIENCE.multipliedBy(3))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofSeconds(1))
                .pollInSameThread()
                .ignoreException(UncheckedIOException.class)
                .until(() -> Api.exchange(request), given -> given.statusCode() != 409);
        if (answer.statusCode() >= 500) {
            serverErrors.add(path + ": " + answer.body());
        }
        try {
            return new Reply(
                    answer.statusCode(),
                    answer.body().startsWith("{")
                            ? new ObjectMapper().readTree(answer.body())
                            : new TextNode(answer.body()));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** As Medusa's login would give it. That hashes a password, which 5,000 times would be most of the test. */
    private String token(String type, String id) {
        JWSObject token = new JWSObject(
                new JWSHeader(JWSAlgorithm.HS256), new Payload(Map.of("actor_type", type, "actor_id", id)));
        try {
            token.sign(new MACSigner(medusa.secret));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return token.serialize();
    }
}
