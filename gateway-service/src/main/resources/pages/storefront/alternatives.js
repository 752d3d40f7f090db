/** @import { FollowedSale, Item, SaleState, Ticket } from "./types" */
import { tags } from "../common/dom.js";
import { count, money } from "../common/format.js";
import { t } from "../common/language.js";
import { labelsOf } from "./item-names.js";
import { isSoldOut } from "./offer.js";

const { div, label, li, ol, option, p, select, span } = tags;
const MOST = 5;

/**
 * With its total, unless all cost the same.
 *
 * @type {(state: SaleState, item: Item) => string}
 */
const nameIn = ({ sale, totals }, item) =>
  labelsOf(sale.items)[sale.items.indexOf(item)] +
  (new Set(Object.values(totals)).size > 1 ? ` · ${money(totals[item.sku], sale.currency)}` : "");

/**
 * With alternatives, a ticket's own position may be for a choice that is sold out.
 *
 * @param {Ticket} ticket
 */
export const placeOf = ({ position, positions = {} }) =>
  Object.values(positions).sort((one, other) => one - other)[0] ?? position ?? 0;

/** @param {number} n from 0, for the first alternative */
const rank = (n) => t(`${["Second", "Third", "Fourth", "Fifth", "Sixth"][n]} choice`, `第${"二三四五六"[n]}志愿`);

/**
 * A list for each alternative, and an empty one for the next.
 *
 * @param {{ state: SaleState, client: FollowedSale }} props
 */
export function alternativesPicker({ state, client }) {
  const { sale, alternatives, possibleAlternatives, attempt } = state;
  const free = possibleAlternatives.filter((item) => !alternatives.includes(item) && !isSoldOut(sale, item));
  /** @type {(Item | null)[]} */
  const rows = [...alternatives, ...(free.length > 0 && alternatives.length < MOST ? [null] : [])];
  /** @type {(n: number, sku: string) => void} */
  const choose = (n, sku) =>
    client.select({ alternatives: rows.map((item, at) => (at === n ? sku : (item?.sku ?? ""))).filter(Boolean) });
  /** @type {(chosen: Item | null, n: number) => import("preact").VNode} */
  const row = (chosen, n) =>
    label(
      { key: n, class: "row spread alternative" },
      span(rank(n)),
      select(
        {
          value: chosen?.sku ?? "",
          disabled: Boolean(attempt),
          onChange: (/** @type {{ target: HTMLSelectElement }} */ { target }) => choose(n, target.value),
        },
        option({ value: "" }, t("None", "不选")),
        sale.items
          .filter((item) => item === chosen || free.includes(item))
          .map((item) => option({ key: item.sku, value: item.sku }, nameIn(state, item))),
      ),
    );
  return [
    rows.map(row),
    alternatives.length > 0 &&
      p(
        { class: "hint" },
        t(
          "At your turn you get the first of these that is left. You lose nothing by naming more.",
          "轮到你时，将按顺序分配仍有库存的第一个志愿。多选不会降低你的机会。",
        ),
      ),
  ];
}

/**
 * What a ticket with alternatives waits for, or which of them it was given.
 *
 * @param {SaleState} state
 */
export function ticketChoices(state) {
  const { sale, item, alternatives, liveTicket } = state;
  if (!liveTicket || alternatives.length === 0) return null;
  if (liveTicket.status === "ADMITTED") {
    const given = nameIn(state, item);
    return (
      alternatives.includes(item) &&
      p(t(`Your first choice was gone, so this is for ${given}.`, `第一志愿已无库存，已为你保留 ${given}。`))
    );
  }
  /** @param {Item} choice */
  function standing(choice) {
    const position = liveTicket?.positions?.[choice.sku];
    if (isSoldOut(sale, choice)) return t(": sold out", "：已售罄");
    return typeof position === "number" && t(`: place ${count(position)}`, `：第 ${count(position)} 位`);
  }
  return div(
    p({ class: "hint" }, t("Your choices", "你的志愿")),
    ol(
      { class: "choices" },
      [item, ...alternatives].map((choice) => li(nameIn(state, choice), standing(choice))),
    ),
  );
}
