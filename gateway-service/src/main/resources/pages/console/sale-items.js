import { tags } from "../common/dom.js";
import { count, money } from "../common/format.js";
import { Problem } from "../common/http.js";
import { t } from "../common/language.js";
import { action } from "./action.js";
import { minorUnits } from "./amounts.js";
import { admin, may } from "./api.js";
import { changesIn } from "./edit.js";
import { fault, field, reasonField } from "./form.js";
import { itemFields, itemValues } from "./item-fields.js";
import { ratesText } from "./rate-fields.js";
import { itemTerms, saveSale } from "./sale-edit.js";
import { itemLabels } from "./sale-terms.js";
import { itemWarnings } from "./sale-warnings.js";
import { skuRule } from "./sku.js";
import { table, text } from "./table.js";

/** @import { ComponentChild } from "preact" */
/** @import { Item, Sale } from "./api.js" */

const { code, div } = tags;
const FIRST = "items[0].";

/** @type {(sale: Sale, item: Item, onDone: () => void) => ComponentChild} */
const edit = (sale, item, onDone) =>
  action({
    name: t("Edit item", "编辑商品"),
    onDone,
    says: t(`${item.name}. Its limit is fixed from the start on.`, `${item.name}。活动开始后不可修改限购数量。`),
    fields: [div({ class: "fields" }, itemFields(FIRST, item, sale.currency)), reasonField(false)],
    async submit(values, confirm) {
      const changes = changesIn(itemTerms(item), itemValues(FIRST, values, sale.currency, item.price));
      if (Object.keys(changes).length === 0) return;
      if ("listPrice" in changes) confirm(await itemWarnings({ ...item, ...changes }, sale.currency));
      await saveSale(sale, { items: [{ sku: item.sku, ...changes }] }, confirm, values.reason);
    },
  });

/** @type {(sale: Sale, item: Item, onDone: () => void) => ComponentChild} */
const remove = (sale, { sku }, onDone) =>
  action({
    name: t("Remove", "移除"),
    onDone,
    says: t(`${sku} leaves the sale, and its units go back to the product.`, `${sku} 将移出活动，库存退回商品。`),
    fields: reasonField(false),
    submit: ({ reason }, confirm) => saveSale(sale, { items: [{ sku, remove: true }] }, confirm, reason),
  });

/**
 * An addition never replaces an item. If that is why it was refused, the operator is told what is there.
 *
 * @param {unknown} problem
 * @param {Sale} sale
 * @param {string} sku
 */
async function whyNotAdded(problem, { id, currency }, sku) {
  if (!(problem instanceof Problem) || problem.passing) return problem;
  const there = /** @type {Sale} */ (await admin(`/sales/${id}`)).items.find((item) => item.sku === sku);
  if (!there) return problem;
  const [price, units] = [money(there.price, currency), count(there.stock)];
  return fault(
    `${FIRST}sku`,
    t(
      `The sale has ${sku} already, at ${price}, with a stock of ${units}. Nothing was changed.`,
      `活动中已有 ${sku}，价格 ${price}，库存 ${units} 件。未做任何更改。`,
    ),
  );
}

/** @type {(sale: Sale, onDone: () => void) => ComponentChild} */
const add = (sale, onDone) =>
  action({
    name: t("Add item", "添加一项"),
    onDone,
    fields: [
      div(
        { class: "fields" },
        field(`${FIRST}sku`, "SKU", skuRule()),
        field(`${FIRST}price`, t("Sale price", "秒杀价"), { required: true, inputMode: "decimal" }),
        field(`${FIRST}stock`, t("Units", "数量"), { type: "number", required: true, min: 0 }),
        itemFields(FIRST, {}, sale.currency),
      ),
      reasonField(false),
    ],
    async submit(values, confirm) {
      const item = {
        sku: values[`${FIRST}sku`],
        price: minorUnits(values, `${FIRST}price`, sale.currency),
        stock: Number(values[`${FIRST}stock`]),
        ...itemValues(FIRST, values, sale.currency),
      };
      confirm(await itemWarnings(item, sale.currency));
      await saveSale(sale, { items: [item] }, confirm, values.reason).catch(async (problem) => {
        throw await whyNotAdded(problem, sale, item.sku);
      });
    },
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
    sale.items.some((item) => item.rates) && [
      labels.rates,
      ({ rates }) => rates && text(ratesText(rates, sale.currency)),
    ],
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
