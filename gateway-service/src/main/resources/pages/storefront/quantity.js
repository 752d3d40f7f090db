/** @import { FollowedSale, SaleState } from "./types" */
import { h, tags, useEffect, useId, useRef } from "../common/dom.js";
import { money } from "../common/format.js";
import { t } from "../common/language.js";

const { button, div, input, label, span } = tags;

/**
 * The field always ends up with the number that the button would buy.
 *
 * @param {{ name: string, hint?: string, value: number, least: number, most: number, disabled: boolean, onChoose: (units: number) => void }} props
 */
function Stepper({ name, hint, value, least, most, disabled, onChoose }) {
  const id = useId();
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {number} units */
  function choose(units) {
    const allowed = Math.max(least, Math.min(Math.floor(units), most));
    if (field.current) field.current.valueAsNumber = allowed;
    onChoose(allowed);
  }
  useEffect(() => void (field.current && (field.current.valueAsNumber = value)), [value]);
  /** @type {(sign: string, says: string, units: number) => import("preact").VNode} */
  const step = (sign, says, units) =>
    button(
      {
        "aria-label": hint ? `${says}${t(": ", "：")}${name}` : says,
        disabled: disabled || units < least || units > most,
        onClick: () => choose(units),
      },
      sign,
    );
  return div(
    { class: "row quantity" },
    label({ for: id }, name, hint && span({ class: "hint" }, ` ${hint}`)),
    step("−", t("One fewer", "减少一件"), value - 1),
    input({
      id,
      ref: field,
      type: "number",
      inputMode: "numeric",
      min: least,
      max: Math.max(least, most),
      defaultValue: value,
      disabled,
      onInput: () => field.current?.value && choose(field.current.valueAsNumber),
      onFocus: () => field.current?.select(),
      onBlur: () => choose(value),
    }),
    step("+", t("One more", "增加一件"), value + 1),
  );
}

/**
 * One number, or one for each of the item's rates. Those keep at least one unit between them, so with a limit of one a
 * step up takes the unit from the other rate.
 *
 * @param {{ state: SaleState, client: FollowedSale }} props
 */
export function quantities({ state: { sale, item, quantity, rates, mostUnits, allowance, attempt }, client }) {
  const disabled = Boolean(attempt);
  if (!rates || !item.rates) {
    const onChoose = (/** @type {number} */ units) => client.select({ quantity: units });
    return (
      allowance > 1 &&
      h(Stepper, { name: t("Quantity", "数量"), value: quantity, least: 1, most: mostUnits, disabled, onChoose })
    );
  }
  const units = new Map(Object.entries(rates));
  return item.rates.map(({ id, name, price }) => {
    const value = units.get(id) ?? 0;
    const room = Math.max(1, mostUnits) - quantity;
    const swaps = mostUnits <= 1;
    return h(Stepper, {
      key: id,
      name,
      hint: money(price, sale.currency),
      value,
      least: value === quantity ? 1 : 0,
      most: swaps ? 1 : value + room,
      disabled,
      onChoose: (chosen) => chosen !== value && client.select({ rates: { ...(!swaps && rates), [id]: chosen } }),
    });
  });
}
