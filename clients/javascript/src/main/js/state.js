/** @import { buyerInSale } from "./buyer.js" */
/** @import { choiceIn } from "./choice.js" */
/** @import { SignIn, Standing } from "./internal" */
/** @import { Action, Item, Obstacle, Phase, Sale, SaleState } from "./types" */
import { costOf, ratesOf, unitsIn } from "./cost.js";
import { Problem } from "./http.js";
import { allowanceOf, standingOf } from "./limits.js";
import { isOver, isSoldOut, stillHolds } from "./offer.js";
import { holdsUnits, isOpen } from "./orders.js";
import { isLive, outcomeOf } from "./ticket.js";

/** @type {Record<string, Action>} */
const FIRST_STEPS = { QUEUE: "JOIN", RAFFLE: "ENTER" };

/** These pass by themselves, so a changed price is asked about meanwhile. */
const PASSING_OBSTACLES = [null, "NOT_STARTED", "ENTRIES_NOT_OPEN", "PAUSED", "AWAITS_UNITS"];

/**
 * Why the sale would take nothing from this buyer now. A line can be joined before the start, in a pause, and with
 * nothing left.
 *
 * @param {Pick<SaleState, "sale" | "item" | "liveTicket" | "order" | "barred" | "mostUnits" | "now"> & { removed: boolean }} state
 * @returns {Obstacle | null}
 */
function obstacleIn({ sale, item, liveTicket, order, barred, mostUnits, now, removed }) {
  if (liveTicket) return liveTicket.status !== "ADMITTED" ? "IN_LINE" : sale.state === "PAUSED" ? "PAUSED" : null;
  if (order) return "HAS_ORDER";
  if (isOver(sale)) return "ENDED";
  if (barred) return "BARRED";
  if (sale.mode === "RAFFLE" && now >= Date.parse(sale.startsAt)) return "ENTRIES_CLOSED";
  if (removed) return "ITEM_REMOVED";
  if (mostUnits === 0) return "LIMIT_REACHED";
  const instant = sale.mode === "INSTANT";
  if (instant && sale.state !== "OPEN") return sale.state === "PAUSED" ? "PAUSED" : "NOT_STARTED";
  if (isSoldOut(sale, item)) return "SOLD_OUT";
  if (instant && item.remaining === 0) return "AWAITS_UNITS";
  return now < Date.parse(sale.entriesOpenAt ?? "") ? "ENTRIES_NOT_OPEN" : null;
}

/**
 * @param {Pick<SaleState, "sale" | "item" | "attempt" | "liveTicket" | "order">} state
 * @returns {Phase}
 */
function phaseOf({ sale, item, attempt, liveTicket, order }) {
  if (attempt) return attempt.step === "CAPTCHA" || attempt.step === "PROOF_OF_WORK" ? "CHALLENGE" : "SENDING";
  if (liveTicket?.status === "ADMITTED") return "ADMITTED";
  if (liveTicket) return liveTicket.position === null ? "ENTERED" : "WAITING";
  if (order) return order.status === "AWAITING_PAYMENT" || order.status === "PAID" ? order.status : "CONFIRMING";
  if (isOver(sale)) return "ENDED";
  if (sale.state === "SCHEDULED") return "COUNTDOWN";
  if (sale.state === "PAUSED") return "PAUSED";
  return isSoldOut(sale, item) ? "SOLD_OUT" : "OPEN";
}

/**
 * The other items that a join could name: those with the chosen rates, and whose own limits leave enough.
 *
 * @param {Sale} sale
 * @param {Standing} standing
 * @param {Pick<SaleState, "item" | "quantity" | "rates">} first
 */
const othersThan = (sale, standing, { item, quantity, rates }) =>
  sale.items.filter(
    (other) =>
      sale.mode !== "INSTANT" &&
      other !== item &&
      allowanceOf(sale, other, standing).mostUnits >= quantity &&
      Object.keys(rates ?? {}).every((id) => other.rates?.some((rate) => rate.id === id)),
  );

/**
 * Puts the state together from what is known of the sale and of the buyer.
 *
 * @param {Sale} sale
 * @param {SignIn} session
 * @param {ReturnType<typeof buyerInSale> | null} own
 * @param {ReturnType<typeof choiceIn>} choice
 * @param {number} now
 * @returns {Omit<SaleState, "problem" | "unpaidUntil">}
 */
