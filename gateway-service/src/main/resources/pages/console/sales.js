import { tags } from "../common/dom.js";
import { count } from "../common/format.js";
import { t } from "../common/language.js";
import { badge, heading } from "../common/parts.js";
import { word } from "../common/words.js";
import { may } from "./api.js";
import { paged, text } from "./table.js";
import { when } from "./zones.js";

const { a, code, div } = tags;

export const total = (items, name) => items.reduce((sum, item) => sum + item[name], 0);

/** Closing gives the unsold units back, so a closed sale has none left whether or not it sold out. */
export const closedStock = (stock) =>
  t(`${count(stock)} offered, unsold returned`, `共 ${count(stock)} 件，未售出的已退回`);

export function Sales() {
  const name = t("Sales", "活动");
  return [
    div(
      { class: "row spread" },
      heading(name),
      may("operator") && a({ class: "button primary", href: "#/new-sale" }, t("New sale", "新建活动")),
    ),
    paged({
      path: "/sales",
      name,
      againMs: () => 5000,
      none: t("There are no sales yet. A sale draws its stock from products.", "还没有活动。活动的库存来自商品。"),
      columns: () => [
        [
          t("Title and id", "标题和 ID"),
          (sale) => text([a({ class: "title", href: `#/sales/${sale.id}`, title: sale.title }, sale.title), code(sale.id)]),
        ],
        [t("State", "状态"), (sale) => div({ class: "row" }, badge(sale.state), sale.test && badge("TEST"))],
        [t("Mode", "方式"), (sale) => word(sale.mode)],
        [t("Start", "开始时间"), (sale) => when(sale.startsAt)],
        [
          t("Left", "剩余"),
          (sale) =>
            sale.state === "CLOSED"
              ? closedStock(total(sale.items, "stock"))
              : `${count(total(sale.items, "remaining"))} / ${count(total(sale.items, "stock"))}`,
        ],
      ],
    }),
  ];
}
