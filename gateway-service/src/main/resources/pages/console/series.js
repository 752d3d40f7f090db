import { h } from "../common/dom.js";
import { count } from "../common/format.js";
import { t } from "../common/language.js";
import { word } from "../common/words.js";
import { Chart } from "./chart.js";

/** @import { Sale } from "./api.js" */

/**
 * @typedef {{ time: string, requests: number, joined: number, ordered: number, paid: number, refusals: Record<string, number> }} Point
 * @typedef {{ seconds: number, items: Point[] }} Series
 */

/** @param {number} seconds */
function perStep(seconds) {
  if (seconds === 1) return t("a second", "每秒");
  if (seconds < 120) return t(`in ${seconds} s`, `每 ${seconds} 秒`);
  return seconds < 7200
    ? t(`in ${seconds / 60} min`, `每 ${seconds / 60} 分钟`)
    : t(`in ${count(seconds / 3600)} h`, `每 ${count(seconds / 3600)} 小时`);
}

/** @param {Series} series */
export const isEmpty = ({ items }) =>
  items.every((point) => point.requests + point.joined + point.ordered + point.paid === 0);

/**
 * The stored series as two charts. A step of nothing on either side lets a drop of one second show as a peak.
 *
 * @param {Sale} sale
 * @param {Series} series
 */
export function seriesCharts(sale, { seconds: step, items }) {
  if (items.length === 0) return null;
  const first = Date.parse(items[0].time) / 1000;
  const padded = items.length < 60;
  const seconds = Array.from(
    { length: items.length + (padded ? 2 : 0) },
    (_, n) => first + (padded ? n - 1 : n) * step,
  );
  /** @type {(label: string, read: (point: Point) => number) => [string, number[]]} */
  const line = (label, read) => [label, padded ? [0, ...items.map(read), 0] : items.map(read)];
  const reasons = [...new Set(items.flatMap((point) => Object.keys(point.refusals)))].sort();
  const each = perStep(step);
  return [
    h(Chart, {
      title: t(`Requests ${each}`, `${each}请求`),
      seconds,
      summed: true,
      lines: [
        line(t("All", "全部"), (point) => point.requests),
        ...reasons.map((code) => line(word(code), (point) => point.refusals[code] ?? 0)),
      ],
    }),
    h(Chart, {
      title: t(`Orders and payments ${each}`, `${each}订单与支付`),
      seconds,
      summed: true,
      lines: [
        ...(sale.mode === "INSTANT" ? [] : [line(t("Joined", "加入"), (point) => point.joined)]),
        line(t("Orders", "订单"), (point) => point.ordered),
        line(word("PAID"), (point) => point.paid),
      ],
    }),
  ];
}
