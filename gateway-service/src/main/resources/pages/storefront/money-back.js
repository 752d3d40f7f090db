/** @import { Order, UnappliedPayment, Whereabouts } from "./types" */
import { money } from "../common/format.js";
import { t } from "../common/language.js";
import { notice } from "../common/parts.js";
import { providerName } from "../common/providers.js";
import { amountLine } from "./amounts-due.js";

/** @param {UnappliedPayment} payment */
function whatHappened({ amount, currency, reason }) {
  const sum = money(amount, currency);
  switch (reason) {
    case "LATE":
      return t(`Your payment of ${sum} came too late for this order.`, `你支付的 ${sum} 到账时订单已失效。`);
    case "ALREADY_PAID":
      return t(`Your payment of ${sum} came after this order was paid.`, `此订单已支付过，你又支付了 ${sum}。`);
    case "WRONG_AMOUNT":
      return t(`Your payment of ${sum} did not match this order's total.`, `你支付的 ${sum} 与订单金额不符。`);
    case "VOIDED":
      return t(`You had paid ${sum} for this order.`, `你已为此订单支付 ${sum}。`);
    default:
      return t(`Your payment of ${sum} was not used for this order.`, `你支付的 ${sum} 未用于此订单。`);
  }
}

/**
 * @param {Whereabouts | undefined} refund
 * @param {string} [provider]
 */
function whereItIs(refund, provider = "") {
  const name = providerName(provider);
  switch (refund) {
    case "UNDER_WAY":
      return t(
        ` It is on its way back to you through ${name}. You need not do anything.`,
        `正在通过${name}原路退回，无需任何操作。`,
      );
    case "FAILED":
      return t(
        " Sending it back has failed. The shop has been told, and still owes it to you.",
        "退款未能成功，商家已收到通知，仍须退还这笔款项。",
      );
    case "BACK_THROUGH_PROVIDER":
      return t(
        ` It has gone back the way you paid, through ${name}. A bank can take some days to show it.`,
        `已通过${name}原路退回，银行入账可能需要几天。`,
      );
    case "BACK":
      return t(" The shop has refunded it.", "商家已退款。");
    case "DISPUTED":
      return t(" It is settled through your bank.", "该款项由你的银行处理。");
    default:
      return t(" The shop will refund it.", "商家将退还这笔款项。");
  }
}

/** @param {Order} order one whose own payment is being refunded */
function refundUnderWay({ owed, currency, refund, provider }) {
  const sum = money(owed ?? 0, currency);
  const whose = t(`The shop is refunding ${sum}.`, `商家将退还 ${sum}。`);
  return notice("warn", whose + (refund === "OWED" ? "" : whereItIs(refund, provider)));
}

/**
 * Tells the buyer of all money that goes back to them.
 *
 * @param {Order} order
 */
export const moneyBack = (order) => [
  Boolean(order.refunded) && amountLine(t("Refunded", "已退款"), order.refunded ?? 0, order),
  Boolean(order.owed) && !order.voided && refundUnderWay(order),
  (order.unappliedPayments ?? []).map((payment) =>
    notice(
      payment.outcome === "REFUNDED" ? "good" : "warn",
      whatHappened(payment) + whereItIs(payment.refund, payment.provider),
    ),
  ),
];
