package io.seckill.stock.campaign;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.EditConflict;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Terms;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.change.FieldChange;
import io.seckill.stock.ledger.Reservations;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.SaleJournal;
import io.seckill.stock.sale.SaleUpdater;
import io.seckill.stock.sale.Sales;
import io.seckill.stock.sale.Secrets;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Creates and changes campaigns. */
@Component
record CampaignEdits(
        CampaignMapper rows,
        Sales sales,
        SaleUpdater updater,
        Reservations ledger,
        Journal journal,
        ChangeLog changes,
        TransactionTemplate transaction,
        Clock clock) {
    /** Redis must have a tighter limit before it sells, or the ledger would reject what it has accepted. */
    private static final Duration TIME_TO_REACH_REDIS = Duration.ofSeconds(30);

    /** False if the same request has created it before. */
    boolean create(String id, CampaignTerms terms, Author author) {
        return transaction.execute(status -> {
            try {
                rows.insert(id, terms, Secrets.next(), clock.instant(), Json.text(terms));
            } catch (DuplicateKeyException e) {
                if (!Json.read(rows.firstPosted(id), CampaignTerms.class).equals(terms)) {
                    throw Code.CONFLICT.exception(
                            "The campaign '" + id + "' exists, and was created with another body.");
                }
                return false;
            }
            journal.wrote(SaleJournal.CAMPAIGNS, id);
            changes.record(author, "campaign.created", id, null);
            return true;
        });
    }

    void edit(String id, Fields body, Author author) {
        transaction.executeWithoutResult(status -> {
            sales.ofCampaign(id).stream().map(Sale::id).sorted().forEach(sales::lock);
            CampaignTerms before = rows.lock(id)
                    .orElseThrow(() -> Refusals.unknownCampaign(id).exception())
                    .terms();
            EditConflict.refuseIfOutdated("campaign", given -> Terms.edit(before, given), body);
            CampaignTerms after = Terms.edit(before, body);
            List<FieldChange> differences = FieldChange.between(Json.tree(before), Json.tree(after));
            if (!differences.isEmpty()) {
                check(before, after, sales.ofCampaign(id));
                rows.update(id, after);
                journal.wrote(SaleJournal.CAMPAIGNS, id);
                for (Sale sale : sales.ofCampaign(id)) {
                    rows.setCampaignLimit(sale.id(), after.limitPerBuyer());
                    updater.changed(sales.lock(sale.id()));
                }
                changes.recordAll(
                        author,
                        List.of(new ChangeLog.Entry(
                                "campaign.edited",
                                id,
                                FieldChange.describe(differences),
                                Map.of("fields", differences))));
            }
        });
    }

    private void check(CampaignTerms before, CampaignTerms after, List<Sale> itsSales) {
        if (!itsSales.isEmpty() && before.shards() != after.shards()) {
            throw fixed("shards");
        }
        if (!itsSales.isEmpty() && !Objects.equals(before.personClaim(), after.personClaim())) {
            throw fixed("personClaim");
        }
        if (requireNonNullElse(after.limitPerBuyer(), Integer.MAX_VALUE)
                < requireNonNullElse(before.limitPerBuyer(), Integer.MAX_VALUE)) {
            itsSales.stream().filter(this::mayHaveSold).findFirst().ifPresent(sale -> {
                throw Code.CONFLICT
                        .problem("'limitPerBuyer' can only be raised or taken away, since the sale '" + sale.id()
                                + "' has started or starts within " + TIME_TO_REACH_REDIS.toSeconds() + " s.")
                        .with("field", "limitPerBuyer")
                        .exception();
            });
        }
    }

    private boolean mayHaveSold(Sale sale) {
        return sale.terms().startsAt().isBefore(clock.instant().plus(TIME_TO_REACH_REDIS))
                || ledger.balance(sale.id()).purchases() > 0;
    }

    private static ProblemException fixed(String field) {
        return Code.CONFLICT
                .problem("'" + field + "' is fixed once the campaign has a sale.")
                .with("field", field)
                .exception();
    }
}
