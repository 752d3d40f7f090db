import { t } from "../common/language.js";
import { word } from "../common/words.js";
import { itemLabels, termLabels } from "./labels.js";
import { IN_CHINESE } from "./refusal-texts.js";
import { when } from "./zones.js";

/** The API quotes ids as it quotes fields. A field starts the sentence or follows one of a few words. */
const QUOTED_FIELD = /(?<=^|^The parameter |\b(?:after|before|with|its) )'(?<field>[\w.[\]]+)'/;
const QUOTED_TEXT = /(?<!\w)'.*?'(?!\w)|".*?"/;
const BARE_FIELD = /\b(?<bare>[a-z]+[A-Z]\w+)\b/;
const TIME = /\b(?<time>\d{4}-\d\d-\d\dT[\d:.]+Z)/;
const VALUE = /\b(?<value>[A-Z_]{4,})\b/;
const API_WORDS = new RegExp(
  [QUOTED_FIELD, QUOTED_TEXT, BARE_FIELD, TIME, VALUE].map((one) => one.source).join("|"),
  "g",
);

/**
 * As the form on the screen calls it, so that a new form needs no entry here. An open dialog comes last in the page.
 *
 * @param {string} name such as `endsAt` or `items[0].price`
 */
function labelOf(name) {
  const shown = /** @type {HTMLInputElement | undefined} */ ([...document.getElementsByName(name)].at(-1));
  /** @type {Record<string, string>} */
  const known = name.startsWith("items[") ? itemLabels() : { ...termLabels(), items: t("Items", "商品") };
  const label = shown?.labels?.[0]?.textContent ?? known[name.replace(/^items\[\d+]\./, "")];
  return label ? `“${label}”` : undefined;
}

/**
 * With the labels of fields, the words of values, and times in the chosen zone.
 *
 * @param {string} text
 */
const inOurWords = (text) =>
  text
    .replace(API_WORDS, (found, ...rest) => {
      const { field, bare, time, value } = rest.at(-1);
      if (time) return when(time);
      if (value) return word(value) === value ? found : `“${word(value)}”`;
      return ((field || bare) && labelOf(field ?? bare)) || found;
    })
    .replace(/^The parameter (?=“)/, "");

/**
 * Undefined unless each of its sentences is known.
 *
 * @param {string} text
 * @returns {string | undefined}
 */
function translated(text) {
  for (const [english, chinese] of Object.entries(IN_CHINESE)) {
    const pattern = english.replace(/[.?*+()[\]|^$\\]/g, "\\$&").replaceAll("{}", "(.*?)");
    const parts = text.match(new RegExp(`^${pattern}(?: (?<more>[A-Z].*))?$`, "s"));
    const rest = parts?.groups?.more ? translated(parts.groups.more) : "";
    if (parts && rest !== undefined) return chinese.replace(/\{(\d)}/g, (_, n) => parts[n]) + rest;
  }
  return undefined;
}

/**
 * The API names a cause in English. A Chinese page that has no words for it puts its own summary first.
 *
 * @param {{ detail: string, line?: number }} problem with a `line`, it quotes a file, which stays as it is
 * @param {string} summary
 */
export function refusalText({ detail, line }, summary) {
  if (line)
    return t(detail, `第 ${line} 行：${translated(detail.replace(/^Line \d+ /, "")) ?? `${summary}（${detail}）`}`);
  const sentence = inOurWords(detail);
  return t(sentence, translated(sentence) ?? `${summary}（${sentence}）`);
}
