import { h, tags } from "../common/dom.js";
import { count, money } from "../common/format.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { empty, loaded } from "../common/parts.js";
import { word } from "../common/words.js";
import { admin, explain, query } from "./api.js";
import { isEmpty, seriesCharts } from "./series.js";
import { Suspects } from "./suspects.js";
import { table, text } from "./table.js";
import { when } from "./zones.js";

/** @import { Sale } from "./api.js" */
/** @import { Point, Series } from "./series.js" */
/** @import { Group } from "./suspects.js" */

/**
 * @typedef {"joined" | "admitted" | "ordered" | "paid" | "unpaid" | "expired" | "cancelled" | "voided" | "refunded" | "rejected"} Step
 * @typedef {{ sku: string, stock: number, wanted: number, wantedAsAlternative: number, paid: number, revenue: number, soldOutAt: string | null }} Item
 *
 * @typedef {object} Figures
 * @property {string} createdAt
 * @property {Record<Step, number> & { refusals: Record<string, number> }} funnel
 * @property {Item[]} items
 * @property {{ currency: string, revenue: number, net: number, owed: number }} money
 * @property {number} seriesSeconds
 * @property {Point[]} series
 * @property {Group[]} suspects
 * @property {boolean} moreSuspects
 */

const { button, dd, div, dl, dt, h2, p, progress, section } = tags;
const OPENING_SECONDS = 300;

/** @type {(title: string, ...content: import("preact").ComponentChildren[]) => import("preact").VNode} */
const part = (title, ...content) => section({ class: "stack" }, h2(title), ...content);

/** @type {(value: number, most: number) => import("preact").VNode} */
const bar = (value, most) =>
  div({ class: "row" }, progress({ value, max: Math.max(1, most), "aria-hidden": true }), count(value));

/** @type {(sale: Sale, funnel: Figures["funnel"]) => import("preact").VNode} */
function funnelTables(sale, funnel) {
  const hasLine = sale.mode !== "INSTANT";
  /** @type {[name: string, value: number, always: boolean][]} */
  const steps = [
    [t("Joined", "加入"), funnel.joined, hasLine],
    [sale.mode === "RAFFLE" ? t("Won", "中签") : t("Had their turn", "轮到下单"), funnel.admitted, hasLine],
    [t("Orders", "订单"), funnel.ordered, true],
    [word("PAID"), funnel.paid, true],
    [word("AWAITING_PAYMENT"), funnel.unpaid, false],
    [word("EXPIRED"), funnel.expired, true],
    [word("CANCELLED"), funnel.cancelled, true],
    [word("VOIDED"), funnel.voided, false],
    [word("REFUNDED"), funnel.refunded, false],
    [word("REJECTED"), funnel.rejected, false],
  ];
  const refusals = Object.entries(funnel.refusals).sort(([, one], [, other]) => other - one);
  return div(
    { class: "charts" },
    table(
      t("The funnel", "转化漏斗"),
      steps.filter(([, value, always]) => always || value > 0),
      [
        [t("Step", "阶段"), ([name]) => name],
        [t("Number", "数量"), ([, value]) => bar(value, Math.max(funnel.joined, funnel.ordered))],
      ],
      ([name]) => name,
    ),
    refusals.length > 0 &&
      table(
        t("Refusals", "拒绝"),
        refusals,
        [
          [t("Refused because", "拒绝原因"), ([code]) => word(code)],
          [t("Requests", "请求数"), ([, times]) => count(times)],
        ],
        ([code]) => code,
      ),
  );
}

/** @type {(sale: Sale, soldOutAt: string) => string} */
function soldOut({ startsAt }, soldOutAt) {
  const seconds = Math.round((Date.parse(soldOutAt) - Date.parse(startsAt)) / 1000);
  const [minutes, rest] = [Math.floor(seconds / 60), seconds % 60];
  if (seconds < 0 || minutes >= 60) return when(soldOutAt);
  return minutes > 0
    ? t(`After ${minutes} min ${rest} s`, `开售后 ${minutes} 分 ${rest} 秒`)
    : t(`After ${rest} s`, `开售后 ${rest} 秒`);
}

