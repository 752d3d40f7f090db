import { h, tags, useState } from "../common/dom.js";
import { money } from "../common/format.js";
import { newKey } from "../common/http.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { providerName } from "../common/providers.js";
import { action } from "./action.js";
import { asDecimal, minorUnits } from "./amounts.js";
import { admin, post } from "./api.js";
import { fault, field, reasonField } from "./form.js";
import { text } from "./table.js";
import { when } from "./zones.js";

/** @import { DrawForm } from "./action.js" */
/** @import { Column } from "./table.js" */

/**
 * @typedef {object} Payment
 * @property {string} reference
 * @property {string} orderId
 * @property {number} amount
 * @property {number} refunded
 * @property {string} currency
 * @property {string} outcome
 * @property {string | null} provider
 * @property {{ status: "OPEN" | "WON" | "LOST", amount: number } | null} dispute
 *
 * @typedef {object} Refund
 * @property {string} paymentReference
 * @property {string | null} reference
 * @property {string} orderId
 * @property {number} amount
 * @property {string} currency
 * @property {string | null} provider
 * @property {"ENGINE" | "PROVIDER" | "MANUAL"} source
 * @property {boolean} restock
 * @property {string} status
 * @property {string | null} error
 * @property {string} requestedAt
 */

const { a, aside, code, div, span } = tags;

/** @param {{ payment: Payment, left: number, form: DrawForm }} props */
function RefundForm({ payment, left, form }) {
  // One for the dialog, so that sending it again after a lost answer makes no second refund.
  const [reference] = useState(() => `console-${newKey()}`);
  const { currency } = payment;
  return form({
    fields: [
      field("amount", t(`Amount in ${currency}`, `退款金额（${currency}）`), {
        required: true,
        inputMode: "decimal",
        initial: asDecimal(left, currency),
      }),
      payment.outcome === "APPLIED" &&
        field("restock", t("Put the units on offer again", "商品重新上架"), {
          type: "checkbox",
          hint: t("Only if all goes back.", "仅限全额退款。"),
        }),
      reasonField(false),
    ],
    submit(values) {
      const amount = minorUnits(values, "amount", currency);
      if (amount === 0 || amount > left) {
        throw fault(
          "amount",
          t(
            `It must be above 0, and at most ${money(left, currency)}.`,
            `须大于 0，且不超过 ${money(left, currency)}。`,
          ),
        );
      }
      return post(`/orders/${payment.orderId}/refunds`, {
        paymentReference: payment.reference,
        amount,
        reference,
        restock: "restock" in values,
        reason: values.reason || null,
      });
    },
  });
}

/**
 * @param {Payment} payment
 * @param {Refund[]} refunds of its order
 * @param {() => void} onDone
 */
export function refundAction(payment, refunds, onDone) {
  const { dispute } = payment;
  const left = refunds
    .filter((refund) => refund.paymentReference === payment.reference && /PENDING|FAILED/.test(refund.status))
    .reduce(
      (rest, refund) => rest - refund.amount,
      payment.amount - payment.refunded - (dispute?.status === "LOST" ? dispute.amount : 0),
    );
  if (left <= 0 || dispute?.status === "OPEN") return null;
  return action({
    role: "shop",
    name: payment.provider ? t("Refund", "退款") : t("Record a refund", "记录退款"),
    says: payment.provider
      ? t(
          `This sends the money back through ${providerName(payment.provider)}, and cannot be undone.`,
          `将通过${providerName(payment.provider)}原路退款，不可撤销。`,
        )
      : t("This records what you have paid back yourself. It moves no money.", "仅记录你已自行退还的款项，不会转账。"),
    onDone,
    content: (form) => h(RefundForm, { payment, left, form }),
  });
}

/**
 * @param {Refund} refund one that has failed
 * @param {() => void} onDone
 */
function remedies({ orderId, paymentReference, reference, restock }, onDone) {
  /** @type {(name: string, says: string, how: { manual?: boolean, withdraw?: boolean }) => import("preact").ComponentChildren} */
  const remedy = (name, says, how) =>
    action({
      role: "shop",
      name,
      says,
      onDone,
      fields: reasonField(false),
      submit: ({ reason }) =>
        post(`/orders/${orderId}/refunds`, { paymentReference, reference, restock, ...how, reason: reason || null }),
    });
  return div(
    { class: "row" },
    remedy(
      t("Try again", "重试"),
      t("The provider is asked to make this refund anew.", "将再次请求支付渠道退款。"),
      {},
    ),
    remedy(
      t("Paid back by hand", "已手动退还"),
      t("This records that the buyer has the money. It moves none.", "仅记录买家已收到退款，不会转账。"),
      { manual: true },
    ),
    remedy(
      t("No longer owed", "不再退还"),
      t(
        "This withdraws the refund, as when another has taken its place. The buyer gets nothing under it.",
        "将撤销这笔退款（例如已另行退款），买家不会收到这笔款项。",
      ),
      { withdraw: true },
    ),
  );
}

/** @param {Refund} refund */
function wayOf({ provider, source }) {
  if (!provider) return t("The shop", "商家");
  const name = providerName(provider);
  return source === "PROVIDER" ? t(`${name}'s own pages`, `${name}商户后台`) : name;
}

/** @param {Refund} refund */
function stateOf({ status, error }) {
  const [tone, name] = {
    SUCCEEDED: ["good", t("Paid back", "已退回")],
    FAILED: ["bad", t("Failed", "退款失败")],
    CANCELLED: ["", t("No longer needed", "已无需退还")],
  }[status] ?? ["warn", t("Pending", "退款中")];
  return div({ class: "row" }, span({ class: `badge ${tone}` }, name), error && text(error));
}

/**
 * @param {() => void} reload
 * @returns {Column<Refund>[]}
 */
export const refundColumns = (reload) => [
  [
    t("Payment", "支付流水号"),
    (refund) => text(a({ href: `#/orders?orderId=${refund.orderId}` }, code(refund.paymentReference))),
  ],
  [t("Amount", "金额"), (refund) => money(refund.amount, refund.currency)],
  [t("Through", "渠道"), wayOf],
  [t("Status", "状态"), stateOf],
  [t("Asked for", "申请时间"), (refund) => when(refund.requestedAt)],
  ["", (refund) => refund.status === "FAILED" && remedies(refund, reload)],
];

/** @param {Refund} refund */
export const refundId = (refund) => `${refund.paymentReference}\n${refund.reference}`;

/** Shown while a buyer waits for money that will not come by itself. */
export function FailedRefundsWarning() {
  const failed = useLoad(
    "failed",
    () => admin("/refunds?status=FAILED&limit=1"),
    () => 30_000,
  );
  if (!failed.value?.items.length) return null;
  return aside(
    { class: "notice bad", "aria-label": t("Failed refunds", "退款失败") },
    a({ href: "#/payments" }, t("A refund has failed at its provider.", "有退款在支付渠道处理失败。")),
  );
}
