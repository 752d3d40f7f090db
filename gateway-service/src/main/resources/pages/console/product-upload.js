import { h, tags, useRef, useState } from "../common/dom.js";
import { count } from "../common/format.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { busy } from "../common/parts.js";
import { action } from "./action.js";
import { currencies } from "./amounts.js";
import { explain, query } from "./api.js";
import { listPriceOf, productDifferences } from "./change-sentences.js";
import { isWorkbook, putFile, useFile } from "./file-choice.js";
import { rowsLeftOut, useReadingFields } from "./file-reading.js";
import { reasonField } from "./form.js";

/** @import { DrawForm } from "./action.js" */
/** @import { ProductValues } from "./change-sentences.js" */
/** @import { Reading } from "./file-reading.js" */
/** @import { Loading } from "../common/load.js" */

/**
 * @typedef {{ line: number, text: string, reason: keyof ReturnType<typeof reasons> }} Skipped
 * @typedef {{ created: number, updated: number, unchanged: number, skippedCount?: number, skipped?: Skipped[] }} Counts
 * @typedef {{ sku: string, before: ProductValues | null, after: ProductValues, stock: number | null }} ProductChange
 *
 * @typedef {object} Details
 * @property {string | null} charset
 * @property {string[]} columns
 * @property {Record<string, number>} mapping
 * @property {string[]} ignoredColumns
 * @property {number} withoutStock
 * @property {ProductChange[]} changes
 *
 * @typedef {Counts & Details} Preview
 */

const { code, details, div, li, p, section, strong, summary, ul } = tags;

/** @type {(file: File, options: Reading) => Promise<any>} */
const put = (file, { charset, ...parameters }) => putFile(`/products?${query(parameters)}`, file, charset);

/** @param {Counts} counts */
export const countsOf = ({ created, updated, unchanged, skippedCount }) =>
  t(
    `New: ${count(created)}. Changed: ${count(updated)}. Unchanged: ${count(unchanged)}.`,
    `新增 ${count(created)} 个，修改 ${count(updated)} 个，不变 ${count(unchanged)} 个。`,
  ) + (skippedCount ? t(` Rows left out: ${count(skippedCount)}.`, `跳过 ${count(skippedCount)} 行。`) : "");

const reasons = () => ({
  NO_SKU: t("has no SKU.", "没有 SKU。"),
  NO_PRICE: t("has no price of its own.", "没有自己的价格。"),
  INVALID_SKU: t("is too long for a SKU, or has a sign that none may have.", "作为 SKU 过长，或含有不允许的字符。"),
  REPEATED_SKU: t("is the SKU of several rows.", "在多行中重复出现。"),
  NO_NAME: t("is new, and has no name.", "是新商品，但没有名称。"),
  INVALID_NAME: t("has a name of more than 200 characters.", "名称超过 200 个字符。"),
  INVALID_PRICE: t(
    "has a price with too many decimals, or one that is no amount.",
    "价格的小数位过多，或不是有效金额。",
  ),
  INVALID_STOCK: t("has a stock that is no whole number of units.", "库存不是有效的整数。"),
});

const columnLabels = () => ({
  sku: t("SKU column", "SKU 所在列"),
  name: t("Name column", "名称所在列"),
  listPrice: t("Price column", "原价所在列"),
  stock: t("Stock column", "库存所在列"),
  currency: t("Currency column", "币种所在列"),
});

/** @param {ProductChange} change */
const describe = ({ before, after, stock }) =>
  before
    ? productDifferences({ before, after })
    : t(
        `New: “${after.name}”, ${listPriceOf(after)}, stock ${count(stock ?? 0)}.`,
        `新增：“${after.name}”，${listPriceOf(after)}，库存 ${count(stock ?? 0)}。`,
      );

/**
 * What the file would do now, and its preview did not show, since someone has changed a product meanwhile.
 *
 * @type {(now: Preview, seen: Preview) => string[]}
 */
function unseenIn(now, seen) {
  const shown = new Set(seen.changes.map((change) => JSON.stringify(change)));
  const unseen = now.changes.filter((change) => !shown.has(JSON.stringify(change)));
  if (unseen.length === 0 && countsOf(now) === countsOf(seen)) return [];
  return [
    t("Someone has changed products since the preview. ", "预览之后有人修改了商品。") + countsOf(now),
    ...unseen.map((change) => `${change.sku}${t(": ", "：")}${describe(change)}`),
  ];
}

