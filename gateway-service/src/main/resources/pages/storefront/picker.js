/** @import { FollowedSale, Item, SaleState } from "./types" */
import { tags } from "../common/dom.js";
import { count, money } from "../common/format.js";
import { t } from "../common/language.js";
import { alternativesPicker } from "./alternatives.js";
import { fullName, labelsOf } from "./item-names.js";
import { isOver, pricesDiffer, stockText } from "./offer.js";
import { quantities } from "./quantity.js";

const { div, fieldset, input, label, legend, p, span, strong } = tags;

/** @typedef {{ state: SaleState, client: FollowedSale }} Props */

/**
 * False once neither another choice nor waiting would get the buyer anything.
 *
 * @param {SaleState} state
 */
export const mayStillTakePart = ({ obstacle }) => !/^(HAS_ORDER|ENDED|ENTRIES_CLOSED|BARRED)$/.test(obstacle ?? "");

/** @param {Props} props */
function sizes({ state: { sale, item, obstacle, attempt }, client }) {
  const labels = labelsOf(sale.items);
  const priced = pricesDiffer(sale.items);
  /** @type {(option: Item, n: number) => import("preact").VNode} */
  const size = (option, n) => {
    const gone = option.remaining === 0 && !sale.awaitsUnits;
    return label(
      { key: option.sku, class: gone ? "gone" : "" },
      input({
        type: "radio",
        name: "sku",
        checked: option.sku === item.sku && obstacle !== "ITEM_REMOVED",
        onChange: () => client.select({ sku: option.sku }),
      }),
      span(labels[n]),
      priced && span({ class: "hint" }, money(option.price, sale.currency)),
      gone && span({ class: "unseen" }, stockText(sale, 0)),
    );
  };
  return fieldset(
    { disabled: Boolean(attempt) },
    legend(t("Choose yours", "选择款式")),
    div({ class: labels.some((text) => text.length > 7) ? "sizes long" : "sizes" }, sale.items.map(size)),
  );
}

/**
 * The size, the quantity and the alternatives, for one who has no place in line.
 *
 * @param {Props} props
 */
export function Picker(props) {
  const { sale, item, obstacle } = props.state;
  const choosing = mayStillTakePart(props.state);
  const removed = obstacle === "ITEM_REMOVED";
  const ownLimit = item.limitPerBuyer ?? Infinity;
  return div(
    { class: "stack picker" },
    choosing && (sale.items.length > 1 || removed) && sizes(props),
    !removed &&
      obstacle !== "HAS_ORDER" &&
      (choosing || sale.items.length === 1) &&
      p(fullName(item), !isOver(sale) && [" · ", strong(stockText(sale, item.remaining))]),
    choosing && !removed && [quantities(props), alternativesPicker(props)],
    p(
      { class: "hint" },
      t(`Limit: ${count(sale.limitPerBuyer)} per customer`, `每人限购 ${count(sale.limitPerBuyer)} 件`),
      ownLimit < sale.limitPerBuyer && t(`, and ${count(ownLimit)} of this item`, `，本款限购 ${count(ownLimit)} 件`),
    ),
  );
}
