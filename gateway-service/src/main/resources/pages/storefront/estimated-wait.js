import { tags } from "../common/dom.js";
import { t } from "../common/language.js";

/**
 * It is a guess, so it is told in minutes, and not at all beyond an hour.
 *
 * @param {number | null | undefined} seconds
 */
export function estimatedWait(seconds) {
  if (typeof seconds !== "number") return null;
  const minutes = Math.round(seconds / 60);
  let text = t(`Estimated wait: about ${minutes} min.`, `预计等待约 ${minutes} 分钟。`);
  if (seconds < 60) text = t("Estimated wait: under a minute.", "预计等待不到 1 分钟。");
  if (minutes > 60) text = t("Estimated wait: over an hour.", "预计等待超过 1 小时。");
  return tags.p({ class: "hint" }, text);
}
