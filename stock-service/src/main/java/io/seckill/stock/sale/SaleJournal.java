package io.seckill.stock.sale;

import io.seckill.common.plumbing.background.SharedTask;
import io.seckill.common.plumbing.kafka.EventWriter;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.stock.campaign.Campaign;
import io.seckill.stock.campaign.CampaignMapper;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Writes each version of a sale to Kafka, so that a restore undoes no pause, closing, price or change of stock. */
@Component
public class SaleJournal implements DisposableBean {
    private static final int BATCH = 100;

    /** All records have one key, so they stay in order. */
    private static final String KEY = "sales";

    private final SharedTask publishing = new SharedTask("Writing changed sales to Kafka", this::publishAll);
    private final SaleJournalMapper outbox;
    private final SaleMapper mapper;
    private final Sales sales;
    private final CampaignMapper campaigns;
    private final EventWriter writer;
    private volatile Set<AudienceRecord> sentAudiences = Set.of();

    SaleJournal(
            SaleJournalMapper outbox, SaleMapper mapper, Sales sales, CampaignMapper campaigns, EventWriter writer) {
        this.campaigns = campaigns;
        this.outbox = outbox;
        this.mapper = mapper;
        this.sales = sales;
        this.writer = writer;
    }

    /** In the change's own transaction. */
    public void changed(String id) {
        outbox.insert(id);
    }

    /** Holds a change's answer until it would outlive a restore. While Kafka is away, the commit has to do. */
    public void awaitPublished() {
        publishing.awaitRun();
    }

    /** Writes a record of another kind, after the sales that it may name. Its change is committed already. */
    public void append(Record record) {
        publish();
        writer.writeAll(List.of(EventWriter.recordOf(Topics.SALES, KEY, record, null)));
    }

    public void publishRemoval(String id, long lastGeneration) {
        publish();
        write(List.of(recordOf(sales.get(id), lastGeneration)));
    }

    @Scheduled(fixedDelay = 500)
    void run() {
        publishing.runSoon();
    }

    /** After the sales, so that a recovery knows whose audience a list is. */
    private void publishAll() {
        Set<AudienceRecord> audiences = outbox.audiences();
        publish();
        writer.writeAll(audiences.stream()
                .filter(audience -> !sentAudiences.contains(audience))
                .map(audience -> EventWriter.recordOf(Topics.SALES, KEY, audience, null))
                .toList());
        sentAudiences = audiences;
    }

    private void publish() {
        for (List<SaleJournalMapper.Pending> batch = outbox.pending(BATCH);
                !batch.isEmpty();
                batch = outbox.pending(BATCH)) {
            write(batch.stream()
                    .map(SaleJournalMapper.Pending::saleId)
                    .distinct()
                    .flatMap(id -> mapper.find(id).stream())
                    .map(sale -> recordOf(sale, null))
                    .toList());
            outbox.delete(Literal.list(
                    batch.stream().map(SaleJournalMapper.Pending::seq).toList()));
        }
    }

    private SaleRecord recordOf(Sale sale, @Nullable Long removedAt) {
        // The version is checked after these are read, so they belong to it.
        Map<String, Integer> passedOn = sale.terms().unsoldTo() == null
                ? null
                : sales.items(sale.id()).stream().collect(Collectors.toMap(SaleItem::sku, SaleItem::passedOn));
        Campaign campaign = sale.terms().campaignId() == null
                ? null
                : campaigns.find(sale.terms().campaignId()).orElse(null);
        SaleDefinition definition = sales.definition(sale.id());
        return definition.version() == sale.version()
                ? new SaleRecord(definition, sale.createdAt(), removedAt, campaign, passedOn)
                : recordOf(sales.get(sale.id()), removedAt);
    }

    private void write(List<SaleRecord> records) {
        writer.writeAll(records.stream()
                .map(record -> EventWriter.recordOf(Topics.SALES, KEY, record, null))
                .toList());
    }

    @Override
    public void destroy() {
        publishing.close();
    }
}
