import { h, tags } from "../common/dom.js";
import { count, money } from "../common/format.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { notice } from "../common/parts.js";
import { action } from "./action.js";
import { admin, post, query } from "./api.js";
import { download } from "./download.js";
import { field, Form, reasonField } from "./form.js";
import { instantOf, when, zone } from "./zones.js";

/** @import { Problem } from "../common/http.js" */
/** @import { Payment } from "./refunds.js" */

/**
 * @typedef {object} Reconciliation
 * @property {"RUNNING" | "DONE"} status
 * @property {string} startedAt
 * @property {number} checked
 * @property {number} corrected
 * @property {number} waiting
 * @property {number} skipped
 * @property {string | null} error
 */

const { div, h2, p, section, span } = tags;

/** @param {Payment} payment */
export function disputeBadge({ dispute, currency }) {
  if (!dispute) return null;
  const sum = money(dispute.amount, currency);
  const [tone, words] = {
    OPEN: ["warn", t(`${sum} disputed`, `${sum} 争议处理中`)],
    LOST: ["bad", t(`${sum} lost in a dispute`, `争议败诉，损失 ${sum}`)],
    WON: ["good", t("Dispute won", "争议胜诉")],
  }[dispute.status];
  return span({ class: `badge ${tone}` }, words);
}

/** @param {{ saleId?: string }} props */
export function Statement({ saleId }) {
  /** @param {string | undefined} wall */
  const instant = (wall) => (wall ? (instantOf(wall, zone()) ?? wall) : null);
  /** @param {Record<string, string>} values */
  const submit = ({ from, to, type }) =>
    download(
      `/payments.${type}?${query({ saleId, from: instant(from), to: instant(to) })}`,
      `${saleId || "all"}-payments.${type}`,
    );
  return section(
    { class: "stack" },
    h2(t("Statement", "收支明细")),
    p(
      { class: "hint" },
      t(
        "A row for each payment, refund and dispute, to hold against your providers' books. Its times are in UTC.",
        "每笔收款、退款和争议各占一行，可与支付渠道的账单核对。文件中的时间为 UTC。",
      ),
    ),
    h(
      Form,
      { submit, action: t("Download", "下载") },
      div(
        { class: "fields" },
        field("from", t("Moved from", "发生时间从"), { type: "datetime-local" }),
        field("to", t("Moved before", "发生时间早于"), { type: "datetime-local" }),
        field("type", t("File", "文件格式"), {
          options: [
            ["xlsx", "Excel"],
            ["csv", "CSV"],
          ],
        }),
      ),
    ),
  );
}

/** @param {Reconciliation | null} last */
function outcomeOf(last) {
  if (!last) return p(t("The providers have not been asked about this sale yet.", "尚未向支付渠道核对本活动。"));
  const [checked, corrected, waiting, skipped] = [last.checked, last.corrected, last.waiting, last.skipped].map(count);
  return [
    notice(
      last.status === "DONE" && last.skipped === 0 ? "good" : "info",
      t(`Begun ${when(last.startedAt)}. `, `开始于 ${when(last.startedAt)}。`),
      t(`Checked: ${checked}. Corrected: ${corrected}. `, `已核对 ${checked} 笔，更正 ${corrected} 笔。`),
      last.status === "DONE"
        ? t("It is done.", "核对完成。")
        : t(`Still to ask about: ${waiting}.`, `还有 ${waiting} 笔待核对。`),
    ),
    last.skipped > 0 && notice("warn", t(`Not checked in full: ${skipped}.`, `有 ${skipped} 笔未能完整核对。`)),
    last.error && notice("warn", last.error),
  ];
}

/** @param {{ sale: { id: string } }} props */
export function Books({ sale }) {
  const path = `/sales/${sale.id}/reconciliations`;
  const last = useLoad(
    path,
    () =>
      /** @type {Promise<Reconciliation | null>} */ (
        admin(path).catch((/** @type {Problem} */ problem) =>
          problem.code === "NOT_FOUND" ? null : Promise.reject(problem),
        )
      ),
    () => 2000,
  );
  return [
    section(
      { class: "stack" },
      h2(t("Reconciliation", "渠道核对")),
      last.value !== undefined && outcomeOf(last.value),
      div(
        action({
          name: t("Reconcile", "开始核对"),
          says: t(
            "The providers are asked about each checkout and payment, and what is missing here is recorded. Money that turns out to be owed goes back.",
            "将向支付渠道逐笔核对，并补记遗漏的记录。核对出的应退款项会自动退回。",
          ),
          onDone: last.reload,
          fields: reasonField(false),
          submit: ({ reason }) => post(path, reason ? { reason } : {}),
        }),
      ),
    ),
    h(Statement, { saleId: sale.id }),
  ];
}
