package io.seckill.stock.audit;

import io.seckill.common.wire.event.TicketChange;
import io.seckill.stock.audit.UsedLimitMapper.Use;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.SaleItem;
import io.seckill.stock.sale.SaleView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** How much of each limit a buyer has used, by the ledger. It counts as {@code limit_refusal} in Redis does. */
@Component
record UsedLimits(UsedLimitMapper rows) {
    enum Of {
        CAMPAIGN,
        SALE,
        ITEM,
        ABANDONED
    }

    /** {@code byOtherAccounts} is the part of {@code used} that is the same person's under other ids. */
    record UsedLimit(Of of, @Nullable String sku, int limit, int used, int byOtherAccounts, List<String> saleIds) {}

    /** Only those of which something is used. A buyer's person is known only from a purchase or a ticket of theirs. */
    List<UsedLimit> of(SaleView view, String buyerId, Optional<TicketChange> ticket) {
        Sale sale = view.sale();
        List<Use> ofBuyer = rows.ofBuyer(sale, buyerId);
        List<Use> ofHolder = ticket.map(TicketChange::person)
                .or(() -> rows.personOf(sale, buyerId))
                .map(person -> rows.ofPerson(sale, buyerId, person))
                .orElse(ofBuyer);
        List<Use> here = new ArrayList<>(ofHolder);
        here.removeIf(use -> !use.saleId().equals(sale.id()));
        ticket.ifPresent(own -> here.add(new Use(sale.id(), own.sku(), true, 0, own.abandonedTokens())));

        List<UsedLimit> limits = new ArrayList<>();
        add(limits, Of.CAMPAIGN, null, sale.campaignLimit(), sale.campaignByPerson() ? ofHolder : ofBuyer, Use::units);
        add(limits, Of.SALE, null, sale.terms().limitPerBuyer(), here, Use::units);
        for (SaleItem item : view.items()) {
            List<Use> ofItem =
                    here.stream().filter(use -> use.sku().equals(item.sku())).toList();
            add(limits, Of.ITEM, item.sku(), item.limitPerBuyer(), ofItem, Use::units);
        }
        add(limits, Of.ABANDONED, null, sale.terms().abandonLimit(), here, Use::abandoned);
        return limits;
    }

    private static void add(
            List<UsedLimit> limits,
            Of of,
            @Nullable String sku,
            @Nullable Integer limit,
            List<Use> all,
            ToIntFunction<Use> amount) {
        List<Use> uses = all.stream().filter(use -> amount.applyAsInt(use) > 0).toList();
        if (limit == null || uses.isEmpty()) {
            return;
        }
        limits.add(new UsedLimit(
                of,
                sku,
                limit,
                uses.stream().mapToInt(amount).sum(),
                uses.stream().filter(use -> !use.own()).mapToInt(amount).sum(),
                uses.stream().map(Use::saleId).distinct().sorted().toList()));
    }
}