export function stateIn(sale, session, own, choice, now) {
  const { ticket, memory, abandonedTokens, orders } = own?.read(sale) ?? {
    ticket: null,
    memory: {},
    abandonedTokens: 0,
    orders: [],
  };
  const liveTicket = ticket && isLive(ticket) ? ticket : null;
  if (liveTicket?.sku) {
    const { sku, quantity, rates, alternatives = [] } = liveTicket;
    // The first choice stays selected for a next join, also if the turn has brought another.
    const first = !alternatives.includes(sku) && { sku };
    choice.select(sale, { ...first, quantity: quantity ?? 1, rates: rates ?? null, alternatives });
  }
  const selection = choice.selected(sale);

  const order =
    (!liveTicket &&
      [...orders.filter(holdsUnits), ...orders.filter(isOpen)].find(({ id }) => !choice.putAside.has(id))) ||
    null;
  const chosen = sale.items.find(({ sku }) => sku === (order?.sku ?? liveTicket?.sku ?? selection.sku));
  const item = /** @type {Item} */ (chosen ?? sale.items[0]);
  const holdings = own?.orders.polled.value;
  const standing = standingOf(holdings, orders);
  const { allowance, mostUnits, limitOf } = allowanceOf(sale, item, standing);
  const rates = order ? null : ratesOf(item, selection, liveTicket ? Infinity : mostUnits);
  const quantity =
    (liveTicket ?? order)?.quantity ?? (rates ? unitsIn(rates) : Math.max(1, Math.min(selection.quantity, mostUnits)));
  const others = othersThan(sale, standing, { item, quantity, rates });
  const alternatives = [...new Set(selection.alternatives)].flatMap((sku) =>
    (liveTicket ? sale.items : others).filter((other) => other.sku === sku),
  );

  const buyer = { holdings, standing, inLine: Boolean(liveTicket), hasOrder: Boolean(order) };
  if (own?.attempt.refusal && !stillHolds(own.attempt.refusal, sale, buyer)) own.attempt.refusal = null;
  const { step = null, since = 0, waitsFor = null, refusal = null } = own?.attempt ?? {};
  const attempt = step && { step, since, waitsFor };
  const abandoned = standing.abandonedOrders + Math.max(standing.abandonedTokens, abandonedTokens);
  const abandonsLeft = isOver(sale) ? Infinity : (sale.abandonLimit ?? Infinity) - abandoned;
  const barred = abandonsLeft <= 0 || refusal?.abandonLimit !== undefined;
  const obstacle = obstacleIn({ sale, item, liveTicket, order, barred, mostUnits, now, removed: !chosen });
  const excluded = standing.refusal && new Problem(standing.refusal.status, standing.refusal);
  const audienceIsGone = excluded?.code === "NOT_ELIGIBLE" && !("claim" in excluded) && !sale.restricted;

  const ticketProblem = own?.line?.polled.problem ?? null;
  const ordersProblem = own?.orders.polled.problem ?? null;
  const signInRanOut =
    [refusal, ticketProblem, ordersProblem].some((problem) => problem?.status === 401) ||
    (liveTicket?.status === "WAITING" && session.expired);
  const agreed = choice.agreed(sale, session.buyer?.id, item, liveTicket);
  // An entry keeps what it has agreed to.
  const entry = liveTicket && sale.mode === "RAFFLE";
  const agreedCost = costOf(item, { quantity, rates }, agreed);
  const cost = entry ? agreedCost : costOf(item, { quantity, rates });
  const unitPrice = order?.unitPrice ?? cost.unitPrice;
  const shippingFee = order?.shippingFee ?? Math.min(sale.shippingFee ?? 0, entry ? agreed.shippingFee : Infinity);
  /** @type {(other: Item, prices?: Parameters<typeof costOf>[2]) => number} */
  const totalOf = (other, prices) => costOf(other, { quantity, rates }, prices).goods + shippingFee;
  const changedAlternatives = alternatives.filter(
    (other) => !liveTicket && totalOf(other) !== totalOf(other, choice.agreed(sale, session.buyer?.id, other, null)),
  );
  const priceChanged =
    (changedAlternatives.length > 0 ||
      agreedCost.unitPrice !== unitPrice ||
      agreedCost.goods !== cost.goods ||
      agreed.shippingFee !== shippingFee) &&
    (liveTicket ? !entry : PASSING_OBSTACLES.includes(obstacle));
  const mayAct = own?.knowsOrders() && !signInRanOut && !attempt && !priceChanged && !obstacle;
  const sureOrders = holdings && !ordersProblem ? orders : null;

  return {
    phase: phaseOf({ sale, item, attempt, liveTicket, order }),
    now,
    sale,
    buyer: session.buyer ?? null,
    signInRanOut,
    item,
    quantity,
    rates,
    lines: order ? (order.lines ?? null) : cost.lines,
    alternatives,
    possibleAlternatives: others,
    totals: Object.fromEntries([item, ...others, ...alternatives].map((one) => [one.sku, totalOf(one)])),
    changedAlternatives,
    mostUnits,
    limitOf,
    unitPrice,
    shippingFee,
    total: order?.amountDue ?? (order ? (order.total ?? unitPrice * quantity) : cost.goods) + shippingFee,
    agreedPrice: agreedCost.unitPrice,
    agreedTotal: agreedCost.goods + agreed.shippingFee,
    agreedShippingFee: agreed.shippingFee,
    priceChanged,
    action: mayAct ? (liveTicket ? "CHECK_OUT" : (FIRST_STEPS[sale.mode] ?? "BUY")) : null,
    obstacle,
    exclusion: audienceIsGone || isOver(sale) ? null : excluded,
    attempt,
    refusal,
    allowance,
    abandonsLeft,
    barred,
    ticket: ticket ?? null,
    liveTicket,
    ticketOutcome: order || ticket === undefined ? null : outcomeOf(ticket, memory, sureOrders, sale),
    ticketProblem,
    order,
    orders,
    ordersKnown: Boolean(sureOrders),
    ordersProblem,
    paying: own?.orders.paying() ?? null,
  };
}
