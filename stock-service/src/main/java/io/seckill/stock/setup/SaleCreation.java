package io.seckill.stock.setup;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.stock.campaign.Campaign;
import io.seckill.stock.campaign.Campaigns;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.change.Creation;
import io.seckill.stock.list.BuyerLists;
import io.seckill.stock.product.Product;
import io.seckill.stock.product.Products;
import io.seckill.stock.sale.NewSale;
import io.seckill.stock.sale.RaffleRules;
import io.seckill.stock.sale.SaleJournal;
import io.seckill.stock.sale.SaleMapper;
import io.seckill.stock.sale.SaleView;
import io.seckill.stock.sale.Sales;
import io.seckill.stock.sale.Secrets;
import io.seckill.stock.unsold.UnsoldTargets;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Creates a sale and moves its stock out of the products, whole or not at all. */
@Component
record SaleCreation(
        SaleMapper mapper,
        Sales sales,
        SaleItems items,
        Products products,
        BuyerLists lists,
        Campaigns campaigns,
        UnsoldTargets targets,
        ChangeLog changes,
        SaleJournal journal,
        TransactionTemplate transaction,
        Clock clock) {
    Creation<SaleView> create(NewSale sale, byte[] body, String operator) {
        return requireNonNull(transaction.execute(status -> createOrRepeat(sale, body, operator)));
    }

    private Creation<SaleView> createOrRepeat(NewSale sale, byte[] body, String operator) {
        targets.lockChain(sale.unsoldTo());
        // Two copies of one request take turns at the products' locks, and the second sees the first's sale.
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
        items.add(sale.id(), sale.items(), stock);
        targets.link(sales.get(sale.id()));
        journal.changed(sale.id());
        changes.record(new Author(operator, null), "sale.created", sale.id(), null);
        return new Creation<>(sales.view(sale.id()), true);
    }

    private void insertSale(NewSale sale) {
        Instant now = clock.instant();
        Instant startsAt = requireNonNullElse(sale.startsAt(), now);
        NewSale.checkTimes(startsAt, sale.endsAt());
        Instant entriesOpenAt = sale.raffle() == null ? null : requireNonNullElse(sale.entriesOpenAt(), now);
        RaffleRules.checkTimes(sale.raffle() != null, entriesOpenAt, startsAt, sale.entriesOpenAt() != null);
        if (sale.audience() != null) {
            lists.requireExists(sale.audience());
        }
        Campaign campaign = sale.campaignId() == null ? null : campaigns.admit(sale.campaignId(), sale);
        int shards = campaign == null ? requireNonNull(sale.shards()) : campaign.shards();
        try {
            mapper.insert(
                    sale, shards, startsAt, entriesOpenAt, Secrets.next(), sale.hasLine() ? Secrets.next() : null, now);
        } catch (DuplicateKeyException e) {
            // A request for other products took the id meanwhile.
            throw exists(sale);
        }
        mapper.setPersonAndCampaign(sale.id(), personRule(sale, campaign), campaign == null ? null : campaign.rule());
        if (sale.raffle() != null) {
            mapper.setRaffle(sale.id(), Json.text(sale.raffle()));
        }
    }

    private static SaleDefinition.@Nullable PersonRule personRule(NewSale sale, @Nullable Campaign campaign) {
        if (campaign != null && campaign.personClaim() != null) {
            return new SaleDefinition.PersonRule(campaign.personClaim(), campaign.personKey());
        }
        return sale.personClaim() == null ? null : new SaleDefinition.PersonRule(sale.personClaim(), Secrets.next());
    }

    private static ProblemException exists(NewSale sale) {
        return Code.CONFLICT.exception("The sale '" + sale.id() + "' exists, and was created with another body.");
    }
}
