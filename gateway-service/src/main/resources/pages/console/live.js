import { h, tags, useRef } from "../common/dom.js";
import { count, money } from "../common/format.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { loaded } from "../common/parts.js";
import { word } from "../common/words.js";
import { admin, explain, may } from "./api.js";
import { Chart } from "./chart.js";
import { itemControls } from "./controls.js";
import { closedStock } from "./sales.js";
import { table, text } from "./table.js";

const { dd, div, dl, dt, p, progress } = tags;
const SAMPLES = 300;
const CHARTED_ITEMS = 14;

function charts(sale, samples) {
  const seconds = samples.map((sample) => sample.seconds);
  const level = (read) => samples.map(read);
  const rate = (read) =>
    samples.map((sample, n) =>
      n === 0 ? null : Math.max(0, Math.round((read(sample) - read(samples[n - 1])) / (seconds[n] - seconds[n - 1]))),
    );
  const chart = (title, ...lines) => h(Chart, { title, seconds, lines });
  const reasons = Object.keys(samples.at(-1).refusals).sort();
  const statuses = Object.entries(samples.at(-1).ordersByStatus).filter(([, orders]) => orders > 0);
  return div(
    { class: "charts" },
    chart(
      t("Requests a second", "每秒请求"),
      [t("All", "全部"), rate((one) => one.requests)],
      ...reasons.map((code) => [word(code), rate((one) => one.refusals[code] ?? 0)]),
    ),
    sale.state !== "CLOSED" &&
      chart(
        t("Stock left", "剩余库存"),
        ...sale.items.slice(0, CHARTED_ITEMS).map((item, n) => [item.name, level((one) => one.left[n])]),
      ),
    chart(
      t("Orders and payments", "订单与支付"),
      [t("Orders", "订单"), level((one) => one.orders)],
      [word("PAID"), level((one) => one.paid)],
    ),
    chart(t("Backlog", "积压"), [t("Accepted, not yet decided", "已受理、待确认"), level((one) => one.backlog)]),
    sale.mode !== "INSTANT" && chart(t("Line length", "排队人数"), [word("WAITING"), level((one) => one.lineLength)]),
    statuses.length > 0 &&
      table(
        t("Orders by status", "订单状态分布"),
        statuses,
        [
          [t("Status", "状态"), ([status]) => word(status)],
          [t("Orders", "订单"), ([, orders]) => count(orders)],
        ],
        ([status]) => status,
      ),
    reasons.length > 0 &&
      table(
        t("Refusals", "拒绝"),
        reasons,
        [
          [t("Refused because", "拒绝原因"), word],
          [t("Requests", "请求数"), (code) => count(samples.at(-1).refusals[code])],
        ],
        (code) => code,
      ),
  );
}

function figures(sale, stats) {
  const figure = (name, value) => div({ class: "card" }, dt({ class: "hint" }, name), dd(value));
  return dl(
    { class: "figures" },
    figure(t("Requests", "请求"), count(stats.requests)),
    sale.mode !== "INSTANT" && figure(t("In line", "排队中"), count(stats.lineLength)),
    figure(word("ACCEPTED"), count(stats.accepted)),
    figure(t("Orders", "订单"), count(stats.orders)),
    figure(word("PAID"), count(stats.paid)),
    figure(t("Net revenue", "净收入"), money(stats.net, stats.currency)),
    figure(t("Payments owed", "待退款项"), count(stats.refundsDue)),
  );
}

export function Live({ sale, onChange }) {
  const history = useRef([]);
  const state = useLoad(
    sale.id,
    async () => {
      const [stats, { items }] = await Promise.all([admin(`/sales/${sale.id}/stats`), admin(`/sales/${sale.id}`)]);
      history.current = [
        ...history.current.slice(1 - SAMPLES),
        { ...stats, seconds: Date.now() / 1000, left: items.map((item) => item.remaining) },
      ];
      return history.current;
    },
    () => 2000,
  );
  return [
    loaded(state, explain, (samples) => [
      figures(sale, samples.at(-1)),
      charts(sale, samples),
      p(
        { class: "hint" },
        t(
          "The charts show up to ten minutes, from when this view was opened.",
          "图表自打开本页起记录，最多显示十分钟。",
        ),
      ),
    ]),
    table(t("Items", "商品"), sale.items, [
      [t("Item", "商品"), (item) => text(item.name)],
      [t("Sale price", "秒杀价"), (item) => money(item.price, sale.currency)],
      [
        t("Left", "剩余"),
        (item) =>
          sale.state === "CLOSED"
            ? closedStock(item.stock)
            : div(
                { class: "row" },
                progress({ value: item.remaining, max: item.stock || 1, "aria-hidden": true }),
                `${count(item.remaining)} / ${count(item.stock)}`,
              ),
      ],
      may("operator") &&
        sale.state !== "CLOSED" && ["", (item) => div({ class: "row" }, itemControls(sale, item, onChange))],
    ]),
  ];
}
