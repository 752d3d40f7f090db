import { h, tags } from "../common/dom.js";
import { money } from "../common/format.js";
import { t } from "../common/language.js";
import { badge, heading } from "../common/parts.js";
import { providerName } from "../common/providers.js";
import { word } from "../common/words.js";
import { action } from "./action.js";
import { may, post, query } from "./api.js";
import { visibleId } from "./buyer-id.js";
import { disputeBadge, Statement } from "./books.js";
import { reasonField } from "./form.js";
import { OpenRefunds } from "./open-refunds.js";
import { OwedTotals } from "./owed-totals.js";
import { paged, text } from "./table.js";
import { when } from "./zones.js";

const { a, code, div, p } = tags;

const partlyBack = ({ outcome, refunded, currency }) =>
  outcome !== "REFUNDED" &&
  refunded > 0 &&
  tags.span(t(`${money(refunded, currency)} refunded`, `已退 ${money(refunded, currency)}`));

const stillOwed = ({ owed, currency }) =>
  owed > 0 && tags.strong(t(`${money(owed, currency)} owed`, `待退 ${money(owed, currency)}`));

export const paymentColumns = () => [
  [t("Reference", "支付流水号"), (payment) => text([payment.provider && `${providerName(payment.provider)} `, code(payment.reference)])],
  [t("Amount", "金额"), (payment) => money(payment.amount, payment.currency)],
  [
    t("Outcome", "结果"),
    (payment) =>
      div(
        { class: "row" },
        badge(payment.outcome),
        payment.reason && word(payment.reason),
        partlyBack(payment),
        stillOwed(payment),
        disputeBadge(payment),
      ),
  ],
  [t("Order", "订单号"), (payment) => a({ href: `#/orders?orderId=${payment.orderId}` }, code(payment.orderId))],
  [t("Reported", "上报时间"), (payment) => when(payment.reportedAt)],
];

const orderColumns = () => [
  [
    t("Buyer", "买家"),
    ({ buyerId }) => buyerId && text(a({ href: `#/buyers?${query({ buyerId })}` }, visibleId(buyerId))),
  ],
  [
    t("Sale", "活动"),
    ({ saleId, test }) => div({ class: "row" }, a({ href: `#/sales/${saleId}` }, code(saleId)), test && badge("TEST")),
  ],
  [
    t("Order's total", "订单金额"),
    ({ orderTotal, orderCurrency }) => orderCurrency && money(orderTotal, orderCurrency),
  ],
];

const refunded = (payment, onDone) =>
  action({
    role: "shop",
    name: t("Mark as refunded", "标记为已退款"),
    onDone,
    says: t(
      `This records that you have paid ${money(payment.owed, payment.currency)} back. It moves no money, and the order stays as it is.`,
      `将记录你已退还 ${money(payment.owed, payment.currency)}。此操作不会转账，订单状态也不变。`,
    ),
    fields: reasonField(false),
    submit: ({ reason }) =>
      post(`/orders/${payment.orderId}/refunds`, { paymentReference: payment.reference, reason: reason || null }),
  });

export function PaymentsOwed({ parameters: { saleId } }) {
  const name = t("Payments owed", "待退款项");
  return [
    heading(name),
    p(
      { class: "hint" },
      t(
        "These came late, twice, with the wrong amount or for a voided order, or have a refund that is not done. What the engine took goes back by itself. Pay back what you reported yourself.",
        "这些款项超时、重复、金额不符、订单已作废或退款未完成，经本系统收取的会自动退回，自行上报的请自行退还。",
      ),
    ),
    saleId &&
      p(t(`Only those of ${saleId}. `, `仅显示活动 ${saleId}。`), a({ href: "#/payments" }, t("Show all", "显示全部"))),
    h(OwedTotals, { saleId }),
    h(OpenRefunds, { status: "FAILED", saleId }),
    paged({
      path: `/payments?${query({ outcome: "REFUND_DUE", saleId })}`,
      name,
      none: t("Nothing is owed.", "没有待退款项。"),
      columns: (reload) => [
        ...paymentColumns().toSpliced(2, 0, ...orderColumns()),
        may("shop") && ["", (payment) => !payment.provider && refunded(payment, reload)],
      ],
    }),
    h(OpenRefunds, { status: "PENDING", saleId }),
    h(Statement, { saleId }),
  ];
}
