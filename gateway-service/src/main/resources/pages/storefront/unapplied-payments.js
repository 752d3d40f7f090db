/** @import { Order, UnappliedPayment } from "./types" */
import { money } from "../common/format.js";
import { t } from "../common/language.js";
import { notice } from "../common/parts.js";
import { providerName } from "../common/providers.js";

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
 * @param {Pick<UnappliedPayment, "outcome" | "provider">} payment
 * @param {Order} order
 */
function whereItIs({ outcome, provider }, { refundFailed }) {
  const back = outcome === "REFUNDED";
  if (refundFailed && !back)
    return t(
      " Sending it back has failed. The shop has been told, and still owes it to you.",
      "退款未能成功，商家已收到通知，仍须退还这笔款项。",
    );
  if (!provider)
    return back
      ? t(" The shop has refunded it.", "商家已退款。")
      : t(" The shop will refund it.", "商家将退还这笔款项。");
  const name = providerName(provider);
  return back
    ? t(
        ` It has gone back the way you paid, through ${name}. A bank can take some days to show it.`,
        `已通过${name}原路退回，银行入账可能需要几天。`,
      )
    : t(
        ` It is on its way back to you through ${name}. You need not do anything.`,
        `正在通过${name}原路退回，无需任何操作。`,
      );
}

/** @param {Order} order one whose own payment is being refunded */
function refundUnderWay(order) {
  const sum = money(order.owed ?? 0, order.currency);
  const whose = t(`The shop is refunding ${sum}.`, `商家将退还 ${sum}。`);
  return notice("warn", whose + (order.refundFailed ? whereItIs({ outcome: "REFUND_DUE" }, order) : ""));
}

/**
 * Tells the buyer of all money that goes back to them.
 *
 * @param {Order} order
 */
export const unappliedPayments = (order) => [
  Boolean(order.owed) && !order.voided && refundUnderWay(order),
  (order.unappliedPayments ?? []).map((payment) =>
    notice(payment.outcome === "REFUNDED" ? "good" : "warn", whatHappened(payment) + whereItIs(payment, order)),
  ),
];
