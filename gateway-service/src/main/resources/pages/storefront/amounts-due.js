/** @import { Order, Sale } from "./types" */
import { tags } from "../common/dom.js";
import { money } from "../common/format.js";
import { t } from "../common/language.js";

const { div, p, strong } = tags;

/** @param {Sale} sale */
export function shippingHint({ shippingFee, currency }) {
  if (!shippingFee) return null;
  const fee = money(shippingFee, currency);
  return p({ class: "hint" }, t(`Plus ${fee} shipping for each order`, `每笔订单另收运费 ${fee}`));
}

/**
 * What an order has beside the price of its units.
 *
 * @param {Order} order
 */
export function amountsDue({ status, currency, shippingFee, amountDue, refunded, owed }) {
  /** @type {(label: string, amount: number) => unknown} */
  const line = (label, amount) => div({ class: "row spread" }, p(label), strong(money(amount, currency)));
  return [
    Boolean(shippingFee) && [
      line(t("Shipping", "运费"), shippingFee ?? 0),
      line(status === "AWAITING_PAYMENT" ? t("Amount due", "应付金额") : t("In all", "合计"), amountDue ?? 0),
    ],
    (status === "PAID" || Boolean(owed)) && Boolean(refunded) && line(t("Refunded", "已退款"), refunded ?? 0),
  ];
}
