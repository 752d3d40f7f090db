import { h, tags, useRef, useState } from "../common/dom.js";
import { count, money } from "../common/format.js";
import { newKey } from "../common/http.js";
import { t } from "../common/language.js";
import { badge, notice } from "../common/parts.js";
import { action } from "./action.js";
import { minorUnits } from "./amounts.js";
import { admin } from "./api.js";
import { field, nameRule, reasonField } from "./form.js";
import { timeIn } from "./new-sale.js";
import { paged, text, useVersion } from "./table.js";
import { criteriaOf, effectsOf, totalsOf } from "./void-criteria.js";
import { when, zone } from "./zones.js";

/** @import { DrawForm } from "./action.js" */
/** @import { Sale } from "./api.js" */
/** @import { Column } from "./table.js" */
/** @import { VoidRequest, VoidTotals } from "./void-criteria.js" */

const { a, div, p } = tags;

/** @type {(path: string, body: object, key: string) => Promise<any>} */
const send = (path, body, key) =>
  admin(path, { method: "POST", body, headers: { "Idempotency-Key": key }, limitMs: 900_000 });

/**
 * @param {Record<string, string>} values
 * @param {string} currency
 * @returns {VoidRequest}
 */
function requestOf(values, currency) {
  const orderIds = [...new Set(values.orderIds.match(/[^\s,;，]+/g))];
  const criteria = {
    orderIds: orderIds.length > 0 ? orderIds : undefined,
    list: values.list || undefined,
    unitPrice: values.unitPrice.trim() ? minorUnits(values, "unitPrice", currency) : undefined,
    from: timeIn(values, "from", zone()) ?? undefined,
    to: timeIn(values, "to", zone()) ?? undefined,
  };
  if (Object.values(criteria).every((value) => value === undefined))
    throw new Error(t("Say which orders to void, in at least one field.", "请至少填写一项条件，指明要作废的订单。"));
  return { ...criteria, restock: "restock" in values, block: "block" in values };
}

/**
 * @param {VoidRequest} request
 * @param {VoidTotals} totals
 */
function namedButLeft({ orderIds = [] }, { orders }) {
  if (orders >= orderIds.length) return [];
  const [left, named] = [count(orderIds.length - orders), count(orderIds.length)];
  return [
    t(
      `Named orders that stay as they are: ${left} of ${named}. They have ended already, or miss another criterion.`,
      `指定的 ${named} 笔订单中有 ${left} 笔保持不变：它们已经结束，或不符合其他条件。`,
    ),
  ];
}

/** @param {VoidTotals} totals */
export function voidOutcome(totals) {
  if (totals.orders > 0) return notice("good", t("Voided. ", "已作废。") + totalsOf(totals));
  return notice(
    "warn",
    totals.complete
      ? t("Nothing was voided: no order matches any more.", "已没有符合条件的订单，未作废任何订单。")
      : t(
          "Nothing was voided so far. Purchases that match and were still on their way will be.",
          "目前未作废任何订单。仍在处理中且符合条件的购买将被作废。",
        ),
  );
}

/** @param {number} orders */
const extensionOutcome = (orders) =>
  orders > 0
    ? notice("good", t(`Orders with more time: ${count(orders)}.`, `已延长 ${count(orders)} 笔订单的支付时限。`))
    : notice("warn", t("No order is unpaid, so none got more time.", "没有待支付的订单，未延长任何时限。"));