/** @type {(sale: Sale, items: Item[]) => import("preact").VNode} */
function demand(sale, items) {
  const hasLine = sale.mode !== "INSTANT";
  const most = Math.max(...items.flatMap((item) => [item.stock, item.wanted]));
  const names = new Map(sale.items.map(({ sku, name, label }) => [sku, label ?? name]));
  return table(t("Demand and stock", "需求与库存"), items, [
    [t("Item", "商品"), ({ sku }) => text(names.get(sku) === sku ? sku : [names.get(sku), " ", tags.code(sku)])],
    [t("Stock", "库存"), ({ stock }) => bar(stock, most)],
    hasLine && [t("Wanted", "需求"), ({ wanted }) => bar(wanted, most)],
    items.some((item) => item.wantedAsAlternative > 0) && [
      t("As an alternative", "作为备选"),
      (item) => count(item.wantedAsAlternative),
    ],
    [word("PAID"), ({ paid }) => count(paid)],
    [t("Revenue", "销售额"), ({ revenue }) => money(revenue, sale.currency)],
    [word("SOLD_OUT"), ({ soldOutAt }) => (soldOutAt ? soldOut(sale, soldOutAt) : "–")],
  ]);
}

/** @param {Figures["money"]} sums */
function moneyFigures({ currency, revenue, net, owed }) {
  /** @type {(name: string, amount: number) => import("preact").VNode} */
  const figure = (name, amount) => div({ class: "card" }, dt({ class: "hint" }, name), dd(money(amount, currency)));
  return dl(
    { class: "figures" },
    figure(t("Paid orders, without shipping", "已支付订单（不含运费）"), revenue),
    figure(t("Net revenue", "净收入"), net),
    figure(t("Owed back", "应退款"), owed),
  );
}

/**
 * A sale of days has steps that are longer than its rush, so that gets charts of its own.
 *
 * @param {Sale} sale
 * @returns {Promise<Figures & { opening: Series | null }>}
 */
async function load({ id, startsAt }) {
  /** @type {Figures} */
  const report = await admin(`/sales/${id}/report`);
  const opening =
    report.seriesSeconds > 2
      ? await admin(`/sales/${id}/series?${query({ from: startsAt, seconds: OPENING_SECONDS })}`)
      : null;
  return { ...report, opening: opening && !isEmpty(opening) ? opening : null };
}

/** @param {{ sale: Sale }} props */
export function Report({ sale }) {
  const state = useLoad(sale.id, () => load(sale));
  return loaded(state, explain, (/** @type {Awaited<ReturnType<typeof load>>} */ report) =>
    div(
      { class: "stack report" },
      div(
        { class: "row spread" },
        p({ class: "hint" }, t(`As of ${when(report.createdAt)}`, `截至 ${when(report.createdAt)}`)),
        div(
          { class: "row" },
          button({ onClick: state.reload }, t("Refresh", "刷新")),
          button({ onClick: () => print() }, t("Print", "打印")),
        ),
      ),
      part(t("The money", "款项"), moneyFigures(report.money)),
      part(t("The funnel", "转化漏斗"), funnelTables(sale, report.funnel)),
      part(t("Demand and stock", "需求与库存"), demand(sale, report.items)),
      part(
        t("Over time", "时间走势"),
        report.series.length > 0
          ? div({ class: "charts" }, seriesCharts(sale, { seconds: report.seriesSeconds, items: report.series }))
          : empty(t("Nothing has happened yet.", "暂无数据。")),
      ),
      report.opening &&
        part(t("The first five minutes", "开售后五分钟"), div({ class: "charts" }, seriesCharts(sale, report.opening))),
      part(
        t("Suspects", "可疑买家"),
        h(Suspects, { sale, groups: report.suspects, incomplete: report.moreSuspects, onChange: state.reload }),
      ),
    ),
  );
}
