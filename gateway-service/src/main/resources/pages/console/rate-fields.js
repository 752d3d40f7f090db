import { h, tags, useRef, useState } from "../common/dom.js";
import { money } from "../common/format.js";
import { t } from "../common/language.js";
import { asDecimal, minorUnits } from "./amounts.js";
import { field, nameRule } from "./form.js";

/** @import { Rate } from "./api.js" */

const { button, div, p } = tags;
const MOST = 10;

/** @param {{ prefix: string, rates: Rate[], currency: string }} props */
function RateFields({ prefix, rates, currency }) {
  const [rows, setRows] = useState(
    rates.map((rate, key) => /** @type {Partial<Rate> & { key: number }} */ ({ ...rate, key })),
  );
  const nextKey = useRef(rows.length);
  /** @type {(rate: (typeof rows)[number], n: number) => import("preact").VNode} */
  const row = (rate, n) =>
    div(
      { class: "fields", key: rate.key, role: "group", "aria-label": t(`Rate ${n + 1}`, `票种 ${n + 1}`) },
      field(`${prefix}rates[${n}].id`, t("Rate's id", "票种编号"), {
        ...nameRule(),
        placeholder: "adult",
        initial: rate.id,
      }),
      field(`${prefix}rates[${n}].name`, t("Rate's name", "票种名称"), {
        required: true,
        maxLength: 40,
        initial: rate.name,
      }),
      n === 0
        ? p({ class: "hint" }, t("The first rate has the sale price.", "第一个票种的价格即秒杀价。"))
        : field(`${prefix}rates[${n}].price`, t("Rate's price", "票种价格"), {
            required: true,
            inputMode: "decimal",
            initial: rate.price === undefined ? "" : asDecimal(rate.price, currency),
          }),
      button({ type: "button", onClick: () => setRows(rows.filter((other) => other !== rate)) }, t("Drop it", "去掉")),
    );
  const add = () => setRows([...rows, { key: nextKey.current++ }]);
  return div(
    { class: "stack rates" },
    rows.map(row),
    rows.length < MOST && div(button({ type: "button", onClick: add }, t("Add a rate", "添加票种"))),
  );
}

/**
 * For prices such as an adult's and a child's, which share the item's stock.
 *
 * @type {(prefix: string, rates: Rate[] | null | undefined, currency: string) => import("preact").VNode<any>}
 */
export const rateFields = (prefix, rates, currency) => h(RateFields, { prefix, rates: rates ?? [], currency });

/**
 * What those fields say, as the API takes it.
 *
 * @type {(prefix: string, values: Record<string, string>, currency: string, firstPrice: number) => Rate[] | null}
 */
export function rateValues(prefix, values, currency, firstPrice) {
  const rates = [];
  for (let n = 0; `${prefix}rates[${n}].id` in values; n++) {
    const name = `${prefix}rates[${n}].`;
    const price = n === 0 ? firstPrice : minorUnits(values, `${name}price`, currency);
    rates.push({ id: values[`${name}id`], name: values[`${name}name`], price });
  }
  return rates.length > 0 ? rates : null;
}

/** @type {(rates: Rate[], currency: string) => string} */
export const ratesText = (rates, currency) =>
  rates.map(({ name, price }) => `${name} ${money(price, currency)}`).join(", ");
