/** @import { Order, SaleState } from "./types" */
import { tags } from "../common/dom.js";
import { money } from "../common/format.js";
import { t } from "../common/language.js";

const { div, p, strong } = tags;

/** @param {SaleState} state */
export function shippingHint({ shippingFee, sale }) {
  if (!shippingFee) return null;
  const fee = money(shippingFee, sale.currency);
  return p({ class: "hint" }, t(`Plus ${fee} shipping for each order`, `每笔订单另收运费 ${fee}`));
}

/** @type {(label: string, amount: number, order: Order) => import("preact").VNode} */
export const amountLine = (label, amount, { currency }) =>
  div({ class: "row spread" }, p(label), strong(money(amount, currency)));

/**
 * An order's lines, and what it has beside the price of its units.
 *
 * @param {Order} order
 */
export function amountsDue(order) {
  const { status, shippingFee, amountDue } = order;
  const sum = status === "AWAITING_PAYMENT" ? t("Amount due", "应付金额") : t("In all", "合计");
  return [
    order.lines?.map(({ name, quantity, unitPrice }) =>
      div({ class: "row spread hint" }, p(`${name} × ${quantity}`), p(money(quantity * unitPrice, order.currency))),
    ),
    shippingFee
      ? [amountLine(t("Shipping", "运费"), shippingFee, order), amountLine(sum, amountDue ?? 0, order)]
      : null,
  ];
}
