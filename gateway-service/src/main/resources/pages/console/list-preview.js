import { h, tags, useRef } from "../common/dom.js";
import { count } from "../common/format.js";
import { t } from "../common/language.js";
import { explain } from "./api.js";
import { field } from "./form.js";

/** @import { Problem } from "../common/http.js" */

/**
 * @typedef {{ charset?: string, column?: string, header?: string }} Reading what the operator chose; the rest is assumed
 *
 * @typedef {object} Preview the answer to a dry run
 * @property {number} size
 * @property {string | number} column
 * @property {string | null} charset
 * @property {string[]} sample
 * @property {boolean} header
 * @property {string[]} columns
 * @property {{ line: number, text: string }[]} skipped
 *
 * @typedef {object} ReadingProps
 * @property {Reading} reading
 * @property {(reading: Reading) => void} onChange
 * @property {Preview} [preview]
 * @property {Problem} [problem]
 * @property {boolean} workbook
 */

const { code, div, h3, li, p, section, ul } = tags;

export const charsets = () =>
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
 * The API's refusal ends with advice on headers and parameters, which the form gives in its own words.
 *
 * @param {Problem} problem
 * @param {keyof Reading} option
 */
function refusalOf(problem, option) {
  const detail = problem.detail?.replace(/\. (Name the file's charset|Choose the ids' column|Say \?header).*/s, ".");
  const advice = {
    charset: t(" Choose the encoding that the file was saved in.", "请选择保存文件时使用的编码。"),
    column: t(" Choose the column with the ids.", "请选择 ID 所在的列。"),
    header: t(" Choose what the first row is.", "请选择首行是标题还是买家。"),
  };
  return explain({ ...problem, detail }) + advice[option];
}

/** @param {ReadingProps} props */
function ReadingFields({ reading, onChange, preview, problem, workbook }) {
  // The choices stay while the next preview is on its way, and when it is refused.
  const columns = useRef(/** @type {string[]} */ ([]));
  columns.current = preview?.columns ?? problem?.columns ?? columns.current;

  /** @type {(option: keyof Reading, label: string, choices: string[][]) => import("preact").VNode} */
  const choice = (option, label, choices) =>
    field(option, label, {
      options: [["", t("Automatic", "自动")], ...choices],
      error: problem?.option === option && refusalOf(problem, option),
      /** @param {{ target: HTMLSelectElement }} event */
      onChange: ({ target }) => onChange({ ...reading, [option]: target.value }),
    });
  return div(
    { class: "reading" },
    !workbook && choice("charset", t("Encoding", "编码"), charsets()),
    choice(
      "column",
      t("Column", "ID 所在列"),
      columns.current.map((cell, n) => [String(n + 1), `${n + 1}: ${cell}`]),
    ),
    choice("header", t("First row", "首行"), [
      ["true", t("Is a header", "是标题")],
      ["false", t("Is a buyer", "是买家")],
    ]),
  );
}

/**
 * The choice of charset, column and header. A refusal that one of them would mend stands beside it.
 *
 * @param {ReadingProps} props
 */
export const readingFields = (props) => h(ReadingFields, props);

/**
 * @param {Preview} preview
 * @param {Reading} reading
 */
export function previewOf({ size, column, charset, sample, header, skipped }, reading) {
  /** @type {(option: keyof Reading, text: string) => string} */
  const fact = (option, text) => (reading[option] ? text : t(`${text} (assumed)`, `${text}（自动判断）`));
  const named = typeof column === "number" ? column : `“${column}”`;
  const facts = [
    charset ? fact("charset", t(`Read as ${charset}`, `按 ${charset} 读取`)) : t("An Excel workbook", "Excel 工作簿"),
    fact("column", t(`ids in column ${named}`, `ID 取自列 ${named}`)),
    fact("header", header ? t("with a header", "有标题行") : t("no header", "无标题行")),
  ];
  return section(
    { class: "preview stack", "aria-label": t("Preview", "预览") },
    div(
      { role: "status" },
      h3(t(`Buyers in this file: ${count(size)}`, `文件中共有 ${count(size)} 位买家`)),
      p({ class: "hint" }, facts.join(t(", ", "，"))),
    ),
    ul(
      { class: "sample", "aria-label": t("The first ids", "开头的 ID") },
      sample.map((id) => li(code(id))),
      size > sample.length && li("…"),
    ),
    skipped.length > 0 &&
      div(
        h3(t("Rows left out", "已跳过的行")),
        ul(
          { class: "hint" },
          skipped.map(({ line, text }) => li(t(`Line ${line}: `, `第 ${line} 行：`), code(text))),
        ),
      ),
  );
}
