import { tags } from "../common/dom.js";
import { money } from "../common/format.js";
import { t } from "../common/language.js";
import { text } from "./table.js";
import { when } from "./zones.js";

/** @import { Address } from "../common/delivery.js" */
/** @import { Payment, Refund } from "./refunds.js" */
/** @import { Column } from "./table.js" */

/**
 * @typedef {object} Order
 * @property {string} id
 * @property {string} status
 * @property {boolean} needsAddress
 * @property {string} currency
 * @property {number} shippingFee
 * @property {number} amountDue
 * @property {number} unitPrice
 * @property {string | null} payBy
 * @property {Record<string, string> | null} metadata
 * @property {boolean} restocked
 * @property {Address | null} address
 * @property {(Payment & { reason: string | null, paidAt: string | null, extras: number, reportedBy: string })[]} payments
 * @property {(Refund & { requestedBy: string, refundedAt: string | null })[]} refunds
 */

const { code, p } = tags;

/**
 * What support is asked about an order, and its row has no room for.
 *
 * @param {Order} order
 */
export function orderFacts({ status, unitPrice, currency, payBy, metadata }) {
  const price = money(unitPrice, currency);
  return [
    p(
      t(`A unit costs ${price}.`, `单价 ${price}。`),
      (status === "AWAITING_PAYMENT" || status === "EXPIRED") &&
        t(` Time to pay: until ${when(payBy)}.`, `支付截止时间：${when(payBy)}。`),
    ),
    Object.entries(metadata ?? {}).map(([name, value]) => p(text([code(name), t(": ", "："), value]))),
  ];
}

/** @returns {Column<Order["payments"][number]>[]} */
export const paymentFacts = () => [
  [t("Paid at", "支付时间"), ({ paidAt }) => paidAt && when(paidAt)],
  [t("Extras", "附加费用"), ({ extras, currency }) => extras > 0 && money(extras, currency)],
  [t("Reported by", "上报人"), ({ reportedBy }) => text(reportedBy)],
];

/** @returns {Column<Order["refunds"][number]>[]} */
export const refundFacts = () => [
  [t("By", "操作人"), ({ requestedBy }) => text(requestedBy)],
  [t("Back since", "退回时间"), ({ refundedAt }) => refundedAt && when(refundedAt)],
];
