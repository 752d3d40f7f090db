package io.seckill.stock.migration;

import io.seckill.common.migration.OldDefinitions;
import io.seckill.common.plumbing.journal.Kind;
import io.seckill.common.plumbing.journal.migration.OldRow;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.stock.list.BuyerLists;
import io.seckill.stock.sale.Loss;
import io.seckill.stock.sale.Losses;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Turns what 0.2.0 wrote to {@code seckill.sales.v1} into rows. Its five kinds of record have neither a tag nor a number,
 * so each is known by a field of its own, and held against what the database has.
 */
@Component
public record UntaggedRecords(JdbcTemplate sql, BuyerLists lists, Losses losses) {

    public Kind.Reader reader(Consumer<String> removeSale) {
        return Kind.UNTAGGED.readBy(this::lacks, record -> {
            if (lacks(record)) {
                takeBack(record, removeSale);
            }
            if (record.hasNonNull("removedAt")) {
                sql.update("""
                        INSERT INTO removed_sales (id, last_generation) VALUES (?, ?)
                        ON DUPLICATE KEY UPDATE last_generation = GREATEST(last_generation, VALUES(last_generation))""", values(record, "sale/id removedAt"));
            }
        });
    }

    private boolean lacks(JsonNode record) {
        if (record.has("sale")) {
            // A sale with the same id and another order key is a later one, made after the record's was removed.
            return record.hasNonNull("removedAt")
                    ? has(record, "sales WHERE id = ? AND order_key = ?", "sale/id sale/orderKey")
                    : !has(
                            record,
                            "sales WHERE id = ? AND (order_key <> ? OR version >= ?)",
                            "sale/id sale/orderKey sale/version");
        } else if (record.has("list")) {
            return !has(record, "lists WHERE name = ? AND (version, changes) >= (?, ?)", "list version changes");
        } else if (record.has("request")) {
            // One from before its sale's creation was of a test sale that has been removed.
            return has(record, "sales WHERE id = ? AND created_at <= TRIM('Z' FROM ?)", "saleId createdAt")
                    && !has(record, "voids WHERE sale_id = ? AND idempotency_key = ?", "saleId key");
        } else if (record.has("buyerHash")) {
            return !has(record, "erasures WHERE buyer_hash = ? AND erased_at = TRIM('Z' FROM ?)", "buyerHash erasedAt");
        }
        // The pages of a sealing that another copy has overtaken are not missed.
        return record.has("entriesHash")
                && has(
                        record,
                        "sales WHERE id = ? AND SHA2(UNHEX(draw_seed), 256) = ? AND (raffle LIKE '%\"entriesHash\":null%'"
                                + " OR raffle NOT LIKE '%\"entriesHash\"%' OR LOCATE(?, raffle) > 0)",
                        "saleId drawCommitment entriesHash")
                && !has(
                        record,
                        "entry_pages WHERE sale_id = ? AND name = ? AND number = ?",
                        "saleId entriesHash number");
    }

    private void takeBack(JsonNode record, Consumer<String> removeSale) {
        if (record.hasNonNull("removedAt")) {
            removeSale.accept(record.at("/sale/id").asString());
        } else if (record.has("sale")) {
            storeSale(record, record.path("sale"));
        } else if (record.has("list")) {
            lists.lose(new BuyerLists.Upload(
                    record.path("list").asString(), record.path("version").asLong()));
        } else if (record.has("request")) {
            // Its list may have had other buyers, so a void of a list's orders takes back no more.
            new OldRow()
                    .from(record, "saleId upTo")
                    .with("idempotency_key", record.path("key"))
                    .with("body", record)
                    .with("list_version", 0)
                    .store(sql, "voids", "sale_id", "idempotency_key");
        } else if (record.has("buyerHash")) {
            new OldRow()
                    .from(record, "buyerHash erasedAt")
                    .with("recovered", 1)
                    .store(sql, "erasures", "buyer_hash", "erased_at");
        } else {
            new OldRow()
                    .from(record, "saleId number body")
                    .with("name", record.path("entriesHash"))
                    .store(sql, "entry_pages", "sale_id", "name", "number");
        }
    }

    private void storeSale(JsonNode record, JsonNode sale) {
        String id = sale.path("id").asString();
        if (!has(sale, "sales WHERE id = ?", "id")) {
            losses.add(id, Loss.Kind.CREATED_AFTER_BACKUP);
        }
        saleRow(OldDefinitions.read(sale, record.path("rules")))
                .from(record, "createdAt")
                .with("recounting", 1)
                .store(sql, "sales", "id");
        sql.update("""
                UPDATE sales s SET generation = GREATEST(generation, ?), last_generation = GREATEST(last_generation, generation,
                  COALESCE((SELECT r.last_generation FROM removed_sales r WHERE r.id = s.id), 0)) WHERE id = ?""", values(sale, "generation id"));
        if (record.get("campaign") instanceof ObjectNode campaign
                && !has(campaign, "campaigns WHERE id = ? AND version >= ?", "id version")) {
            OldRow row = new OldRow()
                    .from(campaign, "id title description imageUrl limitPerBuyer personClaim shards personKey")
                    .from(campaign, "createdAt version")
                    .with(
                            "first_posted",
                            campaign.deepCopy().without(List.of("id", "personKey", "createdAt", "version")));
            sql.queryForList("SELECT first_posted FROM campaigns WHERE id = ?", String.class, values(campaign, "id"))
                    .forEach(posted -> row.with("first_posted", posted));
            row.store(sql, "campaigns", "id");
        }
        // Its raffle's entries have no fee of their own, as the migration of the stored ones found.
        sql.update(
                "UPDATE sales SET older_entries_fee = ? WHERE id = ? AND raffle IS NOT NULL",
                values(record, "rules/shippingFee sale/id"));
        sql.update("DELETE FROM sale_items WHERE sale_id = ?", id);
        for (int position = 0; position < sale.path("items").size(); position++) {
            JsonNode item = sale.path("items").path(position);
            // The recovery's end gives it the units that its sales have had.
            new OldRow()
                    .from(item, "sku name listPrice")
                    .with("initial_stock", 0)
                    .with("stock", 0)
                    .with("available", 0)
                    .storeUnlessKnown(sql, "products", "sku");
            new OldRow()
                    .from(item, "sku price stock limitPerBuyer description imageUrl")
                    .with("sale_id", id)
                    .with("position", position)
                    .with("list_price", item.path("ownListPrice"))
                    .with(
                            "passed_on",
                            record.path("passedOn")
                                    .path(item.path("sku").asString())
                                    .asInt(0))
                    .store(sql, "sale_items", "sale_id", "sku");
        }
    }

    private static OldRow saleRow(SaleDefinition sale) {
        JsonNode terms = Json.convert(sale.terms(), JsonNode.class);
        return new OldRow()
                .with("terms", terms)
                .from(terms, "startsAt endsAt audience campaignId unsoldTo shards test")
                .from(
                        Json.convert(sale, JsonNode.class),
                        "id version phase orderKey drawSeed personKey campaignLimit campaignByPerson receivesUnsold raffle");
    }

    private boolean has(JsonNode record, String rows, String fields) {
        return !sql.queryForList("SELECT 1 FROM " + rows, values(record, fields))
                .isEmpty();
    }

    private static Object[] values(JsonNode record, String fields) {
        return Arrays.stream(fields.split(" ", -1))
                .map(field -> record.at("/" + field))
                .map(value -> value.isNumber() ? value.numberValue() : value.asString(""))
                .toArray();
    }
}
