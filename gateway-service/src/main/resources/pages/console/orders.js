import { h, tags, useState } from "../common/dom.js";
import { money } from "../common/format.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { badge, heading, loaded, notice } from "../common/parts.js";
import { admin, explain, query } from "./api.js";
import { buyerIdField, visibleId } from "./buyer-id.js";
import { choices } from "./choices.js";
import { download } from "./download.js";
import { field, Form, valuesOf } from "./form.js";
import { timeIn } from "./new-sale.js";
import { orderDetail } from "./order-detail.js";
import { paged, table, text, useVersion } from "./table.js";
import { wallTime, when, zone } from "./zones.js";

const { a, button, code, div } = tags;

export const orderColumns = () => [
  [t("Order", "订单号"), (order) => a({ href: `#/orders?orderId=${order.id}` }, code(order.id))],
  [
    t("Status", "状态"),
    (order) => div({ class: "row" }, badge(order.voided ? "VOIDED" : order.status), order.test && badge("TEST")),
  ],
  [
    t("Buyer", "买家"),
    (order) =>
      text(a({ href: `#/sales/${order.saleId}/buyer?${query({ buyerId: order.buyerId })}` }, visibleId(order.buyerId))),
  ],
  [t("Item", "商品"), (order) => `${order.sku} × ${order.quantity}`],
  [t("Total", "金额"), (order) => money(order.total, order.currency)],
  [t("Placed", "下单时间"), (order) => when(order.createdAt)],
];

const withInstants = (values) => ({
  ...values,
  from: timeIn(values, "from", zone()),
  to: timeIn(values, "to", zone()),
});

function Export({ search }) {
  const [state, setState] = useState({});
  async function save(form, type) {
    const { orderId, ...values } = valuesOf(form);
    if (orderId) {
      const message = t("One order cannot be exported. Empty its id first.", "无法导出单个订单，请先清空订单号。");
      return setState({ problem: new Error(message) });
    }
    try {
      search(values);
      setState({ working: type });
      await download(`/orders.${type}?${query(withInstants(values))}`, `${values.saleId || "all"}-orders.${type}`);
      setState({});
    } catch (problem) {
      setState({ problem });
    }
  }
  const exportButton = (type, label) =>
    button(
      { type: "button", disabled: Boolean(state.working), onClick: ({ target }) => save(target.form, type) },
      state.working === type ? t("Exporting…", "导出中…") : label,
    );
  return [
    exportButton("csv", t("Export as CSV", "导出 CSV")),
    exportButton("xlsx", t("Export for Excel", "导出 Excel")),
    state.problem && notice("bad", explain(state.problem)),
  ];
}

export function Orders({ parameters: { orderId = null, saleId, buyerId, status, sku, reference, from, to } }) {
  const [version, again] = useVersion();
  const one = useLoad(
    orderId && `${orderId} ${version}`,
    () => admin(`/orders/${encodeURIComponent(orderId.trim())}`),
    () => 5000,
  );
  const filter = { saleId, buyerId, status, sku, reference, from, to };
  const time = (at) => ({ type: "datetime-local", step: 1, initial: Date.parse(at) ? wallTime(at, zone()) : "" });
  const name = t("Orders", "订单");
  function submit(values) {
    location.hash = `/orders?${query(withInstants(values))}`;
    again();
  }
  return [
    heading(name),
    h(
      Form,
      { submit, action: t("Search", "搜索"), beside: h(Export, { search: submit }), shows: location.hash + zone() },
      div(
        { class: "fields" },
        field("saleId", t("Sale's id", "活动 ID"), { initial: saleId ?? "", "data-trim": true }),
        buyerIdField({ initial: buyerId ?? "" }),
        field("status", t("Status", "状态"), {
          options: [["", t("Any", "全部")], ...choices("OrderStatus").filter(([each]) => each !== "PENDING")],
          initial: status,
        }),
        field("sku", "SKU", { initial: sku ?? "", "data-trim": true }),
        field("from", t("Placed from", "下单时间从"), time(from)),
        field("to", t("Placed before", "下单时间早于"), time(to)),
        field("reference", t("Payment's reference", "支付流水号"), { initial: reference ?? "", "data-trim": true }),
        field("orderId", t("Or one order's id", "或按订单号"), { initial: orderId ?? "", "data-trim": true }),
      ),
    ),
    orderId
      ? loaded(one, explain, (order) => [table(name, [order], orderColumns()), orderDetail(order, one.reload)])
      : paged({
          path: `/orders?${query(filter)}`,
          name,
          version,
          againMs: () => 10_000,
          columns: orderColumns,
          none: t("No order matches.", "没有符合条件的订单。"),
        }),
  ];
}
