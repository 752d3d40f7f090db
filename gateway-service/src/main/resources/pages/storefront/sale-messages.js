/** @import { FollowedSale, SaleState } from "./types" */
/** @import { ComponentChild } from "preact" */
import { h, tags } from "../common/dom.js";
import { t } from "../common/language.js";
import { abandonLimitReached } from "./abandon-limit.js";
import { lacksInvitation } from "./invitation.js";
import { fullName } from "./item-names.js";
import { Message } from "./message.js";
import { isOver, isSoldOut } from "./offer.js";
import { explain, explainRetry } from "./refusals.js";
import { outcomeText } from "./ticket-outcome.js";

const SLOW_MS = 4000;

/** These are told from the sale or the ticket, which go on changing after the refusal. */
const TOLD_OTHERWISE = /^(ENDED|PAUSED|SOLD_OUT|PRICE_CHANGED|TOKEN_EXPIRED)$/;

/** @type {(tone: string, key: string, cue: unknown, text: string) => ComponentChild} */
const message = (tone, key, cue, text) => h(Message, { key, tone, cue }, text);

/** @param {SaleState} state */
function signInText({ sale, refusal, liveTicket: inLine }) {
  if (refusal?.unanswered) {
    return t(
      "Your sign-in has run out. Sign in again to see whether your request went through.",
      "登录已失效。请重新登录，查看刚才的请求是否成功。",
    );
  }
  if (inLine && sale.mode === "RAFFLE") {
    return t("Your entry stands. Sign in again to see its result.", "你的报名依然有效。请重新登录查看结果。");
  }
  return inLine
    ? t(
        "Your sign-in has run out. Sign in again now, or you may miss your turn.",
        "登录已失效。请立即重新登录，以免错过下单。",
      )
    : t("Your sign-in has run out. Please sign in again.", "登录已失效，请重新登录。");
}

/** @param {SaleState} state */
function soldOutText({ sale, item, unpaidUntil }) {
  if (sale.items.some((other) => !isSoldOut(sale, other))) {
    return t(
      `${fullName(item)} is sold out, but you can choose another.`,
      `${fullName(item)} 已售罄，可以选择其他款式。`,
    );
  }
  if (sale.mode !== "INSTANT") return t("Sold out. Every unit is paid for.", "已售罄，所有商品均已支付。");
  return unpaidUntil === null
    ? t("Sold out. No order of this item is waiting for its payment.", "已售罄，本款已没有待支付的订单。")
    : t(
        "Sold out. If an order is not paid, its units come back on sale here.",
        "已售罄。如有订单未支付，商品会重新上架。",
      );
}

/** @param {SaleState} state */
const pausedText = ({ sale }) =>
  sale.mode === "RAFFLE"
    ? t("The shop has paused this sale.", "活动已暂停。")
    : t("The shop has paused this sale. Please stay.", "活动已暂停，请稍候。");

/** @param {SaleState} state */
function endedText({ sale, ordersKnown, orders }) {
  const ended = t("This sale has ended.", "本场活动已结束。");
  if (!ordersKnown || orders.length > 0) return ended;
  return sale.mode === "RAFFLE" && sale.drawSeed
    ? ended + t(" If you entered, you did not win.", "如你已报名，则本次未中签。")
    : ended + t(" You have no order in it.", "你在本场活动中没有订单。");
}

/**
 * Says the state's `obstacle`. It takes the focus only from one who has just been refused, or has to act.
 *
 * @param {SaleState} state
 */
function obstacleMessage(state) {
  const { sale, item, refusal, obstacle, limitOf, ticketOutcome } = state;
  /** @param {string} code */
  const cue = (code) => refusal?.code === code && refusal;
  /** @type {(tone: string, text: string, cued?: unknown) => ComponentChild} */
  const say = (tone, text, cued) => message(tone, String(obstacle), cued, text);
  switch (obstacle) {
    case "HAS_ORDER":
      return null;
    case "ENDED":
      return !ticketOutcome && say("warn", endedText(state), cue("ENDED"));
    case "BARRED":
      return say("bad", abandonLimitReached(), cue("LIMIT_REACHED"));
    case "ENTRIES_CLOSED":
      return !ticketOutcome && say("info", t("The raffle takes no more entries.", "报名已截止。"), cue("ENDED"));
    case "ITEM_REMOVED":
      return say("warn", t("What you chose is no longer in this sale.", "你选择的款式已不在本场活动中。"), true);
    case "LIMIT_REACHED":
      return say("warn", explain({ code: obstacle, limitOf }), cue(obstacle));
    case "SOLD_OUT":
      return say("warn", soldOutText(state), refusal?.asked.sku === item.sku && cue(obstacle));
    default:
      return sale.state === "PAUSED" && message("warn", "paused", cue("PAUSED"), pausedText(state));
  }
}

/** @param {SaleState} state */
function refused({ sale, item, refusal, exclusion, obstacle, liveTicket: inLine }) {
  if (!refusal) {
    return (
      exclusion &&
      !lacksInvitation(exclusion) &&
      obstacle !== "HAS_ORDER" &&
      message("bad", "refusal", false, explain(exclusion))
    );
  }
  if (refusal.status === 401 || refusal.abandonLimit !== undefined || refusal.code === obstacle) return null;
  if (lacksInvitation(refusal) && !inLine) return null;
  if (sale.mode === "RAFFLE" && refusal.code === "ENDED" && !isOver(sale) && obstacle !== "ENTRIES_CLOSED") {
    return message("warn", "refusal", refusal, t("The raffle takes no more entries.", "报名已截止。"));
  }
  if (TOLD_OTHERWISE.test(refusal.code) && !(refusal.code === "TOKEN_EXPIRED" && inLine)) return null;
  if (/^(NOT_ENOUGH_STOCK|QUEUE_FULL)$/.test(refusal.code) && refusal.asked.sku !== item.sku) return null;
  const current = sale.mode === "INSTANT" ? { ...refusal, remaining: item.remaining } : refusal;
  return message(refusal.code === "GIVEN_UP" ? "warn" : "bad", "refusal", refusal, explain(current));
}

/**
 * What the buyer must know before they press the button, which stands right below.
 *
 * @param {SaleState} state
 * @param {FollowedSale} client
 */
export function saleMessages(state, client) {
  const { attempt, signInRanOut } = state;
  const outcome = outcomeText(state);
  if (attempt?.step === "CAPTCHA") {
    return [message("info", "captcha", true, t("Please complete the security check below.", "请完成下方的安全验证。"))];
  }
  if (attempt && (attempt.waitsFor || state.now > attempt.since + SLOW_MS)) {
    const why = attempt.waitsFor
      ? explainRetry(attempt.waitsFor)
      : t("This is taking longer than usual.", "用时比平时长，仍在处理…");
    const stop = tags.button({ onClick: client.giveUp }, t("Stop trying", "停止重试"));
    return [h(Message, { key: "retrying", tone: "warn", cue: true }, tags.p(why), stop)];
  }
  return [
    outcome && message("warn", "outcome", true, outcome),
    obstacleMessage(state),
    refused(state),
    signInRanOut && message("bad", "sign-in", true, signInText(state)),
  ];
}
