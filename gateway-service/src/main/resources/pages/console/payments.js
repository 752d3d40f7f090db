import { tags } from "../common/dom.js";
import { money } from "../common/format.js";
import { t } from "../common/language.js";
import { badge, heading } from "../common/parts.js";
import { word } from "../common/words.js";
import { action } from "./action.js";
import { may, post } from "./api.js";
import { paged, text } from "./table.js";
import { when } from "./zones.js";

const { a, code, div, p } = tags;

export const paymentColumns = () => [
  [t("Reference", "支付流水号"), (payment) => text(code(payment.reference))],
  [t("Amount", "金额"), (payment) => money(payment.amount, payment.currency)],
  [
    t("Outcome", "结果"),
    (payment) => div({ class: "row" }, badge(payment.outcome), payment.reason && word(payment.reason)),
  ],
  [t("Order", "订单号"), (payment) => a({ href: `#/orders?orderId=${payment.orderId}` }, code(payment.orderId))],
  [t("Reported", "上报时间"), (payment) => when(payment.reportedAt)],
];

const refunded = (payment, onDone) =>
  action({
    role: "shop",
    name: t("Mark as refunded", "标记为已退款"),
    onDone,
    says: t(
      `This records that you have paid ${money(payment.amount, payment.currency)} back. It moves no money, and the order stays as it is.`,
      `将记录你已退还 ${money(payment.amount, payment.currency)}。此操作不会转账，订单状态也不变。`,
    ),
    submit: () => post(`/orders/${payment.orderId}/refunds`, { paymentReference: payment.reference }),
  });

export function PaymentsOwed() {
  const name = t("Payments owed", "待退款项");
  return [
    heading(name),
    p(
      { class: "hint" },
      t(
        "These came late, twice or with the wrong amount. Pay them back at your payment provider.",
        "这些款项超时、重复或金额不符，请通过支付渠道退还。",
      ),
    ),
    paged({
      path: "/payments?outcome=REFUND_DUE",
      name,
      none: t("Nothing is owed.", "没有待退款项。"),
      columns: (reload) => [...paymentColumns(), may("shop") && ["", (payment) => refunded(payment, reload)]],
    }),
  ];
}
