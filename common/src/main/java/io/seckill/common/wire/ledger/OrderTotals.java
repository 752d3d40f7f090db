package io.seckill.common.wire.ledger;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A sale's orders, summed up.
 *
 * @param unsentReleases orders whose units the ledger has not been told of yet
 * @param money for each currency that was paid in. Only a wrong payment has another than the sale's
 */
public record OrderTotals(List<Group> groups, long unsentReleases, List<Money> money) {

    /**
     * In the currency's minor unit.
     *
     * @param net all that was taken, less all that has gone out
     * @param refundsDue how many payments have something owed
     */
    public record Money(String currency, BigInteger net, BigInteger owed, long refundsDue) {}

    public Money moneyIn(String currency) {
        return money.stream()
                .filter(some -> some.currency().equals(currency))
                .findFirst()
                .orElse(new Money(currency, BigInteger.ZERO, BigInteger.ZERO, 0));
    }

    public long refundsDue() {
        return money.stream().mapToLong(Money::refundsDue).sum();
    }
    /** {@code amount} is in the currency's minor unit. */
    public record Group(
            String sku, String status, boolean restocked, boolean voided, long orders, long units, BigInteger amount) {
        @JsonIgnore
        public boolean isPaid() {
            return status.equals("PAID");
        }

        boolean countsAsSold() {
            return isPaid() || ((voided || status.equals("REFUNDED")) && !restocked);
        }
    }

    public long orders(String... statuses) {
        return groups.stream()
                .filter(group -> statuses.length == 0 || List.of(statuses).contains(group.status()))
                .mapToLong(Group::orders)
                .sum();
    }

    /** Those of one item, without the money. */
    public OrderTotals of(String sku) {
        return new OrderTotals(
                groups.stream().filter(group -> group.sku().equals(sku)).toList(), 0, List.of());
    }

    public long paidUnits() {
        return groups.stream().filter(Group::isPaid).mapToLong(Group::units).sum();
    }

    /** The total of the orders that are paid and not refunded. */
    public BigInteger revenue() {
        return groups.stream().filter(Group::isPaid).map(Group::amount).reduce(BigInteger.ZERO, BigInteger::add);
    }

    public Map<String, Long> soldBySku() {
        return groups.stream()
                .filter(Group::countsAsSold)
                .collect(Collectors.toMap(Group::sku, Group::units, Long::sum));
    }
}
