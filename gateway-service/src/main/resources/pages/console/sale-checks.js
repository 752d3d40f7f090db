import { tags } from "../common/dom.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { badge, loaded, notice } from "../common/parts.js";
import { admin, explain } from "./api.js";
import { table, text, useVersion } from "./table.js";

/** @import { Sale } from "./api.js" */

/**
 * @typedef {{ name: string, status: string, subjects: string[], detail: string }} Check
 * @typedef {{ ready: boolean, checks: Check[] }} Checks
 */

/** @returns {Record<string, string>} */
const names = () => ({
  LOADED: t("Redis has the sale as it is now", "活动已加载到 Redis"),
  WARMED_UP: t("The services are warmed up", "各服务已完成预热"),
  CLOCKS: t("The clocks agree", "各节点时钟一致"),
  TOPICS_REPLICATED: t("Kafka keeps each record more than once", "Kafka 主题有多个副本"),
  WEBHOOKS_ANSWERING: t("The webhooks answer", "Webhook 响应正常"),
  PRICES: t("No price is below a tenth of its list price", "没有低于原价十分之一的价格"),
  PAYABLE: t("Each item can be paid for", "每件商品的金额都能通过支付渠道支付"),
  AUDIENCE: t("There are buyers who may buy", "买家名单不为空"),
  BEACON: t("drand's relay answers", "drand 中继响应正常"),
  START: t("The start lies ahead", "开始时间尚未到"),
});

/** @param {Check} check */
const nameOf = (check) => names()[check.name] ?? check.name;

/**
 * @param {Sale} sale an edit checks it again
 * @param {number} [round]
 * @returns {import("../common/load.js").Loading<Checks>}
 */
const useChecks = (sale, round) =>
  useLoad(
    JSON.stringify([sale.id, sale.startsAt, sale.audience, sale.items.map((item) => item.price), round]),
    () => admin(`/sales/${sale.id}/checks`),
    () => 30_000,
  );

/** @param {{ sale: Sale }} props */
export function SaleChecks({ sale }) {
  const [round, again] = useVersion();
  return loaded(useChecks(sale, round), explain, (/** @type {Checks} */ { ready, checks }) => [
    ready
      ? notice("good", t("The sale is ready to start.", "活动已准备就绪。"))
      : notice("warn", t("Not every check has passed. That stops nothing.", "部分检查未通过，但不会阻止活动开始。")),
    table(t("Checks", "开售检查"), checks, [
      [t("Check", "检查项"), (check) => text(nameOf(check))],
      [t("Result", "结果"), (check) => (check.status === "UNKNOWN" ? t("Not known", "未知") : badge(check.status))],
      [t("Look at", "涉及"), (check) => text(check.subjects.join(", "))],
    ]),
    tags.div(tags.button({ onClick: again }, t("Check again", "重新检查"))),
  ]);
}

/**
 * For the other tabs of a sale that has not started.
 *
 * @param {{ sale: Sale }} props
 */
export function CheckSummary({ sale }) {
  const open = (useChecks(sale).value?.checks ?? []).filter((check) => check.status !== "PASSED").length;
  return open === 0
    ? null
    : tags.aside(
        { class: "notice warn", "aria-label": t("Before the start", "开售之前") },
        tags.a(
          { href: `#/sales/${sale.id}/checks` },
          t(`Checks before the start that have not passed: ${open}`, `有 ${open} 项开售检查未通过`),
        ),
      );
}
