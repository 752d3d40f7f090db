/** @import { Sale, Ticket } from "./types" */
import { tags } from "../common/dom.js";
import { count, money } from "../common/format.js";
import { t } from "../common/language.js";
import { placeOf } from "./alternatives.js";
import { now } from "./clock.js";

const { code, p } = tags;

/** @param {Ticket} ticket */
export const entryHeading = ({ position }) =>
  position === null ? t("You are in the raffle", "已报名抽签") : t("You are on the waiting list", "已进入候补名单");

/**
 * What there is to say of an entry that has no order.
 *
 * @param {Sale} sale
 * @param {Ticket} ticket
 */
export function entryState(sale, ticket) {
  const { position, weight, entryId, priceAtJoin, alternatives, rates } = ticket;
  const most = money(priceAtJoin, sale.currency);
  const place = count(placeOf(ticket));
  const chances = count(weight ?? 1);
  return [
    p(
      { "aria-live": "polite" },
      position !== null
        ? t(
            `Units that are not paid for go to the next entries. You are number ${place}.`,
            `未支付的商品将顺延给候补。你排在第 ${place} 位。`,
          )
        : now() < Date.parse(sale.startsAt)
          ? alternatives || rates
            ? t("If you win, you pay no more than it cost when you entered.", "中签后的价格不会高于报名时的价格。")
            : t(`If you win, you pay at most ${most} each.`, `中签后每件最多支付 ${most}。`)
          : t("Entries are closed. The result follows here.", "报名已截止，结果将在此公布。"),
    ),
    Number(weight) > 1 && p(t(`You have ${chances} chances.`, `你有 ${chances} 次中签机会。`)),
    p({ class: "hint" }, t("Your entry ", "报名编号 "), code(entryId)),
  ];
}
