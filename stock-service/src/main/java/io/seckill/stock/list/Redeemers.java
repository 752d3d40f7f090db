package io.seckill.stock.list;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.sql.Literal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** The buyers who are on a list by a code, and so stay on it through all its uploads. */
@Component
public class Redeemers {
    private final BuyerLists lists;
    private final ListMapper rows;
    private final Journal journal;

    Redeemers(BuyerLists lists, ListMapper rows, Journal journal) {
        this.lists = lists;
        this.rows = rows;
        this.journal = journal;
    }

    /** The code of each of these buyers who has redeemed one. There is at least one buyer. */
    public Map<String, String> codesOf(String list, Collection<String> buyerIds) {
        return rows.redeemersAmong(Literal.of(list), Literal.list(buyerIds)).stream()
                .collect(Collectors.toMap(ListMapper.Redeemer::buyerId, ListMapper.Redeemer::code));
    }

    /** Until the caller's transaction ends. */
    public BuyerList lock(String list) {
        return rows.lock(list);
    }

    /** None of them is a redeemer yet, and the list has room for them. */
    public void add(BuyerList locked, Map<String, String> codeOfBuyer) {
        List<String> buyerIds = List.copyOf(codeOfBuyer.keySet());
        rows.insertRedeemers(
                Literal.rows(codeOfBuyer.entrySet(), one -> List.of(locked.name(), one.getKey(), one.getValue())));
        journal.wroteAll(ListMapper.REDEEMERS, buyerIds, buyerId -> List.of(locked.name(), buyerId));
        lists.change(locked, buyerIds, true);
    }
}