/** @param {{ sale: Sale, form: DrawForm, list?: string }} props */
function VoidForm({ sale, form, list }) {
  const [key] = useState(newKey);
  // It is counted once for each request, or a running sale would outdate every confirmation.
  const counted = useRef(/** @type {{ request: string, totals: VoidTotals } | null} */ (null));
  const path = `/sales/${sale.id}/voids`;
  const time = { type: "datetime-local", step: 1, hint: zone() };
  return form({
    fields: [
      field("unitPrice", t(`Price of a unit in ${sale.currency}`, `单价（${sale.currency}）`), {
        inputMode: "decimal",
      }),
      div(
        { class: "fields" },
        field("from", t("Placed from", "下单时间从"), time),
        field("to", t("Placed before", "下单时间早于"), time),
      ),
      field("list", t("Buyers on the list", "买家所在名单"), { ...nameRule(), required: false, initial: list }),
      field("orderIds", t("Orders' ids", "订单号"), {
        hint: t("With spaces or commas between them.", "用空格或逗号分隔。"),
      }),
      field("restock", t("Offer the units again", "库存重新上架"), { type: "checkbox", initial: true }),
      field("block", t("Block the buyers", "封禁这些买家"), { type: "checkbox" }),
      reasonField(true),
    ],
    async submit(values, confirm) {
      const request = requestOf(values, sale.currency);
      const asText = JSON.stringify(request);
      const totals =
        counted.current?.request === asText
          ? counted.current.totals
          : await send(path, { ...request, dryRun: true }, key);
      if (totals.orders === 0 && totals.complete)
        throw new Error(
          t(
            "No order that can be voided matches all of this. Only an unpaid or a paid one can be.",
            "没有符合全部条件且可作废的订单。只有待支付或已支付的订单可以作废。",
          ),
        );
      counted.current = { request: asText, totals };
      confirm([
        t("This takes back: ", "将作废：") + totalsOf(totals),
        ...namedButLeft(request, totals),
        effectsOf(request),
        t(
          "It cannot be undone. Matching orders that are placed before you confirm are taken back too.",
          "此操作不可撤销。确认之前新产生的符合条件的订单也会一并作废。",
        ),
      ]);
      return send(path, { ...request, reason: values.reason }, key);
    },
  });
}

/** @type {(sale: Sale, onDone: (voided: VoidTotals) => void, list?: string) => import("preact").ComponentChild} */
export const voidAction = (sale, onDone, list) =>
  action({
    name: t("Void orders", "作废订单"),
    says: t(
      "An order must match all that you fill in. You see what is taken back before anything changes.",
      "订单须符合所填的全部条件。确认之前会先显示作废的范围。",
    ),
    content: (form) => h(VoidForm, { sale, form, list }),
    onDone,
  });

/** @param {{ sale: Sale, form: DrawForm }} props */
function ExtensionForm({ sale, form }) {
  const [key] = useState(newKey);
  return form({
    fields: [
      field("seconds", t("Minutes to add", "延长分钟数"), { type: "number", required: true, min: 1, max: 525_600 }),
      reasonField(true),
    ],
    submit: ({ seconds: minutes, reason }) =>
      send(`/sales/${sale.id}/extensions`, { seconds: 60 * Number(minutes), reason }, key),
  });
}

/** @returns {Column<VoidTotals & { createdAt: string, by: string, request: VoidRequest, finished: boolean }>[]} */
const voidColumns = () => [
  [t("When", "时间"), (one) => when(one.createdAt)],
  [t("By", "操作人"), (one) => text(one.by)],
  [t("Which orders", "条件"), (one) => text(criteriaOf(one.request, one.currency))],
  [t("Orders", "订单"), (one) => count(one.orders) + (one.complete ? "" : "+")],
  [t("Owed back", "应退款"), (one) => money(one.refundDue, one.currency)],
  [t("State", "状态"), (one) => badge(one.finished ? "FINISHED" : "UNDER_WAY")],
];

/** @param {{ sale: Sale }} props */
export function Corrections({ sale }) {
  const [version, changed] = useVersion();
  const [result, setResult] = useState(/** @type {{ voided?: VoidTotals, extended?: number }} */ ({}));
  const voidOrders = voidAction(sale, (voided) => {
    setResult({ voided });
    changed();
  });
  const extend = action({
    name: t("Extend time to pay", "延长支付时限"),
    says: t(
      "Every unpaid order gets more time. For later orders, edit the sale's seconds to pay.",
      "所有未支付订单的时限都将延长。如需影响之后的订单，请修改活动的支付时限。",
    ),
    content: (form) => h(ExtensionForm, { sale, form }),
    onDone: ({ orders }) => setResult({ extended: orders }),
  });
  const { voided, extended } = result;
  return [
    div({ class: "row" }, voidOrders, extend),
    voided && voidOutcome(voided),
    extended !== undefined && extensionOutcome(extended),
    paged({
      path: `/sales/${sale.id}/voids`,
      name: t("Voids", "作废记录"),
      version,
      againMs: () => 2000,
      none: t("No order has been voided.", "没有作废记录。"),
      columns: voidColumns,
    }),
    p(a({ href: `#/payments?saleId=${sale.id}` }, t("What this sale owes back", "查看本活动的待退款项"))),
  ];
}
