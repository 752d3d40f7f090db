import { count, money } from "../common/format.js";
import { t } from "../common/language.js";
import { when } from "./zones.js";

/**
 * @typedef {object} VoidRequest
 * @property {string[]} [orderIds]
 * @property {string} [list]
 * @property {number} [unitPrice]
 * @property {string} [from]
 * @property {string} [to]
 * @property {boolean} restock
 * @property {boolean} block
 *
 * @typedef {{ orders: number, units: number, shippedUnits?: number, refundDue: number, currency: string,
 *   complete: boolean }} VoidTotals
 */

/**
 * @param {VoidRequest} request
 * @param {string} currency
 */
export function criteriaOf({ orderIds, list, unitPrice, from, to }, currency) {
  const price = unitPrice === undefined ? "" : money(unitPrice, currency);
  return [
    orderIds && t(`named by id (${count(orderIds.length)})`, `指定订单号（${count(orderIds.length)} 个）`),
    list && t(`of buyers on the list “${list}”`, `买家在名单“${list}”中`),
    price && t(`at ${price} a unit`, `单价为 ${price}`),
    from && t(`placed from ${when(from)}`, `下单不早于 ${when(from)}`),
    to && t(`placed before ${when(to)}`, `下单早于 ${when(to)}`),
  ]
    .filter(Boolean)
    .join(t(", ", "，"));
}

/** @param {VoidTotals} totals */
export const totalsOf = ({ orders, units, shippedUnits, refundDue, currency, complete }) =>
  t(
    `Orders: ${count(orders)}. Units: ${count(units)}. Owed back: ${money(refundDue, currency)}.`,
    `订单 ${count(orders)} 笔，共 ${count(units)} 件，应退款 ${money(refundDue, currency)}。`,
  ) +
  (shippedUnits
    ? t(
        ` Shipped already, and not offered again: ${count(shippedUnits)}.`,
        `其中 ${count(shippedUnits)} 件已发货，不会重新上架。`,
      )
    : "") +
  (complete
    ? ""
    : t(" It may be more, since purchases were still on their way.", "仍有购买在处理中，实际数量可能更多。"));

/** @param {VoidRequest} request */
export const effectsOf = ({ restock, block }) =>
  (restock
    ? t("The units go back on offer.", "库存重新上架。")
    : t("The units are not offered again.", "库存不再上架。")) +
  (block ? t(" The buyers are blocked from every sale.", "相关买家将被禁止参加任何活动。") : "");
