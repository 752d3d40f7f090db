import { tags, useState } from "../common/dom.js";
import { count, money } from "../common/format.js";
import { t } from "../common/language.js";
import { heading, notice } from "../common/parts.js";
import { thisBrowser } from "../common/storage.js";
import { action } from "./action.js";
import { changeStock } from "./adjustment.js";
import { currencies, minorUnits } from "./amounts.js";
import { may, post, query } from "./api.js";
import { field } from "./form.js";
import { deleteProduct, editProduct, productFields } from "./product-edit.js";
import { countsOf, uploadProducts } from "./product-upload.js";
import { productPath, skuRule } from "./sku.js";
import { paged, text, useVersion } from "./table.js";

const { a, code, div } = tags;

export const usualCurrency = () => thisBrowser.get("currency") ?? t("USD", "CNY");

export function Products() {
  const [version, changed] = useVersion();
  const [currency, setCurrency] = useState(usualCurrency);
  const [uploaded, setUploaded] = useState(null);
  const name = t("Products", "商品");

  function onChange({ target }) {
    thisBrowser.set("currency", target.value);
    setCurrency(target.value);
  }
  const create = action({
    name: t("Add product", "添加商品"),
    primary: true,
    onDone: changed,
    says: t("Each size is a product of its own.", "每个尺码是一个独立的商品。"),
    fields: [
      field("sku", "SKU", skuRule()),
      productFields(currency),
      field("stock", t("Stock", "库存"), { type: "number", required: true, min: 0 }),
    ],
    submit: (values) =>
      post("/products", {
        ...values,
        listPrice: minorUnits(values, "listPrice", values.currency),
        stock: Number(values.stock),
      }),
  });
  const adjust = (product, onDone) =>
    changeStock({
      path: productPath(product.sku),
      onDone,
      says: t(
        `This changes the units of ${product.sku} that are in no sale.`,
        `将调整 ${product.sku} 未分配给活动的库存。`,
      ),
    });
  const controls = (product, onDone) =>
    div(
      { class: "row" },
      adjust(product, onDone),
      editProduct(product, product.currency ?? currency, onDone),
      deleteProduct(product, onDone),
    );
  const upload = uploadProducts((counts) => {
    setUploaded(counts);
    changed();
  });
  return [
    div({ class: "row spread" }, heading(name), div({ class: "row" }, upload, create)),
    uploaded && notice("good", t("The file is uploaded. ", "文件已上传。") + countsOf(uploaded)),
    div(
      { class: "fields" },
      field("currency", t("Show prices in", "价格显示币种"), {
        options: currencies(),
        initial: currency,
        onChange,
        hint: t("For products with no currency of their own.", "仅用于未设置币种的商品。"),
      }),
    ),
    paged({
      path: "/products",
      name,
      version,
      none: t("There are no products yet.", "还没有商品。"),
      columns: (reload) => [
        ["SKU", (product) => code(product.sku)],
        [t("Name", "名称"), (product) => text(product.name)],
        [t("List price", "原价"), (product) => money(product.listPrice, product.currency ?? currency)],
        [t("Stock", "库存"), (product) => count(product.stock)],
        [t("In no sale", "未分配"), (product) => count(product.available)],
        [
          t("Timeline", "时间线"),
          ({ sku }) => a({ href: `#/changes?${query({ kind: "product", subject: sku })}` }, t("Show", "查看")),
        ],
        may("operator") && ["", (product) => controls(product, reload)],
      ],
    }),
  ];
}
