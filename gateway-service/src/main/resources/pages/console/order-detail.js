import { addressFields, addressLine, countries } from "../common/delivery.js";
import { tags } from "../common/dom.js";
import { money } from "../common/format.js";
import { t } from "../common/language.js";
import { action } from "./action.js";
import { post } from "./api.js";
import { inWords, saveEdit } from "./edit.js";
import { field, reasonField } from "./form.js";
import { orderFacts, paymentFacts, refundFacts } from "./order-facts.js";
import { paymentColumns } from "./payments.js";
import { refundAction, refundColumns, refundId } from "./refunds.js";
import { shownValue } from "./sale-terms.js";
import { table } from "./table.js";

/** @import { Order } from "./order-facts.js" */
/** @import { Payment } from "./refunds.js" */
/** @import { Column } from "./table.js" */

const { div, h2, p } = tags;

/** @type {(payment: Payment, onDone: () => void) => unknown} */
const restock = (payment, onDone) =>
  action({
    role: "shop",
    name: t("Restock", "重新上架"),
    says: t("The order's units go on offer again. No money moves.", "该订单的商品将重新上架，不涉及款项。"),
    onDone,
    fields: reasonField(false),
    submit: ({ reason }) =>
      post(`/orders/${payment.orderId}/refunds`, {
        paymentReference: payment.reference,
        restock: true,
        reason: reason || null,
      }),
  });

/**
 * @param {Order} order
 * @param {() => void} onDone
 */
const letGo = ({ id, checkout }, onDone) =>
  action({
    role: "shop",
    name: t("Cancel the order", "取消订单"),
    says:
      t(
        "Its units go on offer again, and it does not count against the buyer.",
        "商品将重新上架，且不计入买家的放弃次数。",
      ) +
      (checkout
        ? t(
            " The buyer may be paying right now. That money would be owed back.",
            "买家可能正在付款，该笔款项届时需要退还。",
          )
        : ""),
    onDone,
    fields: reasonField(false),
    submit: ({ reason }) => post(`/orders/${id}/cancel`, { reason: reason || null }),
  });

const countryLabel = () => t("Country or region", "国家或地区");

const describe = inWords(
  (conflict) => addressFields().find(([name]) => name === conflict.field)?.[1] ?? countryLabel(),
  (name, values) => shownValue(name, values[name], ""),
);

/**
 * @param {Order} order
 * @param {() => void} onDone
 */
function correctAddress({ id, address }, onDone) {
  const known = /** @type {Record<string, string | null>} */ (address ?? {});
  return action({
    role: "shop",
    name: address ? t("Correct the address", "更正地址") : t("Give an address", "填写地址"),
    says: t("Your shop is told with the event order.addressed.", "商家系统将收到 order.addressed 事件。"),
    onDone,
    fields: [
      field("country", countryLabel(), {
        required: true,
        options: [["", ""], ...countries().map(({ code, name }) => [code, name])],
        initial: known.country,
      }),
      addressFields().map(([name, label, attributes]) =>
        field(name, label, { ...attributes, autocomplete: "off", initial: known[name] ?? "" }),
      ),
      reasonField(false),
    ],
    submit: ({ reason, ...values }, confirm) =>
      saveEdit(
        { path: `/orders/${id}/address`, method: "PUT", seen: known, describe },
        Object.fromEntries(
          ["country", ...addressFields().map(([name]) => name)].map((name) => [name, values[name] || null]),
        ),
        confirm,
        { reason },
      ),
  });
}

/**
 * What one order has beside its row: the fee, the address, the payments and the refunds.
 *
 * @param {Order} order
 * @param {() => void} reload
 */
export function orderDetail(order, reload) {
  const { currency, shippingFee, amountDue, restocked, address, payments, refunds } = order;
  const ships = order.status === "PAID" || order.status === "AWAITING_PAYMENT";
  const [fee, due] = [money(shippingFee, currency), money(amountDue, currency)];
  const columns = /** @type {Column<Order["payments"][number]>[]} */ (paymentColumns()).toSpliced(3, 1);
  columns.push(...paymentFacts(), [
    "",
    (payment) =>
      payment.outcome === "REFUNDED" && !payment.reason && !restocked
        ? restock(payment, reload)
        : refundAction(payment, refunds, reload),
  ]);
  const ofRefunds = /** @type {Column<Order["refunds"][number]>[]} */ (refundColumns(reload));
  return [
    orderFacts(order),
    shippingFee > 0 && p(t(`With ${fee} for shipping, it comes to ${due}.`, `含运费 ${fee}，合计 ${due}。`)),
    (address || (order.needsAddress && ships)) &&
      div(
        { class: "row" },
        address
          ? p(t("Ships to ", "寄至："), addressLine(address))
          : p(t("It has no address yet.", "尚未填写收货地址。")),
        ships && correctAddress(order, reload),
      ),
    order.status === "AWAITING_PAYMENT" && div({ class: "row" }, letGo(order, reload)),
    payments.length > 0 && [h2(t("Payments", "付款")), table(t("Payments", "付款"), payments, columns)],
    refunds.length > 0 && [
      h2(t("Refunds", "退款")),
      table(t("Refunds", "退款"), refunds, ofRefunds.toSpliced(-1, 0, ...refundFacts()), refundId),
    ],
  ];
}
