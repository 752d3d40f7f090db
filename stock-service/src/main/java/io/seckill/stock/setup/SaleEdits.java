package io.seckill.stock.setup;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.EditConflict;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.sale.FencedSale;
import io.seckill.common.wire.sale.LineCounts;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.change.FieldChange;
import io.seckill.stock.list.BuyerLists;
import io.seckill.stock.sale.EditableFields;
import io.seckill.stock.sale.NewSale;
import io.seckill.stock.sale.RaffleRules;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.SaleMapper;
import io.seckill.stock.sale.SaleUpdater;
import io.seckill.stock.sale.SaleView;
import io.seckill.stock.sale.Sales;
import io.seckill.stock.unsold.UnsoldTargets;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/**
 * {@code PATCH} of a sale. It sets what it names and nothing else. With {@code expected}, it does so only if the values
 * that the caller saw still hold under the sale's row lock, so an old page cannot undo what happened since.
 */
@Component
record SaleEdits(
        SaleUpdater updater,
        Sales sales,
        SaleMapper mapper,
        ItemEdits items,
        UnsoldTargets targets,
        BuyerLists lists,
        ChangeLog changes,
        Clock clock) {
    private static final List<String> EDITABLE = List.of(
            "title",
            "imageUrl",
            "startsAt",
            "endsAt",
            "challenge",
            "audience",
            "admitPerSecond",
            "description",
            "notice",
            "unsoldTo",
            "entriesOpenAt",
            "items",
            "limitPerBuyer",
            "abandonLimit",
            "paymentSeconds",
            "graceSeconds",
            "tokenSeconds",
            "queueFactor",
            "shippingFee",
            "needsAddress",
            "countries");

    SaleView edit(String id, Fields body, String keyName) {
        for (String fixed : List.of(
                "id", "mode", "currency", "shards", "test", "campaignId", "personClaim", "beacon", "weightClaim")) {
            if (body.mentions(fixed)) {
                throw body.invalid(fixed, "is fixed when a sale is created");
            }
        }
        body.only(editable("reason", "expected"));
        Fields expected = body.object("expected").only(editable());
        if (body.has("audience")) {
            lists.requireExists(NewSale.checkedAudience(body));
        }
        Author author = Author.of(keyName, body);
        Map<String, Fields> itemEdits = ItemEdits.parse(body);
        return updater.changeFenced(id, (sale, fence) -> {
            sale.refuseIfItCloses();
            refuseIfOutdated(sale, body, itemEdits, expected);
            return apply(sale, body, itemEdits, author, new Guards(sale, fence, clock));
        });
    }

    private static String[] editable(String... more) {
        return Stream.concat(EDITABLE.stream(), Stream.of(more)).toArray(String[]::new);
    }

    private void refuseIfOutdated(Sale sale, Fields body, Map<String, Fields> itemEdits, Fields expected) {
        List<EditConflict> conflicts =
                new ArrayList<>(EditConflict.among(EditableFields.of(sale)::with, null, body, expected));
        conflicts.addAll(items.conflicts(sale, itemEdits, ItemEdits.parse(expected)));
        EditConflict.refuseAny("sale", conflicts);
    }

    private boolean apply(Sale sale, Fields body, Map<String, Fields> itemEdits, Author author, Guards guards) {
        EditableFields before = EditableFields.of(sale);
        EditableFields after = before.with(body);
        NewSale.checkTimes(after.startsAt(), after.endsAt());
        NewSale.checkAdmission(sale.hasLine(), after.admitPerSecond());
        RaffleRules.checkTimes(
                sale.raffle().isPresent(), after.entriesOpenAt(), after.startsAt(), body.has("entriesOpenAt"));
        List<FieldChange> differences = new ArrayList<>(FieldChange.between(before.json(), after.json()));
        if (!itemEdits.isEmpty()) {
            targets.lockChain(after.unsoldTo());
        }
        differences.addAll(items.apply(sale, itemEdits, guards));
        if (!after.rules().equalsApartFromTimesToPay(before.rules()) && guards.hasStarted()) {
            throw Code.CONFLICT.exception(
                    "The sale has started, so only its texts, pictures, times, prices, times to pay, challenge, audience, unsoldTo and admitPerSecond can be changed.");
        }
        if (sale.hasLine() && !after.startsAt().equals(before.startsAt()) && guards.hasStarted()) {
            throw Code.CONFLICT.exception("The draw has taken place, so the start cannot be moved.");
        }
        if (!Objects.equals(after.entriesOpenAt(), before.entriesOpenAt()) && guards.hasStarted()) {
            throw Code.CONFLICT.exception("The raffle takes no more entries, so their opening cannot be moved.");
        }
        if (sale.raffle().isPresent() && !Objects.equals(after.audience(), before.audience()) && guards.hasStarted()) {
            throw Code.CONFLICT.exception("The raffle takes no more entries, so its audience cannot be changed.");
        }
        if (differences.isEmpty()) {
            return false;
        }
        mapper.setEditableFields(sale.id(), after);
        if (differences.stream().map(FieldChange::field).anyMatch(Set.of("unsoldTo", "endsAt", "stock")::contains)) {
            targets.link(sales.get(sale.id()));
            targets.checkSources(sales.get(sale.id()));
        }
        changes.recordAll(
                author,
                List.of(new ChangeLog.Entry(
                        "sale.edited",
                        sale.id(),
                        FieldChange.describe(differences),
                        Map.of("currency", sale.currency(), "fields", differences))));
        return true;
    }

    private record Guards(Sale sale, Supplier<FencedSale> fence, Clock clock) implements ItemEdits.Guards {
        /** Redis's clock starts a sale, and a start that was moved back does not undo purchases. */
        @Override
        public boolean hasStarted() {
            if (!clock.instant().isBefore(sale.startsAt())) {
                return true;
            }
            FencedSale redis = fence.get();
            return redis.state() == SaleState.OPEN
                    || redis.balance().purchases() > 0
                    || redis.line().drawn();
        }

        @Override
        public long waitingFor(String sku) {
            LineCounts.Item inLine = fence.get().line().items().get(sku);
            return inLine == null ? 0 : inLine.waiting();
        }
    }
}
