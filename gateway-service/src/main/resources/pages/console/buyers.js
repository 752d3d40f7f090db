import { h, tags, useState } from "../common/dom.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { badge, empty, heading, loaded, notice } from "../common/parts.js";
import { action } from "./action.js";
import { admin, explain, query } from "./api.js";
import { buyerIdField, visibleId } from "./buyer-id.js";
import { columnsWithSubject } from "./changes.js";
import { download } from "./download.js";
import { Form, reasonField } from "./form.js";
import { orderColumns } from "./orders.js";
import { paymentColumns } from "./payments.js";
import { table } from "./table.js";
import { when } from "./zones.js";

/** @import { Column } from "./table.js" */

/**
 * @typedef {object} BuyerRecord
 * @property {string} buyerId
 * @property {{ payments: object[] }[]} orders
 * @property {string[]} rateLimitedIn
 * @property {{ saleId: string, status: string, sku: string, quantity: number, joinedAt: string | null }[]} tickets
 * @property {string[]} lists
 * @property {{ list: string, code: string | null }[]} codes
 * @property {string | null} blockedUntil
 * @property {import("./change-sentences.js").Change[]} changes
 * @property {{ kind: string, saleId: string | null }[]} obstacles
 */

const { a, button, div, h2, p } = tags;

/** @param {string} buyerId */
const pathOf = (buyerId) => `/buyers/${encodeURIComponent(buyerId)}`;

/** @param {BuyerRecord["obstacles"][number]} obstacle */
function describe({ kind, saleId }) {
  const open = t(`an order or a ticket in ${saleId}, which is not closed`, `参与的活动 ${saleId} 尚未关闭`);
  /** @type {Record<string, string>} */
  const words = {
    BLOCKED: t("a block, which has to be lifted first", "已被封禁，需先解除封禁"),
    CAMPAIGN_LIMIT: t(
      `units in ${saleId} that count in a running campaign`,
      `在 ${saleId} 中的购买仍计入进行中的系列活动的限购`,
    ),
    UNPAID_ORDER: t(`an unpaid order in ${saleId}`, `在 ${saleId} 中有未支付的订单`),
    REFUND_DUE: t(`a refund due in ${saleId}`, `在 ${saleId} 中有待退款项`),
    TICKET: open,
    SALE_NOT_CLOSED: open,
  };
  return words[kind] ?? kind;
}

/**
 * A heading and a table, if there is a row.
 *
 * @template Row
 * @param {string} name
 * @param {Row[]} rows
 * @param {Column<Row>[]} columns
 */
export const part = (name, rows, columns) => rows.length > 0 && [h2(name), table(name, rows, columns)];

/** @param {string[]} lists */
export const listsPart = (lists) =>
  lists.length > 0 && [
    h2(t("On these lists", "所在名单")),
    p(
      { class: "card row" },
      lists.map((name) => a({ href: `#/lists/${name}` }, name)),
    ),
  ];

/** @param {{ record: BuyerRecord, onErased: () => void }} props */
function Kept({
  record: { buyerId, orders, tickets, lists, codes, blockedUntil, rateLimitedIn, changes, obstacles },
  onErased,
}) {
  const [problem, setProblem] = useState(/** @type {unknown} */ (null));
  const shown = visibleId(buyerId);
  if (orders.length + tickets.length + lists.length + rateLimitedIn.length + changes.length === 0 && !blockedUntil)
    return empty(t(`Nothing is kept of "${shown}".`, `没有保存“${shown}”的任何信息。`));
  const reasons = [...new Set(obstacles.map(describe))].join(t("; ", "；"));
  const erase = action({
    name: t("Erase", "删除买家信息"),
    says: t(
      `This cannot be undone. The id and the metadata of ${shown} are erased, and they come off every list. Counts and money stay. A campaign whose limit counts their units takes no further sale. Do not name them in the reason.`,
      `此操作不可撤销。${shown} 的 ID 和附加信息将被删除，并从所有名单中移除；数量和金额保持不变。其购买计入限购的系列活动将不能再添加场次。请勿在原因中写出其身份。`,
    ),
    fields: reasonField(false),
    submit: ({ reason }) => admin(`${pathOf(buyerId)}?${query({ reason })}`, { method: "DELETE" }),
    onDone: onErased,
  });
  const save = () => download(pathOf(buyerId), "buyer.json").then(() => setProblem(null), setProblem);
  return [
    div({ class: "row" }, button({ onClick: save }, t("Export as JSON", "导出 JSON")), !reasons && erase),
    Boolean(problem) && notice("bad", explain(problem)),
    lists.includes("blocked") &&
      notice("warn", t('They are on the list "blocked", so they cannot buy.', "该买家在名单“blocked”中，无法购买。")),
    reasons &&
      notice("info", t(`They cannot be erased yet. They have ${reasons}.`, `暂时无法删除：该买家${reasons}。`)),
    blockedUntil &&
      notice(
        "warn",
        t(
          `Blocked until ${when(blockedUntil)} for sending too many requests.`,
          `因请求过多被封禁，直至 ${when(blockedUntil)}。`,
        ),
      ),
    part(t("Orders", "订单"), orders, /** @type {Column<object>[]} */ (orderColumns())),
    part(
      t("Payments", "付款"),
      orders.flatMap((order) => order.payments),
      /** @type {Column<object>[]} */ (paymentColumns()),
    ),
    part(t("Tickets", "排队记录"), tickets, [
      [t("Sale", "活动"), ({ saleId }) => a({ href: `#/sales/${saleId}/buyer?${query({ buyerId })}` }, saleId)],
      [t("Status", "状态"), (ticket) => badge(ticket.status)],
      [t("Item", "商品"), (ticket) => `${ticket.sku} × ${ticket.quantity}`],
      [t("Joined", "加入时间"), (ticket) => when(ticket.joinedAt)],
    ]),
    listsPart(lists),
    rateLimitedIn.length > 0 &&
      tags.p(t("They have hit the rate limit in: ", "曾在以下活动中触发限流："), rateLimitedIn.join(", ")),
    part(t("Codes redeemed", "已使用的邀请码"), codes, [
      [t("List", "名单"), ({ list }) => a({ href: `#/lists/${list}` }, list)],
      [t("Code", "邀请码"), ({ code }) => code && tags.code(code)],
    ]),
    part(t("Changes", "操作记录"), changes, columnsWithSubject()),
  ];
}

/** @param {{ parameters: { buyerId?: string } }} props */
export function Buyers({ parameters: { buyerId } }) {
  const [erased, setErased] = useState(false);
  const state = useLoad(buyerId ?? null, () => admin(pathOf(buyerId ?? "")));
  /** @param {Record<string, string>} values */
  function submit(values) {
    setErased(false);
    location.hash = `/buyers?${query(values)}`;
    state.reload();
  }
  function onErased() {
    setErased(true);
    // The browser's history should not keep the id either.
    location.replace("#/buyers");
  }
  return [
    heading(t("Buyers", "买家")),
    h(
      Form,
      { submit, action: t("Look up", "查询"), shows: location.hash },
      div({ class: "fields" }, buyerIdField({ required: true, initial: buyerId ?? "" })),
    ),
    erased && notice("good", t("The buyer is erased within seconds.", "该买家的信息将在几秒内删除。")),
    buyerId
      ? loaded(state, explain, (/** @type {BuyerRecord} */ record) => h(Kept, { record, onErased }))
      : empty(t("See all that is kept of a buyer, export it, or erase it.", "查看、导出或删除某位买家的全部信息。")),
  ];
}
