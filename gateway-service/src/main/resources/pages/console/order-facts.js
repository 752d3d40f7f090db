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
 * @property {{ name: string, quantity: number, unitPrice: number }[]} [lines]
 * @property {string | null} payBy
 * @property {Record<string, string> | null} metadata
 * @property {boolean} restocked
 * @property {boolean} [shipped]
 * @property {{ reference: string, expiresAt: string } | null} checkout
 * @property {Address | null} address
 * @property {(Payment & Reported)[]} payments
 * @property {(Refund & { requestedBy: string, refundedAt: string | null })[]} refunds
 */

/**
 * @typedef {object} Reported
 * @property {string | null} reason
 * @property {string | null} paidAt
 * @property {number} extras
 * @property {number} discount
 * @property {string | null} checkout
 * @property {string} reportedBy
 */

const { code, p } = tags;

/**
 * What support is asked about an order, and its row has no room for.
 *
 * @param {Order} order
 */
export function orderFacts({ status, unitPrice, lines, currency, payBy, metadata, checkout, shipped }) {
  const price = money(unitPrice, currency);
  return [
    p(
      lines
        ? lines.map((line) => `${line.name} × ${line.quantity} (${money(line.unitPrice, currency)})`).join(", ") +
            t(".", "。")
        : t(`A unit costs ${price}.`, `单价 ${price}。`),
      (status === "AWAITING_PAYMENT" || status === "EXPIRED") &&
        t(` Time to pay: until ${when(payBy)}.`, `支付截止时间：${when(payBy)}。`),
    ),
    shipped &&
      p(t("It has been shipped, so a void does not offer its units again.", "已发货，作废后库存不会重新上架。")),
    checkout &&
      p(
        t(
          `The shop has a checkout open until ${when(checkout.expiresAt)}: `,
          `商城结算进行中，截至 ${when(checkout.expiresAt)}：`,
        ),
        text(code(checkout.reference)),
      ),
    Object.entries(metadata ?? {}).map(([name, value]) => p(text([code(name), t(": ", "："), value]))),
  ];
}

/** @returns {Column<Order["payments"][number]>[]} */
export const paymentFacts = () => [
  [t("Paid at", "支付时间"), ({ paidAt }) => paidAt && when(paidAt)],
  [t("Extras", "附加费用"), ({ extras, currency }) => extras > 0 && money(extras, currency)],
  [t("Discount", "优惠"), ({ discount, currency }) => discount > 0 && money(discount, currency)],
  [t("Checkout", "结算单"), ({ checkout }) => checkout && text(checkout)],
  [t("Reported by", "上报人"), ({ reportedBy }) => text(reportedBy)],
];

/** @returns {Column<Order["refunds"][number]>[]} */
export const refundFacts = () => [
  [t("By", "操作人"), ({ requestedBy }) => text(requestedBy)],
  [t("Back since", "退回时间"), ({ refundedAt }) => refundedAt && when(refundedAt)],
];
