import { h, tags } from "../common/dom.js";
import { count } from "../common/format.js";
import { t } from "../common/language.js";
import { rowsLeftOut, useReadingFields } from "./file-reading.js";

/** @import { Problem } from "../common/http.js" */
/** @import { Reading } from "./file-reading.js" */

/**
 * @typedef {object} Preview the answer to a dry run
 * @property {number} size
 * @property {string | number} column
 * @property {string | null} charset
 * @property {string[]} sample
 * @property {boolean} header
 * @property {string[]} columns
 * @property {{ line: number, text: string }[]} skipped
 * @property {number} redeemers who are on the list by a code, and not in the file
 *
 * @typedef {object} ReadingProps
 * @property {Reading} reading
 * @property {(reading: Reading) => void} onChange
 * @property {Preview} [preview]
 * @property {Problem} [problem]
 * @property {boolean} workbook
 */

const { code, div, h3, li, p, section, ul } = tags;

/** @param {ReadingProps} props */
function ReadingFields({ reading, onChange, preview, problem, workbook }) {
  const { charset, choice, column } = useReadingFields(reading, onChange, { value: preview, problem });
  return div(
    { class: "reading" },
    !workbook && charset(),
    column("column", t("Column", "ID 所在列")),
    choice("header", t("First row", "首行"), [
      ["true", t("Is a header", "是标题")],
      ["false", t("Is a buyer", "是买家")],
    ]),
  );
}

/**
 * The choice of charset, column and header.
 *
 * @param {ReadingProps} props
 */
export const readingFields = (props) => h(ReadingFields, props);

/**
 * @param {Preview} preview
 * @param {Reading} reading
 */
export function previewOf({ size, column, charset, sample, header, skipped }, reading) {
  /** @type {(option: string, text: string) => string} */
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
    rowsLeftOut(skipped),
  );
}
