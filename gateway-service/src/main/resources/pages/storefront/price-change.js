/** @import { FollowedSale, SaleState } from "./types" */
import { h, tags } from "../common/dom.js";
import { money } from "../common/format.js";
import { t } from "../common/language.js";
import { fullName } from "./item-names.js";
import { Message } from "./message.js";

const { button, p } = tags;

/**
 * Asks for a yes to a new price or shipping fee, by the total that follows from them.
 *
 * @param {SaleState} state
 * @param {FollowedSale} client
 */
export function priceChange(state, client) {
  const { sale, item, refusal, unitPrice, agreedPrice, shippingFee, agreedShippingFee, total, agreedTotal } = state;
  const refused = refusal?.code === "PRICE_CHANGED" && refusal.asked.sku === item.sku;
  /** @type {(english: string, chinese: string, before: number, after: number) => string | false} */
  function change(english, chinese, before, after) {
    const [was, is] = [money(before, sale.currency), money(after, sale.currency)];
    return was !== is && t(`${english} is now ${is}. It was ${was}. `, `${chinese}已变为 ${is}，之前为 ${was}。`);
  }
  const sum = money(total, sale.currency);
  return h(
    Message,
    {
      key: `${item.sku} ${unitPrice} ${shippingFee}${state.lines ? ` ${total}` : ""}`,
      tone: "warn",
      cue: refused ? "refused" : "changed",
    },
    p(
      change("The price", "价格", agreedPrice, unitPrice),
      change("Shipping", "运费", agreedShippingFee, shippingFee),
      (total !== unitPrice || agreedTotal !== agreedPrice) && change("The total", "合计", agreedTotal, total),
      state.changedAlternatives.map((other) => {
        const [name, now] = [fullName(other), money(state.totals[other.sku], sale.currency)];
        return t(`Your other choice, ${name}, now comes to ${now}. `, `备选 ${name} 的合计已变为 ${now}。`);
      }),
      refused && t("Nothing was bought.", "本次未下单。"),
    ),
    button(
      { onClick: client.acceptPrice },
      state.changedAlternatives.length > 0
        ? t("Accept the new prices", "接受新价格")
        : t(`Accept ${sum}`, `接受新价格 ${sum}`),
    ),
  );
}
