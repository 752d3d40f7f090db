/** @import { buyerInSale } from "./buyer.js" */
/** @import { choiceIn } from "./choice.js" */
/** @import { SignIn } from "./internal" */
/** @import { Action, Item, Phase, Sale, SaleState, Ticket } from "./types" */
import { isOver, isSoldOut, stillHolds } from "./offer.js";
import { holdsUnits, isAbandoned, isOpen } from "./orders.js";
import { isLive, outcomeOf } from "./ticket.js";

/**
 * What the sale would take now. A line can be joined before the start, and with nothing left.
 *
 * @param {Sale} sale
 * @param {Ticket | null} live
 * @param {boolean} mayTry
 * @param {number} now
 * @returns {Action | null}
 */
function actionIn(sale, live, mayTry, now) {
  if (live) return live.status === "ADMITTED" && sale.state !== "PAUSED" ? "CHECK_OUT" : null;
  if (!mayTry) return null;
  if (sale.mode === "QUEUE") return "JOIN";
  if (sale.mode !== "RAFFLE") return sale.state === "OPEN" ? "BUY" : null;
  return now >= Date.parse(sale.startsAt) || now < Date.parse(sale.entriesOpenAt ?? "") ? null : "ENTER";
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
  if (liveTicket?.sku) choice.select(sale, { sku: liveTicket.sku, quantity: liveTicket.quantity ?? 1 });
  const selection = choice.selected(sale);

  const holding = orders.filter(holdsUnits);
  const allowance = sale.limitPerBuyer - holding.reduce((sum, { quantity }) => sum + quantity, 0);
  const order =
    (!liveTicket && [...holding, ...orders.filter(isOpen)].find(({ id }) => !choice.putAside.has(id))) || null;
  const item = /** @type {Item} */ (sale.items.find(({ sku }) => sku === (order ?? selection).sku) ?? sale.items[0]);
  const mostUnits = Math.min(allowance, item.limitPerBuyer ?? Infinity, 10_000);
  const quantity = (liveTicket ?? order)?.quantity ?? Math.max(1, Math.min(selection.quantity, mostUnits));

  if (own?.attempt.refusal && !stillHolds(own.attempt.refusal, sale, { allowance, inLine: Boolean(liveTicket) })) {
    own.attempt.refusal = null;
  }
  const { step = null, waitsFor = null, refusal = null } = own?.attempt ?? {};
  const attempt = step && { step, waitsFor };
  const abandonsLeft = isOver(sale)
    ? Infinity
    : (sale.abandonLimit ?? Infinity) - orders.filter(isAbandoned).length - abandonedTokens;
  const barred = abandonsLeft <= 0 || refusal?.abandonLimit !== undefined;
  const mayTry = !isOver(sale) && !barred && !order && !isSoldOut(sale, item);

  const ticketProblem = own?.line?.polled.problem ?? null;
  const ordersProblem = own?.orders.polled.problem ?? null;
  const signInRanOut =
    [refusal, ticketProblem, ordersProblem].some((problem) => problem?.status === 401) ||
    (liveTicket?.status === "WAITING" && session.expired);
  const price = choice.agreedPrice(sale, session.buyer?.id, item, liveTicket);
  // An entry keeps its price.
  const priceChanged = price !== item.price && (liveTicket ? sale.mode !== "RAFFLE" : mayTry);
  const unitPrice = order?.unitPrice ?? (liveTicket && sale.mode === "RAFFLE" ? price : item.price);
  const shippingFee = order?.shippingFee ?? Math.min(sale.shippingFee ?? 0, liveTicket?.shippingFeeAtJoin ?? Infinity);
  const sureOrders = own?.orders.polled.value && !ordersProblem ? orders : null;

  return {
    phase: phaseOf({ sale, item, attempt, liveTicket, order }),
    now,
    sale,
    buyer: session.buyer ?? null,
    signInRanOut,
    item,
    quantity,
    mostUnits,
    unitPrice,
    shippingFee,
    total: order?.amountDue ?? unitPrice * quantity + shippingFee,
    agreedPrice: price,
    priceChanged,
    action:
      own?.knowsOrders() && !signInRanOut && !attempt && !priceChanged ? actionIn(sale, liveTicket, mayTry, now) : null,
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
    ordersProblem,
    paying: own?.orders.paying() ?? null,
  };
}
