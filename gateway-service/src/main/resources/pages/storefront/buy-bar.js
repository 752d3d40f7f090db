/** @import { AttemptStep, FollowedSale, Obstacle, SaleState } from "./types" */
import { h, tags } from "../common/dom.js";
import { count, money } from "../common/format.js";
import { t } from "../common/language.js";
import { busy } from "../common/parts.js";
import { word } from "../common/words.js";
import { countdown } from "./clock.js";
import { fullName, labelsOf } from "./item-names.js";
import { hasLine, isSoldOut, timing } from "./offer.js";
import { mayStillTakePart } from "./picker.js";
import { priceChange } from "./price-change.js";
import { SignIn } from "./sign-in.js";

const { button, div, p, span, strong } = tags;

/** With these there is nothing that a total could be for. */
const NOTHING_TO_BUY = /^(HAS_ORDER|ENDED|BARRED|ENTRIES_CLOSED|ITEM_REMOVED|LIMIT_REACHED|SOLD_OUT)$/;

/** @param {SaleState} state */
function buttonText({ sale, now, obstacle, order, liveTicket }) {
  if (liveTicket) return t("Check out", "立即下单");
  /** @type {Partial<Record<Obstacle, string>>} */
  const texts = {
    HAS_ORDER: order?.status === "UNKNOWN" ? t("You have an order", "已有订单") : t("You have yours", "已抢到"),
    ENDED: t("This sale has ended", "活动已结束"),
    BARRED: t("You cannot buy again", "无法再次购买"),
    ENTRIES_CLOSED: t("Entries are closed", "报名已截止"),
    ENTRIES_NOT_OPEN: t("Entries are not open yet", "报名尚未开始"),
    ITEM_REMOVED: t("Choose another", "请重新选择"),
    NOT_STARTED: t("Not started yet", "尚未开始"),
    AWAITS_UNITS: t("Waiting for stock", "等待补货"),
  };
  if (obstacle) return texts[obstacle] ?? word(obstacle);
  if (sale.mode === "RAFFLE") return t("Enter the raffle", "报名抽签");
  if (sale.mode !== "QUEUE") return t("Buy now", "立即抢购");
  return now < Date.parse(sale.startsAt) ? t("Enter the draw", "参加抽签") : t("Join the line", "加入排队");
}

/** @param {SaleState} state */
function totalOf({ sale, item, quantity, lines, unitPrice, shippingFee, total }) {
  const [each, fee] = [unitPrice, shippingFee].map((amount) => money(amount, sale.currency));
  const short = labelsOf(sale.items)[sale.items.indexOf(item)];
  return div(
    { class: "total" },
    p(
      { class: "hint" },
      short === item.sku ? fullName(item) : short,
      lines
        ? t(": ", "：") + lines.map((line) => `${line.name} × ${count(line.quantity)}`).join(t(", ", "，"))
        : ` × ${count(quantity)}`,
      !lines && (quantity > 1 || shippingFee > 0) && t(` at ${each}`, `，单价 ${each}`),
      shippingFee > 0 && t(`, plus ${fee} shipping`, `，另加运费 ${fee}`),
    ),
    p(span(t("Total ", "合计 ")), strong(money(total, sale.currency))),
  );
}

/** @param {SaleState} state */
function timeLeft({ sale, now, liveTicket }) {
  if (liveTicket?.status !== "ADMITTED") return timing(sale);
  const end = liveTicket.expiresAt ?? "";
  return sale.state !== "PAUSED" && now < Date.parse(end) && countdown(t("Held for you for", "为你保留"), end);
}

/** @param {AttemptStep | undefined} step */
function progress(step) {
  if (step === "PROOF_OF_WORK") return busy(t("Security check…", "正在安全验证…"));
  return step === "SENDING" && busy(t("Sending…", "正在提交…"));
}

/**
 * The countdown, the total and the button. They stay in view for as long as the buyer may have to press.
 *
 * @param {{ state: SaleState, client: FollowedSale }} props
 */
export function BuyBar({ state, client }) {
  const { sale, buyer, obstacle, signInRanOut, attempt, liveTicket } = state;
  const tooLate =
    obstacle === "ENDED" ||
    obstacle === "ENTRIES_CLOSED" ||
    (!liveTicket && hasLine(sale) && sale.items.every((item) => isSoldOut(sale, item)));
  const signsIn = !buyer || signInRanOut;
  const hasButton = obstacle !== "IN_LINE" && (!signsIn || (tooLate && !buyer));
  const stays = signsIn || mayStillTakePart(state);
  return div(
    { class: stays ? "bar stays" : "bar" },
    state.priceChanged && !signsIn && !attempt && priceChange(state, client),
    !NOTHING_TO_BUY.test(obstacle ?? "") && totalOf(state),
    obstacle !== "HAS_ORDER" && div({ class: "timing" }, progress(attempt?.step) || timeLeft(state)),
    hasButton && button({ class: "primary wide buy", disabled: !state.action, onClick: client.buy }, buttonText(state)),
    signsIn && h(SignIn, { sale, forResult: tooLate || obstacle === "HAS_ORDER", onSignedIn: client.signInChanged }),
  );
}
