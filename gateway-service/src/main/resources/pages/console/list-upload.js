import { h, tags, useState } from "../common/dom.js";
import { count } from "../common/format.js";
import { Problem } from "../common/http.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { busy } from "../common/parts.js";
import { action } from "./action.js";
import { admin, explain, query } from "./api.js";
import { isWorkbook, putFile, useFile } from "./file-choice.js";
import { fault, field, nameRule, reasonField } from "./form.js";
import { previewOf, readingFields } from "./list-preview.js";

/** @import { DrawForm } from "./action.js" */
/** @import { Submit } from "./form.js" */
/** @import { Reading } from "./file-reading.js" */
/** @import { Preview } from "./list-preview.js" */

const { div } = tags;

/**
 * @param {string} name
 * @param {File} file
 * @param {Reading} options
 */
const put = (name, file, { charset, ...parameters }) => putFile(`/lists/${name}?${query(parameters)}`, file, charset);

/**
 * What the operator must confirm. The list is asked for at the last moment, since somebody may just have made it.
 *
 * @param {string} name
 * @param {number} size of the file
 * @param {() => Promise<Preview>} dryRun for this list
 * @param {boolean} removeRedeemers
 */
async function warningsFor(name, size, dryRun, removeRedeemers) {
  const old = await admin(`/lists/${name}`).catch((problem) =>
    problem.code === "NOT_FOUND" ? null : Promise.reject(problem),
  );
  const redeemers = old ? (await dryRun()).redeemers : 0;
  const afterwards = count(size + (removeRedeemers ? 0 : redeemers));
  const blocked = name === "blocked";
  return [
    old &&
      t(
        `The list "${name}" exists, and is replaced whole. Buyers now: ${count(old.size)}. Afterwards: ${afterwards}.`,
        `名单“${name}”已存在，将被整体替换。现有 ${count(old.size)} 人，替换后为 ${afterwards} 人。`,
      ),
    redeemers > 0 &&
      (removeRedeemers
        ? t(
            `Buyers who are not in this file but redeemed a code, and come off: ${count(redeemers)}. A code with uses left lets them in again.`,
            `有 ${count(redeemers)} 位凭邀请码加入的买家不在文件中，将被移出。仍有剩余次数的邀请码可让他们重新加入。`,
          )
        : t(
            `Buyers who are not in this file but redeemed a code, and stay: ${count(redeemers)}.`,
            `有 ${count(redeemers)} 位凭邀请码加入的买家不在文件中，将继续保留。`,
          )),
    blocked && t("Everyone in this file is blocked from every sale.", "文件中的所有买家都将无法参加任何活动。"),
    old &&
      (blocked
        ? t("Whoever is blocked now and is not in it can buy again.", "已被封禁但不在文件中的买家将恢复购买资格。")
        : t(
            "Whoever comes off it can no longer buy in the sales that are limited to it.",
            "被移出的买家将无法参加仅限此名单的活动。",
          )),
    size === 0 && t("This file has no buyers.", "文件中没有买家。"),
  ].filter((warning) => typeof warning === "string");
}

/** @param {{ name: string, form: DrawForm }} props */
function UploadForm({ name, form }) {
  const [reading, setReading] = useState(/** @type {Reading} */ ({}));
  const { file, serial, fileField } = useFile(() => setReading({}));
  /** @type {{ value?: Preview, problem?: Problem, reload: () => void }} */
  const { value: preview, problem } = useLoad(file ? `${serial} ${query(reading)}` : null, () =>
    // A dry run reads the file alike for every list, so it need not wait for the name.
    put("preview", /** @type {File} */ (file), { ...reading, dryRun: "true" }),
  );

  /** @type {Submit} */
  async function submit(values, confirm) {
    if (!file || !preview) return null;
    const options = { ...reading, redeemers: values.redeemers };
    const dryRun = () => put(values.name, file, { ...options, dryRun: "true" });
    confirm(await warningsFor(values.name, preview.size, dryRun, values.redeemers === "remove"));
    return put(values.name, file, { ...options, reason: values.reason }).catch((refusal) =>
      Promise.reject(refusal instanceof Problem && !refusal.passing ? fault("file", explain(refusal)) : refusal),
    );
  }
  return form({
    submit,
    disabled: !preview,
    fields: [
      field("name", t("Name", "名称"), { ...nameRule(), initial: name }),
      fileField(
        t("A buyer's id in each row. Up to 2,000,000 rows.", "每行一个买家 ID，最多 2,000,000 行。"),
        problem && !problem.option && explain(problem),
      ),
      file &&
        div(
          { class: "stack", key: serial },
          readingFields({ reading, onChange: setReading, preview, problem, workbook: isWorkbook(file) }),
          preview ? previewOf(preview, reading) : !problem && busy(t("Reading the file…", "正在读取文件…")),
          name !== "blocked" &&
            field("redeemers", t("Buyers who redeemed a code", "凭邀请码加入的买家"), {
              options: [
                ["keep", t("Stay on the list", "保留在名单中")],
                ["remove", t("Come off, unless they are in the file", "不在文件中则移出")],
              ],
            }),
          reasonField(false),
        ),
    ],
  });
}

/**
 * "Upload list". It shows how the file is read before anything is replaced.
 *
 * @param {string} name of the list, or empty for the operator to type
 * @param {(list: { name: string, size: number }) => void} onDone
 */
export const uploadList = (name, onDone) =>
  action({
    name: t("Upload list", "上传名单"),
    primary: true,
    onDone,
    says: t(
      "You see how the file is read before anything changes.",
      "上传前会先显示文件的读取结果，确认之前名单不会改变。",
    ),
    content: (form) => h(UploadForm, { name, form }),
  });
