/** @import { SaleState } from "./types" */
import { t } from "../common/language.js";

/**
 * What became of a ticket that made no order, or null if there is nothing to tell.
 *
 * @param {SaleState} state
 */
export function outcomeText({ ticketOutcome, sale, obstacle }) {
  const again = sale.mode === "QUEUE" && !obstacle ? t(" You can join again at the back.", "可以重新排队。") : "";
  const texts = {
    GONE:
      sale.mode === "RAFFLE"
        ? t("Your entry was withdrawn.", "你的报名已取消。")
        : t("You are no longer in the line.", "你已不在队列中。") + again,
    EXPIRED: t("Your turn has passed.", "你的下单资格已过期。") + again,
    SKIPPED: t("You could not buy when your turn came, so it has passed.", "轮到你时你不符合购买条件，已被跳过。"),
    SOLD_OUT: t("It sold out before your turn came.", "还没轮到你就已售罄。"),
    ENDED: t("The sale ended before your turn came.", "还没轮到你，活动就已结束。"),
    ENDED_IN_TURN: t("The sale ended before you checked out.", "活动在你下单前已结束。"),
    NOT_DRAWN: t("The raffle ended before its draw.", "活动在开奖前已结束。"),
    NOT_WON: t("You did not win this time.", "很遗憾，本次未中签。"),
  };
  return ticketOutcome && texts[ticketOutcome];
}
