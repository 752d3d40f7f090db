import { tags, useState } from "../common/dom.js";
import { count } from "../common/format.js";
import { t } from "../common/language.js";
import { word } from "../common/words.js";
import { stateOf } from "./offer.js";

const { button, div, fieldset, form, input, label, legend, p, span } = tags;
const MOST_UNITS = 10_000;

const left = ({ remaining }) =>
  remaining > 0 ? t(`${count(remaining)} left`, `剩余 ${count(remaining)} 件`) : t("None left", "暂无库存");

/** The button's label, and whether it can be pressed. A line can be joined before the start, and with nothing left. */
function action(sale, item, won) {
  const state = stateOf(sale);
  if (won) return [t("You have yours", "已抢到"), false];
  if (state === "ENDED" || state === "CLOSED") return [t("This sale has ended", "活动已结束"), false];
  if (sale.mode === "QUEUE")
    return [state === "SCHEDULED" ? t("Enter the draw", "参加抽签") : t("Join the line", "加入排队"), true];
  if (state !== "OPEN") return [state === "PAUSED" ? word(state) : t("Not started yet", "尚未开始"), false];
  return item.remaining > 0 ? [t("Buy now", "立即抢购"), true] : [word("SOLD_OUT"), false];
}

/** The size, the quantity and the button. `signIn` takes the button's place for a visitor who is not signed in. */
export function Choice({ sale, item, onItem, allowance, won, signIn, attempt }) {
  const [quantity, setQuantity] = useState("1");
  const [text, possible] = action(sale, item, won);
  const many = allowance > 1 && !won;

  function onSubmit(event) {
    event.preventDefault();
    const wish = { sku: item.sku, quantity: many ? Number(quantity) : 1 };
    if (sale.mode === "QUEUE") attempt.start("queue", wish);
    else attempt.start("purchases", { ...wish, expectedPrice: item.price });
  }
  const size = (option) =>
    label(
      { key: option.sku, class: option.remaining > 0 ? "" : "gone" },
      input({ type: "radio", name: "sku", checked: option.sku === item.sku, onChange: () => onItem(option.sku) }),
      span(option.name),
      span({ class: "hint" }, left(option)),
    );
  return form(
    { class: "stack", onSubmit },
    sale.items.length > 1
      ? !won &&
          fieldset(
            { disabled: attempt.unfinished },
            legend(t("Choose yours", "选择款式")),
            div({ class: "sizes" }, sale.items.map(size)),
          )
      : p(item.name, " · ", left(item)),
    many &&
      label(
        { class: "row quantity" },
        t("Quantity", "数量"),
        input({
          type: "number",
          required: true,
          min: 1,
          max: Math.min(allowance, MOST_UNITS),
          value: quantity,
          onInput: ({ target }) => setQuantity(target.value),
        }),
      ),
    signIn || button({ class: "primary wide", disabled: !possible || attempt.unfinished }, text),
    p(
      { class: "hint" },
      t(`Limit: ${count(sale.limitPerBuyer)} per customer`, `每人限购 ${count(sale.limitPerBuyer)} 件`),
    ),
  );
}