/** @param {Preview} preview */
function previewOf({ charset, columns, mapping, ignoredColumns, withoutStock, changes, ...counts }) {
  const { skipped = [], skippedCount = 0 } = counts;
  const used = Object.values(mapping)
    .sort((one, other) => one - other)
    .map((number) => columns[number - 1] ?? number)
    .join(", ");
  return section(
    { class: "preview stack", "aria-label": t("Preview", "预览") },
    p(strong(countsOf(counts))),
    p(
      { class: "hint" },
      charset ? t(`Read as ${charset}.`, `按 ${charset} 读取。`) : t("An Excel workbook.", "Excel 工作簿。"),
      t(` Columns that are read: ${used}.`, `使用的列：${used}。`),
      changes.length < counts.created + counts.updated &&
        t(` The first ${changes.length} are shown.`, `仅显示前 ${changes.length} 个。`),
    ),
    ignoredColumns.length > 0 &&
      details({ class: "hint" }, summary(t("Columns that are left out", "未使用的列")), ignoredColumns.join(", ")),
    withoutStock > 0 &&
      p(
        t(
          `New products whose stock the file does not tell: ${count(withoutStock)}. No later upload changes it.`,
          `有 ${count(withoutStock)} 个新商品在文件中没有库存。之后再上传也不会改变库存。`,
        ),
      ),
    ul(
      { tabIndex: 0 },
      changes.map((change) => li(code(change.sku), " ", describe(change))),
    ),
    rowsLeftOut(
      skipped.map((row) => ({ ...row, why: reasons()[row.reason] })),
      skipped.length < skippedCount ? t("The first rows left out", "最先跳过的行") : undefined,
    ),
  );
}

/** @param {{ reading: Reading, onChange: (reading: Reading) => void, dryRun: Loading<Preview>, workbook: boolean }} props */
function ReadingFields({ reading, onChange, dryRun, workbook }) {
  const { charset, choice, column, input } = useReadingFields(reading, onChange, dryRun);
  // Most files need only their currency. The rest is unfolded by a question, and stays so.
  const asked = useRef(false);
  asked.current ||= (dryRun.problem?.option ?? "currency") !== "currency";
  return [
    choice("currency", t("Currency", "币种"), currencies()),
    details(
      { open: asked.current },
      summary(t("Columns and formats", "列与格式")),
      div(
        { class: "reading" },
        !workbook && charset(),
        choice("decimal", t("Decimals", "小数写法"), [
          ["point", "1,299.50"],
          ["comma", "1.299,50"],
        ]),
        choice("priceUnit", t("Prices are in", "价格单位"), [
          ["major", t("Whole units: 19.99", "主单位：19.99")],
          ["minor", t("Cents: 1999", "分：1999")],
        ]),
        Object.entries(columnLabels()).map(([name, label]) => column(`${name}Column`, label)),
        input("stock", t("Default stock", "缺省库存"), { type: "number", min: 0 }),
      ),
    ),
  ];
}

/** @param {{ form: DrawForm }} props */
function UploadForm({ form }) {
  const [reading, setReading] = useState(/** @type {Reading} */ ({}));
  const { file, serial, fileField } = useFile(() => setReading({}));
  /** @type {Loading<Preview>} */
  const dryRun = useLoad(file ? `${serial} ${query(reading)}` : null, () =>
    put(/** @type {File} */ (file), { ...reading, dryRun: "true" }),
  );
  const { value: preview, problem } = dryRun;

  /** @type {import("./form.js").Submit} */
  async function submit({ reason }, confirm) {
    if (!file || !preview) return null;
    const now = await put(file, { ...reading, dryRun: "true" });
    confirm(unseenIn(now, preview));
    return put(file, { ...reading, reason });
  }
  return form({
    submit,
    disabled: !preview || preview.created + preview.updated + preview.unchanged === 0,
    fields: [
      fileField(
        t(
          "An export from Shopify or WooCommerce, or any table with a header. Up to 10,000 products.",
          "Shopify 或 WooCommerce 的导出文件，或任何带标题行的表格，最多 10,000 个商品。",
        ),
        problem && !problem.option && explain(problem),
      ),
      file &&
        div(
          { class: "stack", key: serial },
          h(ReadingFields, { reading, onChange: setReading, dryRun, workbook: isWorkbook(file) }),
          preview ? previewOf(preview) : !problem && busy(t("Reading the file…", "正在读取文件…")),
          reasonField(false),
        ),
    ],
  });
}

/** @param {(counts: Counts) => void} onDone */
export const uploadProducts = (onDone) =>
  action({
    name: t("Upload products", "上传商品"),
    onDone,
    says: t(
      "You see how the file is read before anything changes. A product that exists keeps its stock.",
      "上传前会先显示文件的读取结果。已有商品的库存不会改变。",
    ),
    content: (form) => h(UploadForm, { form }),
  });
