package io.seckill.stock.sale;

import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.stock.campaign.Campaigns;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.ledger.Reservations;
import io.seckill.stock.product.Products;
import io.seckill.stock.removal.SaleRemoval;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.stereotype.Component;

/**
 * Takes sales back from Kafka, in a recovery's transactions. Their records come in another order than they happened in,
 * which no count could follow. So a sale that is touched gives its units back to its products, and is counted at the end.
 */
@Component
public class SaleRestore {
    private final SaleRestoreMapper rows;
    private final SaleMapper mapper;
    private final Sales sales;
    private final Campaigns campaigns;
    private final SaleRemoval removal;
    private final Products products;
    private final Reservations reservations;
    private final Losses losses;
    private final LossMapper lossRows;
    private final ChangeLog changes;

    SaleRestore(
            SaleRestoreMapper rows,
            SaleMapper mapper,
            Sales sales,
            Campaigns campaigns,
            SaleRemoval removal,
            Products products,
            Reservations reservations,
            Losses losses,
            LossMapper lossRows,
            ChangeLog changes) {
        this.rows = rows;
        this.mapper = mapper;
        this.sales = sales;
        this.campaigns = campaigns;
        this.removal = removal;
        this.products = products;
        this.reservations = reservations;
        this.losses = losses;
        this.lossRows = lossRows;
        this.changes = changes;
    }

    /** A sale with the same id and another order key is a later one, made after the record's was removed. */
    public boolean lacks(SaleRecord record) {
        return mapper.find(record.sale().id())
                .map(stored -> stored.orderKey().equals(record.sale().orderKey())
                        && (record.removedAt() != null
                                || stored.version() < record.sale().version()))
                .orElse(record.removedAt() == null);
    }

    public void takeBack(SaleRecord record) {
        SaleDefinition sale = record.sale();
        if (lacks(record)) {
            if (!exists(sale.id())) {
                rows.insertFixedFields(
                        sale,
                        record.createdAt(),
                        rows.removedGeneration(sale.id()));
                losses.add(sale.id(), Loss.Kind.CREATED_AFTER_BACKUP);
            }
            startRecount(sale.id());
            if (record.removedAt() == null) {
                store(record);
            } else {
                remove(sale.id());
            }
        }
        if (record.removedAt() != null) {
            rows.rememberRemoved(sale.id(), record.removedAt());
        }
    }

    public boolean lacks(AudienceRecord audience) {
        return !rows.has(audience);
    }

    /** Going on with the old list would pass over buyers who have been added since. */
    public void takeBack(AudienceRecord audience) {
        if (lacks(audience)) {
            rows.withAudience(audience.list()).forEach(id -> losses.add(id, Loss.Kind.AUDIENCE_CHANGED));
        }
    }

    private void store(SaleRecord record) {
        SaleDefinition sale = record.sale();
        rows.setTerms(sale);
        Optional.ofNullable(record.campaign()).ifPresent(campaigns::takeBack);
        sales.items(sale.id()).stream()
                .filter(item -> !sale.skus().contains(item.sku()))
                .forEach(item -> rows.deleteItem(sale.id(), item.sku()));
        rows.setVersion(sale.id(), sale.version(), sale.phase());
        rows.sawGeneration(sale.id(), sale.generation());
        for (int position = 0; position < sale.items().size(); position++) {
            SaleDefinition.Item item = sale.items().get(position);
            products.createIfMissing(item.sku(), item.name(), item.listPrice());
            rows.setItem(
                    sale.id(),
                    item,
                    position,
                    record.passedOn() == null ? 0 : record.passedOn().getOrDefault(item.sku(), 0));
        }
    }

    private void remove(String id) {
        // Its products have all its units back already.
        sales.items(id).forEach(item -> rows.setCounts(id, item.sku(), item.stock(), 0, item.stock()));
        boolean gone = false;
        while (!gone) {
            gone = removal.removeSome(id);
        }
    }

    public boolean exists(String id) {
        return sales.exists(id);
    }

    /** Events up to this generation are of a test sale that was removed. */
    public long removedGeneration(String id) {
        return rows.removedGeneration(id);
    }

    /** So that no generation's number is given twice. */
    public void sawGeneration(String id, long number) {
        rows.sawGeneration(id, number);
    }

    public void startRecount(String id) {
        if (rows.setRecounting(id, true)) {
            SortedMap<String, Integer> drawn = new TreeMap<>();
            sales.items(id).forEach(item -> drawn.put(item.sku(), item.stock() - item.returned()));
            products.giveBack(drawn);
            rows.clearCounts(id);
        }
    }

    public void finish(boolean complete) {
        for (String id : rows.recounting()) {
            recount(sales.get(id));
            if (!complete) {
                // Also one that has closed since, and may now give back units that it has sold.
                losses.add(id, Loss.Kind.LEDGER_RECORDS_GONE);
            }
        }
        for (String id : rows.unclosed(Limits.LAST_TIME)) {
            rows.outdateRedis(id);
            changes.record(Author.system("The database was restored"), "sale.recovered", id, null);
        }
        if (complete) {
            losses.pauseTheirSales();
        } else {
            pauseAll(Loss.Kind.LEDGER_RECORDS_GONE, Limits.LAST_TIME);
        }
    }

    /** Nothing tells which sales the missing records were of. */
    public void pauseAll(Loss.Kind kind, Instant createdBy) {
        rows.unclosed(createdBy).forEach(id -> losses.add(id, kind));
        losses.pauseTheirSales();
    }

    private void recount(Sale sale) {
        boolean closed = sale.phase() == Phase.CLOSED;
        if (closed) {
            // It has ended as it should, so there is nothing left to decide.
            lossRows.deleteKind(sale.id(), Loss.Kind.CREATED_AFTER_BACKUP);
            lossRows.deleteKind(sale.id(), Loss.Kind.AUDIENCE_CHANGED);
        }
        Map<String, Long> held = reservations.heldBySku(sale.id());
        for (SaleItem item : sales.items(sale.id())) {
            int taken = Math.toIntExact(held.getOrDefault(item.sku(), 0L));
            int stock = Math.max(item.stock(), taken);
            if (stock > item.stock()) {
                losses.add(sale.id(), Loss.Kind.STOCK_RAISED);
            }
            int returned =
                    !closed ? 0 : sale.terms().unsoldTo() == null ? stock - taken : Math.min(item.passedOn(), stock - taken);
            rows.setCounts(sale.id(), item.sku(), stock, taken, returned);
            products.takeAgain(item.sku(), stock - returned);
        }
        rows.setRecounting(sale.id(), false);
    }
}
