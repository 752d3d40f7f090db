package io.seckill.stock.sale;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.change.Creation;
import io.seckill.stock.list.BuyerLists;
import io.seckill.stock.product.Product;
import io.seckill.stock.product.Products;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Creates a sale and moves its stock out of the products, whole or not at all. */
@Component
class SaleCreation {
    private static final SecureRandom RANDOM = new SecureRandom();
    private final SaleMapper mapper;
    private final Sales sales;
    private final Products products;
    private final BuyerLists lists;
    private final ChangeLog changes;
    private final SaleJournal journal;
    private final Clock clock;

    SaleCreation(
            SaleMapper mapper,
            Sales sales,
            Products products,
            BuyerLists lists,
            ChangeLog changes,
            SaleJournal journal,
            Clock clock) {
        this.lists = lists;
        this.mapper = mapper;
        this.sales = sales;
        this.products = products;
        this.changes = changes;
        this.journal = journal;
        this.clock = clock;
    }

    @Transactional
    Creation<SaleView> create(NewSale sale, byte[] body, String operator) {
        // The products' locks come first: two copies of one request take turns, and the second sees the first's sale.
        Map<String, Product> stock =
                products.lock(sale.items().stream().map(NewSale.Item::sku).toList());
        Optional<Object> firstBody = mapper.requestBody(sale.id());
        if (firstBody.isPresent()) {
            if (!NewSale.parse((byte[]) firstBody.get()).equals(sale)) {
                throw exists(sale);
            }
            return new Creation<>(sales.view(sale.id()), false);
        }
        insertSale(sale);
        mapper.insertRequest(sale.id(), body);
        insertItems(sale, stock);
        journal.changed(sale.id());
        changes.record(new Author(operator, null), "sale.created", sale.id(), null);
        return new Creation<>(sales.view(sale.id()), true);
    }

    private void insertSale(NewSale sale) {
        Instant now = clock.instant();
        Instant startsAt = requireNonNullElse(sale.startsAt(), now);
        NewSale.checkTimes(startsAt, sale.endsAt());
        if (sale.audience() != null) {
            lists.requireExists(sale.audience());
        }
        try {
            mapper.insert(sale, startsAt, secret(), sale.hasLine() ? secret() : null, now);
        } catch (DuplicateKeyException e) {
            // A request for other products took the id meanwhile.
            throw exists(sale);
        }
    }

    private void insertItems(NewSale sale, Map<String, Product> stock) {
        long total = 0;
        int position = 0;
        for (NewSale.Item item : sale.items()) {
            Product product = stock.get(item.sku());
            if (product == null) {
                throw Products.unknown(item.sku());
            }
            // "All that it has" of an exhausted product is a mistake, so that asks for one unit and is refused.
            long units = requireNonNullElse(item.stock(), Math.max(1, product.available()));
            total += units;
            if (total > Limits.SALE_UNITS) {
                throw Fields.invalidField("items", "come to more than " + Limits.SALE_UNITS + " units");
            }
            products.take(product, units);
            mapper.insertItem(sale.id(), item.sku(), position++, item.price(), units);
        }
    }

    private static ProblemException exists(NewSale sale) {
        return Code.CONFLICT.exception("The sale '" + sale.id() + "' exists, and was created with another body.");
    }

    private String secret() {
        byte[] bytes = new byte[32];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
