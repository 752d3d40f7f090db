package io.seckill.stock.setup;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.sale.Mode;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.Raffle;
import io.seckill.common.wire.sale.SaleTerms;
import io.seckill.stock.campaign.Campaign;
import io.seckill.stock.campaign.Campaigns;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.change.Creation;
import io.seckill.stock.list.BuyerLists;
import io.seckill.stock.product.Product;
import io.seckill.stock.product.Products;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.SaleJournal;
import io.seckill.stock.sale.SaleView;
import io.seckill.stock.sale.Sales;
import io.seckill.stock.sale.Secrets;
import io.seckill.stock.unsold.UnsoldTargets;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Creates a sale and moves its stock out of the products, whole or not at all. */
@Component
record SaleCreation(
        SetupMapper mapper,
        Sales sales,
        SaleStock stock,
        Products products,
        BuyerLists lists,
        Campaigns campaigns,
        UnsoldTargets targets,
        ChangeLog changes,
        SaleJournal journal,
        TransactionTemplate transaction,
        Clock clock) {
    Creation<SaleView> create(byte[] body, String operator) {
        Instant now = clock.instant();
        NewSale sale = NewSale.parse(Fields.parse(body), now);
        return transaction.execute(status -> createOrRepeat(sale, body, now, operator));
    }

    private Creation<SaleView> createOrRepeat(NewSale sale, byte[] body, Instant now, String operator) {
        targets.lockChain(sale.terms().unsoldTo());
        // Two copies of one request take turns at the products' locks, and the second sees the first's sale.
        Map<String, Product> locked =
                products.lock(sale.items().stream().map(NewSale.Item::sku).toList());
        Optional<Object> firstBody = mapper.requestBody(sale.id());
        if (firstBody.isPresent()) {
            if (!NewSale.parse(Fields.parse((byte[]) firstBody.get()), now).equals(sale)) {
                throw exists(sale);
            }
            return new Creation<>(sales.view(sale.id()), false);
        }
        sale.terms().checkTimes(Fields.parse(body));
        insertSale(sale, now);
        mapper.insertRequest(sale.id(), body);
        stock.add(sale.id(), sale.items(), locked);
        targets.link(sales.get(sale.id()));
        journal.created(sale.id());
        changes.record(new Author(operator, null), "sale.created", sale.id(), null);
        return new Creation<>(sales.view(sale.id()), true);
    }

    private void insertSale(NewSale sale, Instant now) {
        SaleTerms terms = sale.terms();
        if (terms.audience() != null) {
            lists.requireExists(terms.audience());
        }
        Campaign campaign = terms.campaignId() == null ? null : campaigns.admit(terms, sale.leavesShardsToCampaign());
        String campaignsKey = campaign == null || campaign.personClaim() == null ? null : campaign.personKey();
        try {
            mapper.insert(new Sale(
                    sale.id(),
                    1,
                    Phase.RUNNING,
                    0,
                    campaign == null ? terms : campaign.imposeOn(terms),
                    now,
                    Secrets.next(),
                    terms.mode().hasLine() ? Secrets.next() : null,
                    campaignsKey == null && terms.personClaim() != null ? Secrets.next() : campaignsKey,
                    campaign == null ? null : campaign.limitPerBuyer(),
                    campaignsKey != null,
                    false,
                    terms.mode() instanceof Mode.RaffleSale raffle ? Raffle.open(raffle.beacon()) : null));
        } catch (DuplicateKeyException e) {
            // A request for other products took the id meanwhile.
            throw exists(sale);
        }
    }

    private static ProblemException exists(NewSale sale) {
        return Code.CONFLICT.exception("The sale '" + sale.id() + "' exists, and was created with another body.");
    }
}
