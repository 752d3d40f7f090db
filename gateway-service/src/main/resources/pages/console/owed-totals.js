import { tags } from "../common/dom.js";
import { count, money } from "../common/format.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { admin, query } from "./api.js";

/** @typedef {{ currency: string, test: boolean, payments: number, owed: number }} Total */

const { dd, div, dl, dt } = tags;

/** @param {{ saleId?: string }} props */
export function OwedTotals({ saleId }) {
  const path = `/payments/totals?${query({ outcome: "REFUND_DUE", saleId })}`;
  const totals = useLoad(
    path,
    async () => /** @type {Total[]} */ ((await admin(path)).items),
    () => 5000,
  );
  if (!totals.value?.length) return null;
  /** @param {Total} total */
  const label = ({ test, payments }) =>
    test
      ? t(`Test payments, with no real money: ${count(payments)}`, `测试付款 ${count(payments)} 笔（无需真实退款）`)
      : t(`Payments: ${count(payments)}`, `共 ${count(payments)} 笔`);
  return dl(
    { class: "figures" },
    totals.value.map((total) =>
      div({ class: "card" }, dt({ class: "hint" }, label(total)), dd(money(total.owed, total.currency))),
    ),
  );
}
