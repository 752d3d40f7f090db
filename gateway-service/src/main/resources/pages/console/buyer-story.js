import { h, tags } from "../common/dom.js";
import { count } from "../common/format.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { badge, empty, loaded, notice } from "../common/parts.js";
import { admin, explain, query } from "./api.js";
import { buyerIdField, visibleId } from "./buyer-id.js";
import { isReached, limitNotice, otherAccountsHint } from "./buyer-limits.js";
import { listsPart, part } from "./buyers.js";
import { changeColumns } from "./changes.js";
import { Form } from "./form.js";
import { orderColumns } from "./orders.js";
import { ticketUnits } from "./ticket-units.js";
import { paymentColumns } from "./payments.js";
import { wallTime, when, zone } from "./zones.js";

const { a, div, h2, p } = tags;

const obstacle = ({ kind, list, until }) =>
  ({
    RATE_LIMIT: t(`Blocked until ${when(until)} for sending too many requests.`, `因请求过多被封禁，直至 ${when(until)}。`),
    BLOCKED_LIST: t(`On the list "${list}", so they cannot buy.`, `在名单“${list}”中，无法购买。`),
    NOT_IN_AUDIENCE: t(`Not on the list "${list}", which this sale is for.`, `不在本活动要求的名单“${list}”中。`),
  })[kind];

function noOrder(buyerId, causeIsKnown) {
  const none = t(`"${visibleId(buyerId)}" has no order in this sale.`, `“${visibleId(buyerId)}”在本活动中没有订单。`);
  const advice = t(
    ` An id must match exactly, capitals too. A refusal such as "sold out" leaves no record, so compare the times below with theirs.`,
    "ID 必须完全一致，并区分大小写。“已售罄”等拒绝不会留下记录，请对照下方的时间。",
  );
  return empty(causeIsKnown ? none : none + advice);
}

const deadlineColumns = () => [
  [t("Pay by", "支付截止"), (order) => when(order.payBy)],
  [t("With the grace", "含宽限"), (order) => when(order.payableUntil)],
];

const sellOutColumns = () => [
  [t("When", "时间"), (one) => `${when(one.at)} (${wallTime(one.at, zone()).slice(11)})`],
  ["SKU", (one) => tags.code(one.sku)],
  [t("What", "状态"), (one) => badge(one.soldOut ? "SOLD_OUT" : "ON_OFFER_AGAIN")],
];

function story(sale, { buyerId, ticket: live, storedTicket, orders, lists, blocks, limits, sellOuts, timeline }) {
  const ticket = live ?? storedTicket;
  const payments = orders.flatMap((order) => order.payments);
  return [
    blocks.map((block) => notice("warn", obstacle(block))),
    limits.map(limitNotice),
    !ticket && orders.length + limits.length === 0 && otherAccountsHint(sale),
    ticket && [
      h2(t("Ticket", "排队号")),
      p(
        { class: "card row" },
        badge(ticket.status),
        ticket.sku && ticketUnits(ticket),
        ticket.position && t(`, place ${count(ticket.position)}`, `，第 ${count(ticket.position)} 位`),
        storedTicket?.joinedAt && t(`, joined ${when(storedTicket.joinedAt)}`, `，${when(storedTicket.joinedAt)} 加入`),
      ),
    ],
    orders.length > 0
      ? part(t("Orders", "订单"), orders, [...orderColumns().toSpliced(2, 1), ...deadlineColumns()])
      : noOrder(buyerId, blocks.length > 0 || limits.some(isReached)),
    part(t("Payments", "付款"), payments, paymentColumns()),
    listsPart(lists),
    part(
      t("When items were sold out", "售罄与重新上架"),
      sellOuts.map((one, id) => ({ ...one, id })),
      sellOutColumns(),
    ),
    part(t("What happened to the sale", "活动时间线"), timeline, changeColumns()),
    p(a({ href: `#/buyers?${query({ buyerId })}` }, t("All that is kept of this buyer", "查看该买家的全部信息"))),
  ];
}

export function BuyerStory({ sale, parameters: { buyerId = null } }) {
  const state = useLoad(
    buyerId,
    () => admin(`/sales/${sale.id}/buyers/${encodeURIComponent(buyerId)}`),
    () => 5000,
  );
  function submit(values) {
    location.hash = `/sales/${sale.id}/buyer?${query(values)}`;
    state.reload();
  }
  return [
    h(
      Form,
      { submit, action: t("Look up", "查询"), shows: location.hash },
      div({ class: "fields" }, buyerIdField({ required: true, initial: buyerId ?? "" })),
    ),
    buyerId && loaded(state, explain, (found) => story(sale, found)),
  ];
}
