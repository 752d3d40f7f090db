/** @import { SaleState } from "./types" */
import { tags } from "../common/dom.js";
import { count, money } from "../common/format.js";
import { t } from "../common/language.js";

const { div, p, span, strong } = tags;

/**
 * What the button next to it will cost.
 *
 * @param {SaleState} state
 */
export function totalOf({ sale, item, quantity, unitPrice, shippingFee, total }) {
  const [each, fee] = [unitPrice, shippingFee].map((amount) => money(amount, sale.currency));
  return div(
    { class: "row spread total" },
    p(
      `${item.name} × ${count(quantity)}`,
      span(
        { class: "hint" },
        t(` at ${each}`, `，单价 ${each}`),
        Boolean(shippingFee) && t(`, plus ${fee} shipping`, `，另加运费 ${fee}`),
      ),
    ),
    p(t("Total ", "合计 "), strong(money(total, sale.currency))),
  );
}
