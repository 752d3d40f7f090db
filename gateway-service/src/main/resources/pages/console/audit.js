import { tags } from "../common/dom.js";
import { count } from "../common/format.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { badge, loaded, notice } from "../common/parts.js";
import { action } from "./action.js";
import { admin, explain, post } from "./api.js";
import { reasonField } from "./form.js";
import { table, text, useVersion } from "./table.js";
import { when } from "./zones.js";

const { button, code, div, p } = tags;

function verdict({ settled, consistent, waitingFor, differences, truncated }) {
  if (consistent)
    return notice("good", t("Every unit and every payment is accounted for.", "所有库存与款项均已对平。"));
  if (!settled)
    return notice(
      "info",
      t(
        "Events are still under way. Pause the sale, or run it again later. ",
        "仍有事件在处理中，请暂停活动或稍后再试。",
      ),
      waitingFor.join(" "),
    );
  const found = `${count(differences.length)}${truncated ? "+" : ""}`;
  return notice("bad", t(`Differences found: ${found}.`, `发现 ${found} 处差异。`));
}

export function Audit({ sale }) {
  const [version, again] = useVersion();
  const audit = useLoad(version, async () => ({
    ...(await admin(`/sales/${sale.id}/audit`, { limitMs: 900_000 })),
    at: Date.now(),
  }));
  const units = (heading, name) => [heading, (item) => count(item[name])];
  return loaded(audit, explain, (result) => [
    verdict(result),
    result.refundsDue > 0 &&
      notice(
        "warn",
        tags.a(
          { href: `#/payments?saleId=${sale.id}` },
          t(`Payments with money still owed: ${count(result.refundsDue)}`, `有 ${count(result.refundsDue)} 笔款项尚未退回`),
        ),
      ),
    p({ class: "hint" }, t(`As of ${when(result.at)}.`, `截至 ${when(result.at)}。`)),
    table(t("Units", "库存"), result.items, [
      ["SKU", (item) => code(item.sku)],
      units(t("Stock", "库存"), "stock"),
      units(t("Available", "可售"), "available"),
      units(t("Held", "占用"), "held"),
      units(t("Sold", "已售"), "sold"),
      units(t("Returned", "已退回"), "returned"),
    ]),
    result.differences.length > 0 &&
      table(
        t("Differences", "差异"),
        result.differences,
        [
          [t("Kind", "类型"), (one) => badge(one.kind)],
          [t("Where", "位置"), (one) => code(one.orderId ?? one.sku)],
          [t("Detail", "详情"), (one) => text(one.detail)],
        ],
        () => undefined,
      ),
    div(
      { class: "row" },
      button({ onClick: again }, t("Run it again", "重新对账")),
      result.differences.some(({ kind }) => kind !== "REFUND_FAILED") &&
        sale.state !== "CLOSED" &&
        action({
          name: t("Rebuild Redis", "重建 Redis"),
          onDone: again,
          says: t(
            "Selling stops for a moment while the sale is loaded again from MySQL.",
            "从 MySQL 重新加载活动期间，销售会短暂中断。",
          ),
          fields: reasonField(false),
          submit: ({ reason }) => post(`/sales/${sale.id}/rebuild`, reason ? { reason } : {}),
        }),
    ),
  ]);
}
