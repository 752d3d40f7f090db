import { t } from "../common/language.js";
import { action } from "./action.js";
import { asDecimal, currencies, minorUnits } from "./amounts.js";
import { admin, query } from "./api.js";
import { changesIn, inWords, saveEdit } from "./edit.js";
import { field, reasonField } from "./form.js";
import { shownValue } from "./sale-terms.js";
import { productPath } from "./sku.js";

/** @typedef {import("./change-sentences.js").ProductValues & { sku: string }} Product */

/** @returns {Record<string, string>} */
const labels = () => ({ name: t("Name", "名称"), listPrice: t("List price", "原价"), currency: t("Currency", "币种") });

/**
 * @param {string} currency
 * @param {Product} [product] unless it is new
 */
export const productFields = (currency, product) => [
  field("name", labels().name, { required: true, maxLength: 200, initial: product?.name }),
  field("listPrice", labels().listPrice, {
    required: true,
    inputMode: "decimal",
    initial: product && asDecimal(product.listPrice, currency),
  }),
  field("currency", labels().currency, {
    options: product && !product.currency ? [["", t("Each sale's own", "随所在活动")], ...currencies()] : currencies(),
    initial: product ? (product.currency ?? "") : currency,
    hint: t("A sale in another currency shows no list price.", "其他币种的活动不会显示原价。"),
  }),
];

/**
 * @param {Product} product
 * @param {string} currency that its list price is shown in
 * @param {() => void} onDone
 */
export const editProduct = (product, currency, onDone) =>
  action({
    name: t("Edit", "编辑"),
    onDone,
    says: t(`Open sales of ${product.sku} show this within seconds.`, `${product.sku} 所在的活动将在几秒内更新。`),
    fields: [productFields(currency, product), reasonField(false)],
    submit(values, confirm) {
      const price = {
        listPrice: minorUnits(values, "listPrice", values.currency || currency),
        currency: values.currency || null,
      };
      // An amount means something else in another currency, so the two change together.
      const repriced = Object.keys(changesIn(product, price)).length > 0;
      const changes = { ...changesIn(product, { name: values.name }), ...(repriced && price) };
      const describe = inWords(
        (conflict) => labels()[conflict.field],
        (name, side) => shownValue(name, side[name], side.currency ?? currency),
      );
      return saveEdit({ path: productPath(product.sku), seen: product, describe }, changes, confirm, {
        reason: values.reason,
      });
    },
  });

/** @type {(product: Product, onDone: () => void) => unknown} */
export const deleteProduct = ({ sku }, onDone) =>
  action({
    name: t("Delete", "删除"),
    onDone,
    says: t(`${sku} is deleted, unless a sale ever had it.`, `将删除 ${sku}。参加过活动的商品无法删除。`),
    fields: reasonField(false),
    submit: ({ reason }) => admin(`${productPath(sku)}?${query({ reason })}`, { method: "DELETE" }),
  });
