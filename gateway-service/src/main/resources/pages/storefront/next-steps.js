/** @import { Campaign, Sale, SaleState } from "./types" */
import { addressOf } from "../common/address.js";
import { h, tags } from "../common/dom.js";
import { moment } from "../common/format.js";
import { request } from "../common/http.js";
import { locale, t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { countdown } from "./clock.js";
import { useHost } from "./host.js";
import { isOver, isSoldOut, stateOf } from "./offer.js";

const { a, div, p } = tags;
const MINUTE_MS = 60_000;

/**
 * Rounded up to the minute, so that nobody gives up too early.
 *
 * @param {SaleState} state
 */
export function unpaidHint({ unpaidUntil, now }) {
  if (!unpaidUntil) return null;
  const until = Math.ceil(Date.parse(unpaidUntil) / MINUTE_MS) * MINUTE_MS;
  const time =
    until - now < 12 * 60 * MINUTE_MS
      ? new Date(until).toLocaleTimeString(locale(), { timeStyle: "short" })
      : moment(until, undefined);
  return p(
    t(
      `Unpaid orders come back until ${time}. This page tells you when one does.`,
      `${time} 之前，未支付的商品会陆续重新上架，本页会自动更新。`,
    ),
  );
}

/** @param {Sale} sale */
const takesNoMore = (sale) =>
  isOver(sale) ||
  sale.items.every((item) => isSoldOut(sale, item)) ||
  (sale.mode === "RAFFLE" && stateOf(sale) !== "SCHEDULED");

/** @param {{ sale: Sale }} props */
function NextSession({ sale }) {
  const embedded = Boolean(useHost().element);
  const campaign = useLoad(
    sale.campaignId ?? null,
    /** @type {() => Promise<Campaign>} */ () => request(`/api/v1/campaigns/${sale.campaignId}`),
    () => MINUTE_MS * (1 + Math.random()),
  );
  const next = campaign.value?.sales.find((other) => other.id !== sale.id && !takesNoMore(other));
  if (!next) return embedded ? null : p(a({ href: addressOf("/") }, t("See what else is on sale", "看看其他活动")));
  const link = a({ href: addressOf(`/?sale=${next.id}`) }, next.title);
  return stateOf(next) === "SCHEDULED"
    ? [p(t("Next session: ", "下一场："), link), countdown(t("It starts in", "距开始"), next.startsAt)]
    : p(t("On sale now: ", "正在进行："), link);
}

/**
 * What is left to do for one who gets nothing here, whether they were refused or have only watched.
 *
 * @param {SaleState} state
 */
export function nextSteps(state) {
  const { sale, order, liveTicket, barred, refusal, exclusion } = state;
  if (order || liveTicket) return null;
  const nothingHere = takesNoMore(sale) || barred || (refusal ?? exclusion)?.code === "NOT_ELIGIBLE";
  const unpaid = !barred && unpaidHint(state);
  return (unpaid || nothingHere) && div({ class: "stack next" }, unpaid, nothingHere && h(NextSession, { sale }));
}
