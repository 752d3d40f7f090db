import { h, tags } from "../common/dom.js";
import { count } from "../common/format.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { badge, empty, loaded, notice } from "../common/parts.js";
import { admin, explain, query } from "./api.js";
import { buyerIdField, visibleId } from "./buyer-id.js";
import { Form } from "./form.js";
import { orderColumns } from "./orders.js";
import { paymentColumns } from "./payments.js";
import { table, text } from "./table.js";
import { when } from "./zones.js";

const { code, div, h2, p } = tags;

export const changeColumns = () => [
  [t("When", "时间"), (change) => when(change.at)],
  [t("What", "操作"), (change) => code(change.action)],
  [t("Key", "密钥"), (change) => change.by],
  [t("Detail", "详情"), (change) => text(change.detail)],
  [t("Reason", "原因"), (change) => text(change.reason)],
];

function obstacle({ kind, list, until }) {
  if (kind === "RATE_LIMIT")
    return t(`Blocked until ${when(until)} for sending too many requests.`, `因请求过多被封禁，直至 ${when(until)}。`);
  return kind === "BLOCKED_LIST"
    ? t(`On the list "${list}", so they cannot buy.`, `在名单“${list}”中，无法购买。`)
    : t(`Not on the list "${list}", which this sale is for.`, `不在本活动要求的名单“${list}”中。`);
}

function story({ buyerId, ticket, orders, blocks, timeline }) {
  const payments = orders.flatMap((order) => order.payments);
  const part = (name, rows, columns) => [h2(name), table(name, rows, columns)];
  return [
    blocks.map((block) => notice("warn", obstacle(block))),
    ticket && [
      h2(t("Ticket", "排队号")),
      p(
        { class: "card row" },
        badge(ticket.status),
        ticket.sku && `${ticket.sku} × ${ticket.quantity}`,
        ticket.position && t(`, place ${count(ticket.position)}`, `，第 ${count(ticket.position)} 位`),
      ),
    ],
    orders.length > 0
      ? part(t("Orders", "订单"), orders, orderColumns())
      : empty(
          t(
            `"${visibleId(buyerId)}" has no order in this sale. An id must match exactly, capitals too.`,
            `“${visibleId(buyerId)}”在本活动中没有订单。ID 必须完全一致，并区分大小写。`,
          ),
        ),
    payments.length > 0 && part(t("Payments", "付款"), payments, paymentColumns()),
    part(t("What happened to the sale", "活动时间线"), timeline, changeColumns()),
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
    buyerId && loaded(state, explain, story),
  ];
}
