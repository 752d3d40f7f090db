package io.seckill.stock.sale;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.seckill.common.plumbing.journal.Kind;
import java.time.Instant;

/** Something of a sale that a recovery could not bring back. */
public record Loss(String saleId, Kind kind, Instant foundAt) {
    /** The names are stored. */
    public enum Kind {
        CREATED_AFTER_BACKUP(
                "The sale was created after the backup, by a release whose records have neither products nor lists nor timelines."),
        UNKNOWN_SALE(
                "Kafka has purchases of this sale, and neither Kafka nor the backup has the sale. Its units were not taken from its products."),
        LEDGER_RECORDS_GONE(
                "Kafka no longer had every record since the backup of stock-service's database, so the ledger may lack purchases and tickets."),
        ORDER_RECORDS_GONE(
                "Kafka no longer had every record since the backup of order-service's database, so orders and payments may be missing."),
        STOCK_RAISED("More units are held than the recovered sale had, so its stock was raised to match."),
        AUDIENCE_CHANGED(
                "The sale's audience has changed by an upload since the backup, or the list 'blocked' has. Upload it again.");

        private final String detail;

        Kind(String detail) {
            this.detail = detail;
        }
    }

    @JsonProperty
    public String detail() {
        return kind.detail;
    }
}
