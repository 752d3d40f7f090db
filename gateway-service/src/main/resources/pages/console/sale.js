import { addressOf } from "../common/address.js";
import { h, tags } from "../common/dom.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { badge, heading, loaded } from "../common/parts.js";
import { admin, explain, may } from "./api.js";
import { Audit } from "./audit.js";
import { Books } from "./books.js";
import { BuyerStory } from "./buyer-story.js";
import { changeColumns } from "./changes.js";
import { saleControls } from "./controls.js";
import { Corrections } from "./corrections.js";
import { Draw } from "./draw.js";
import { Live } from "./live.js";
import { Losses } from "./losses.js";
import { Report } from "./report.js";
import { CheckSummary, SaleChecks } from "./sale-checks.js";
import { SaleItems } from "./sale-items.js";
import { paged } from "./table.js";
import { Terms } from "./terms.js";
import { Tickets } from "./tickets.js";
import { when } from "./zones.js";

const { a, div, nav, p } = tags;

const Timeline = ({ sale }) =>
  paged({
    path: `/sales/${sale.id}/timeline`,
    name: t("Timeline", "时间线"),
    columns: () => changeColumns(),
    againMs: () => 5000,
  });

const tabs = () => ({
  live: [t("Live", "实时"), Live],
  report: [t("Report", "报告"), Report],
  terms: [t("Terms", "活动设置"), Terms],
  items: [t("Items", "商品设置"), SaleItems],
  draw: [t("Draw", "抽签"), Draw],
  checks: [t("Checks", "开售检查"), SaleChecks],
  corrections: [t("Void and extend", "作废与延期"), Corrections],
  audit: [t("Audit", "对账"), Audit],
  books: [t("Books", "账目"), Books],
  tickets: [t("Tickets", "排队记录"), Tickets],
  buyer: [t("Find a buyer", "查询买家"), BuyerStory],
  timeline: [t("Timeline", "时间线"), Timeline],
});

export function Sale({ id, tab, parameters }) {
  const state = useLoad(
    id,
    () => admin(`/sales/${id}`),
    () => 2000,
  );
  const current = Object.hasOwn(tabs(), tab) ? tab : "live";
  const link = ([name, [text]]) =>
    a({ href: `#/sales/${id}/${name}`, "aria-current": name === current ? "page" : undefined }, text);
  return loaded(state, explain, (sale) => [
    div(
      { class: "row spread" },
      div({ class: "row" }, heading(sale.title), badge(sale.state), badge(sale.mode), sale.test && badge("TEST")),
      div(
        { class: "row" },
        may("operator") && a({ class: "button", href: `#/new-sale/${id}` }, t("Copy", "复制")),
        saleControls(sale, state.reload),
      ),
    ),
    p(
      { class: "hint" },
      when(sale.startsAt),
      sale.endsAt && ` – ${when(sale.endsAt)}`,
      " · ",
      a({ href: addressOf(`/?sale=${id}`) }, t("See it as a buyer", "查看买家页面")),
      sale.campaignId && [" · ", a({ href: `#/campaigns/${sale.campaignId}` }, t("Its campaign", "所属系列活动"))],
    ),
    sale.test &&
      sale.state !== "CLOSED" &&
      may("operator") &&
      p({ class: "hint" }, t("A test sale can be removed once it is closed.", "测试活动关闭后即可删除。")),
    h(Losses, { saleId: id }),
    sale.state === "SCHEDULED" && current !== "checks" && h(CheckSummary, { sale }),
    nav(
      { "aria-label": t("This sale", "本活动") },
      Object.entries(tabs())
        .filter(
          ([name]) => (name !== "tickets" || sale.mode !== "INSTANT") && (name !== "draw" || sale.mode === "RAFFLE"),
        )
        .map(link),
      a({ href: `#/orders?saleId=${id}` }, t("Its orders", "活动订单")),
    ),
    h(tabs()[current][1], { sale, parameters, onChange: state.reload }),
  ]);
}
