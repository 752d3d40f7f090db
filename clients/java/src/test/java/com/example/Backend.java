package com.example;

import io.seckill.client.Feed;
import io.seckill.client.Seckill;
import io.seckill.client.api.ApiException;
import io.seckill.client.api.BuyersApi;
import io.seckill.client.api.OperatorsApi;
import io.seckill.client.model.AddressCorrection;
import io.seckill.client.model.Audit;
import io.seckill.client.model.CreateProductRequest;
import io.seckill.client.model.Event;
import io.seckill.client.model.EventType;
import io.seckill.client.model.NewSale;
import io.seckill.client.model.NewSaleItemsInner;
import io.seckill.client.model.Order;
import io.seckill.client.model.OrderStatus;
import io.seckill.client.model.PaymentReport;
import io.seckill.client.model.PurchaseRequest;
import io.seckill.client.model.SaleEdit;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A shop's backend, which ClientsIT copies into an empty project. It takes a gateway, a key and a buyer's token. */
final class Backend {
    private static final String ID = "from-java";

    private Backend() {}

    public static void main(String[] arguments) throws ApiException, InterruptedException, IOException {
        Seckill seckill = new Seckill(URI.create(arguments[0]));
        OperatorsApi shop = seckill.operators(arguments[1]);
        BuyersApi buyer = seckill.buyer(arguments[2]);
        send(() -> shop.createProduct(
                new CreateProductRequest().sku(ID).name("Shoe").listPrice(200L).stock(1L)));
        send(() -> shop.createSale(new NewSale()
                .id(ID)
                .title("Drop")
                .currency("CNY")
                .notice("Soon")
                .addItemsItem(new NewSaleItemsInner().sku(ID).price(100L))));
        while (send(() -> buyer.listSalePages(null, null, 1000)).getItems().stream()
                .noneMatch(sale -> sale.getId().equals(ID))) {
            Thread.sleep(200);
        }

        String orderId = buy(buyer, "first");
        Order order;
        do {
            order = send(() -> buyer.getOwnOrder(orderId, "wait=10"));
        } while (order.getStatus() != OrderStatus.AWAITING_PAYMENT);
        PaymentReport payment =
                new PaymentReport().reference(ID).amount(order.getAmountDue()).currency(order.getCurrency());
        send(() -> shop.reportPayment(orderId, payment));
        try {
            buy(buyer, "second");
        } catch (ApiException refusal) {
            System.out.println("refused with " + refusal.getCode());
        }

        Feed feed = new Feed(shop, null, EventType.ORDER_PAID);
        List<Event> heard = new ArrayList<>();
        while (heard.isEmpty()) {
            Thread.sleep(200);
            send(() -> {
                feed.catchUp((events, cursor) -> events.stream()
                        .filter(event -> orderId.equals(event.getOrderId()))
                        .forEach(heard::add));
                return heard;
            });
        }
        System.out.println("the feed has " + heard.get(0).getType() + " for "
                + heard.get(0).getOrder().getBuyerId());
        send(() -> shop.correctAddress(
                orderId, new AddressCorrection().name("Ann").country("DE").line1("Ring 1")));
        List<EventType> types = new ArrayList<>();
        Feed unfiltered = new Feed(shop, null);
        send(() -> {
            unfiltered.catchUp((events, cursor) -> events.stream()
                    .filter(event -> orderId.equals(event.getOrderId()))
                    .forEach(event -> types.add(event.getType())));
            return types;
        });
        System.out.println("a feed that names no types has " + types);
        System.out.println("the notice is now "
                + send(() -> shop.editSale(ID, new SaleEdit().notice(null))).getNotice());
        Audit audit;
        do {
            audit = send(() -> shop.auditSale(ID));
        } while (!audit.getSettled());
        System.out.println("the audit has " + audit.getDifferences().size() + " differences");
        File members =
                Files.writeString(Path.of("members.csv"), "buyerId\n张三\n李四\n").toFile();
        send(() -> shop.uploadBuyerList(ID, members, null, null, null, null, null));
        System.out.println("the list has its member: "
                + send(() -> shop.listBuyersOnList(ID, null, null, null))
                        .toString()
                        .contains("李四"));
        System.out.println("the export has it: "
                + send(() -> shop.exportOrders(ID, null, null, null, null, null, null))
                        .contains(orderId));
        send(() -> shop.closeSale(ID, null));
    }

    private static String buy(BuyersApi buyer, String key) throws ApiException, InterruptedException {
        return send(() -> buyer.purchase(ID, null, key, null, new PurchaseRequest().expectedAmount(100L)))
                .getOrderId();
    }

    private static <T> T send(Seckill.Call<T> call) throws ApiException, InterruptedException {
        return Seckill.patiently(Duration.ofMinutes(2), call);
    }
}
