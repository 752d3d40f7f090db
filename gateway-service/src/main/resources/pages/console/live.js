import { h, tags, useRef } from "../common/dom.js";
import { count, money } from "../common/format.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { loaded } from "../common/parts.js";
import { thisTab } from "../common/storage.js";
import { word } from "../common/words.js";
import { admin, explain, may } from "./api.js";
import { Chart } from "./chart.js";
import { itemControls } from "./controls.js";
import { closedStock } from "./sales.js";
import { isEmpty, seriesCharts } from "./series.js";
import { table, text } from "./table.js";

const { dd, div, dl, dt, p, progress } = tags;
const WINDOW_SECONDS = 600;
const CHARTED_ITEMS = 14;

function charts(sale, { stats, series, samples }) {
  const seconds = samples.map((sample) => sample.seconds);
  const level = (read) => samples.map(read);
  const chart = (title, ...lines) => h(Chart, { title, seconds, lines });
  const reasons = Object.keys(stats.refusals).sort();
  const statuses = Object.entries(stats.ordersByStatus).filter(([, orders]) => orders > 0);
  const running = sale.state !== "CLOSED";
  return div(
    { class: "charts" },
    seriesCharts(sale, series),
    running &&
      chart(
        t("Stock left", "剩余库存"),
        ...sale.items.slice(0, CHARTED_ITEMS).map((item, n) => [item.name, level((one) => one.left[n])]),
      ),
    running &&
      chart(t("Backlog", "积压"), [t("Accepted, not yet decided", "已受理、待确认"), level((one) => one.backlog)]),
    running &&
      sale.mode !== "INSTANT" &&
      chart(t("Line length", "排队人数"), [word("WAITING"), level((one) => one.lineLength)]),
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
          [t("Requests", "请求数"), (code) => count(stats.refusals[code])],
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
    sale.mode !== "INSTANT" && figure(t("Joined", "已加入"), count(stats.joined)),
    sale.mode !== "INSTANT" && figure(t("In line", "排队中"), count(stats.lineLength)),
    figure(word("ACCEPTED"), count(stats.accepted)),
    figure(t("Orders", "订单"), count(stats.orders)),
    figure(word("PAID"), count(stats.paid)),
    figure(t("Net revenue", "净收入"), money(stats.net, stats.currency)),
    figure(t("Payments owed", "待退款项"), count(stats.refundsDue)),
  );
}

export function Live({ sale, onChange }) {
  const whole = useRef(null);
  const state = useLoad(
    sale.id,
    async () => {
      const path = `/sales/${sale.id}`;
      const [stats, { items }, latest] = await Promise.all([
        admin(`${path}/stats`),
        admin(path),
        admin(`${path}/series?seconds=${WINDOW_SECONDS}`),
      ]);
      whole.current = isEmpty(latest) ? (whole.current ?? (await admin(`${path}/series`))) : null;
      // Only this tab has the levels, which nothing stores.
      const name = `live.${sale.id}.${sale.createdAt}`;
      const now = Date.now() / 1000;
      const samples = [
        ...(thisTab.get(name) ?? []).filter(({ seconds }) => seconds > now - WINDOW_SECONDS && seconds < now),
        {
          seconds: now,
          backlog: stats.backlog,
          lineLength: stats.lineLength,
          left: items.slice(0, CHARTED_ITEMS).map((item) => item.remaining),
        },
      ];
      thisTab.set(name, samples);
      return { stats, samples, series: whole.current?.items.length > 0 ? whole.current : latest };
    },
    () => 2000,
  );
  return [
    loaded(state, explain, (live) => [
      figures(sale, live.stats),
      charts(sale, live),
      p(
        { class: "hint" },
        t(
          "The charts show the last ten minutes. If nothing has happened in those, the first two show the whole sale.",
          "图表显示最近十分钟。如果这段时间没有动静，前两张图显示整场活动。",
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
