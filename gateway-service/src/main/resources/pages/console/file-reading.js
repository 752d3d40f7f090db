import { tags, useRef } from "../common/dom.js";
import { t } from "../common/language.js";
import { field } from "./form.js";

/** @import { Problem } from "../common/http.js" */

/** @typedef {Record<string, string>} Reading the options that the operator chose; the rest is taken from the file */

const { code, div, h3, li, ul } = tags;

const charsets = () =>
  Object.entries({
    "UTF-8": "Unicode",
    "UTF-16LE": "Unicode",
    GB18030: t("Simplified Chinese", "简体中文"),
    Big5: t("Traditional Chinese", "繁体中文"),
    "windows-31j": t("Japanese", "日文"),
    "x-windows-949": t("Korean", "韩文"),
    "windows-1252": t("Western European", "西欧"),
    "windows-1250": t("Central European", "中欧"),
    "windows-1251": t("Cyrillic", "西里尔文"),
    "windows-1254": t("Turkish", "土耳其文"),
    "windows-1256": t("Arabic", "阿拉伯文"),
  }).map(([charset, script]) => [charset, `${script} (${charset})`]);

/**
 * The API's doubt and what settles it. Its English ends with advice on parameters, which a field stands for here.
 *
 * @param {Problem} problem
 */
function question({ option, detail, line }) {
  /** @type {Record<string, [string, string]>} */
  const questions = {
    charset: ["Choose the encoding that the file was saved in.", "无法按当前编码读取。请选择保存文件时使用的编码。"],
    column: ["Choose the column with the ids.", "无法确定哪一列是 ID。请选择 ID 所在的列。"],
    header: ["Choose what the first row is.", "无法确定这一行是标题还是买家。请选择首行的内容。"],
    currency: ["Choose the currency.", "文件没有注明价格的币种。请选择币种。"],
    decimal: [
      "Choose how the file writes decimals.",
      "数字中的分隔符可能是小数点，也可能是千位分隔符。请选择小数的写法。",
    ],
    priceUnit: ["Choose the unit of the prices.", "无法确定价格的单位。请选择价格的单位。"],
    stock: [
      "Choose the stock's column, or give the units here.",
      "文件没有给出新商品的库存。请选择库存所在的列，或在此填写库存。",
    ],
  };
  const [english, chinese] = questions[option] ?? ["Choose the column.", "没有找到可用的列。请选择对应的列。"];
  const doubt = detail?.replace(/\. (Name the file's|Say \?).*/s, ".");
  return t(`${doubt} ${english}`, (line ? `第 ${line} 行：` : "") + chinese);
}

/**
 * The fields that say how a file is read. A refusal stands beside the one that would mend it.
 *
 * @param {Reading} reading
 * @param {(reading: Reading) => void} onChange
 * @param {{ value?: { columns: string[] }, problem?: Problem }} dryRun
 */
export function useReadingFields(reading, onChange, { value, problem }) {
  // The choices stay while the next preview is on its way, and when it is refused.
  const columns = useRef(/** @type {string[]} */ ([]));
  columns.current = value?.columns ?? problem?.columns ?? columns.current;

  /** @type {(option: string, label: string, more: object) => import("preact").VNode} */
  const input = (option, label, more) =>
    field(option, label, {
      ...more,
      error: problem?.option === option && question(problem),
      /** @param {{ target: HTMLInputElement }} event */
      onInput: ({ target }) => onChange({ ...reading, [option]: target.value }),
    });

  /** @type {(option: string, label: string, choices: (string | string[])[]) => import("preact").VNode} */
  const choice = (option, label, choices) =>
    input(option, label, { options: [["", t("Automatic", "自动")], ...choices] });
  return {
    input,
    choice,
    charset: () => choice("charset", t("Encoding", "编码"), charsets()),
    /** @type {(option: string, label: string) => import("preact").VNode} */
    column: (option, label) =>
      choice(
        option,
        label,
        columns.current.map((cell, n) => [String(n + 1), `${n + 1}: ${cell}`]),
      ),
  };
}

/**
 * @param {{ line: number, text: string, why?: string }[]} rows
 * @param {string} [heading]
 */
export const rowsLeftOut = (rows, heading = t("Rows left out", "已跳过的行")) =>
  rows.length > 0 &&
  div(
    h3(heading),
    ul(
      { class: "hint", tabIndex: 0 },
      rows.map(({ line, text, why }) => li(t(`Line ${line}: `, `第 ${line} 行：`), code(text), why && ` ${why}`)),
    ),
  );
