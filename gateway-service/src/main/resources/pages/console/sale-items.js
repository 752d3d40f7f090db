import { tags } from "../common/dom.js";
import { count, money } from "../common/format.js";
import { t } from "../common/language.js";
import { action } from "./action.js";
import { minorUnits } from "./amounts.js";
import { admin, may } from "./api.js";
import { field, nameRule, reasonField } from "./form.js";
import { itemFields, itemValues } from "./item-fields.js";
import { itemLabels } from "./sale-terms.js";
import { table, text } from "./table.js";

/** @import { ComponentChild } from "preact" */
/** @import { Item, Sale } from "./api.js" */

const { code, div } = tags;
const FIRST = "items[0].";

/** @type {(sale: Sale, item: object, reason: string) => Promise<unknown>} */
const save = (sale, item, reason) =>
  admin(`/sales/${sale.id}`, { method: "PATCH", body: { items: [item], reason: reason || null } });

/**
 * Only what differs from the values at opening is sent, so a save undoes nobody else's change.
 *
 * @type {(sale: Sale, item: Item, onDone: () => void) => ComponentChild}
 */
const edit = (sale, item, onDone) =>
  action({
    name: t("Edit item", "编辑商品"),
    onDone,
    says: t(`${item.name}. Its limit is fixed from the start on.`, `${item.name}。活动开始后不可修改限购数量。`),
    fields: [div({ class: "fields" }, itemFields(FIRST, item, sale.currency)), reasonField(false)],
    submit(values) {
      /** @type {Record<string, unknown>} */
      const before = { ...item, listPrice: item.ownListPrice };
      const changed = Object.entries(itemValues(FIRST, values, sale.currency)).filter(
        ([name, value]) => value !== before[name],
      );
      return changed.length > 0 && save(sale, { sku: item.sku, ...Object.fromEntries(changed) }, values.reason);
    },
  });

/** @type {(sale: Sale, item: Item, onDone: () => void) => ComponentChild} */
const remove = (sale, { sku }, onDone) =>
  action({
    name: t("Remove", "移除"),
    onDone,
    says: t(`${sku} leaves the sale, and its units go back to the product.`, `${sku} 将移出活动，库存退回商品。`),
    fields: reasonField(false),
    submit: ({ reason }) => save(sale, { sku, remove: true }, reason),
  });

/** @type {(sale: Sale, onDone: () => void) => ComponentChild} */
const add = (sale, onDone) =>
  action({
    name: t("Add item", "添加一项"),
    onDone,
    fields: [
      div(
        { class: "fields" },
        field(`${FIRST}sku`, "SKU", nameRule()),
        field(`${FIRST}price`, t("Sale price", "秒杀价"), { required: true, inputMode: "decimal" }),
        field(`${FIRST}stock`, t("Units", "数量"), { type: "number", required: true, min: 0 }),
        itemFields(FIRST, {}, sale.currency),
      ),
      reasonField(false),
    ],
    submit: (values) =>
      save(
        sale,
        {
          sku: values[`${FIRST}sku`],
          price: minorUnits(values, `${FIRST}price`, sale.currency),
          stock: Number(values[`${FIRST}stock`]),
          ...itemValues(FIRST, values, sale.currency),
        },
        values.reason,
      ),
  });

/** @param {{ sale: Sale, onChange: () => void }} props */
export function SaleItems({ sale, onChange }) {
  const labels = itemLabels();
  const scheduled = sale.state !== "CLOSED" && Date.parse(sale.startsAt) > Date.now();
  /** @type {(import("./table.js").Column<Item> | false)[]} */
  const columns = [
    ["SKU", (item) => code(item.sku)],
    [labels.label, (item) => text(item.label)],
    [t("List price", "原价"), (item) => money(item.listPrice, sale.currency)],
    [labels.limitPerBuyer, (item) => (item.limitPerBuyer === null ? "–" : count(item.limitPerBuyer))],
    [labels.description, (item) => text(item.description)],
    [labels.imageUrl, (item) => text(item.imageUrl)],
    may("operator") &&
      sale.state !== "CLOSED" && [
        "",
        (item) =>
          div(
            { class: "row" },
            edit(sale, item, onChange),
            scheduled && sale.items.length > 1 && remove(sale, item, onChange),
          ),
      ],
  ];
  return [table(t("Items", "商品设置"), sale.items, columns), scheduled && div(add(sale, onChange))];
}
