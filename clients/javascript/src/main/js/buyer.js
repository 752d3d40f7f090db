/** @import { BuyerContext, Context, SignIn } from "./internal" */
/** @import { Sale } from "./types" */
import { attempts } from "./attempt.js";
import { Problem, patiently, sleep } from "./http.js";
import { isOver } from "./offer.js";
import { ownOrders } from "./orders.js";
import { triggers } from "./poll.js";
import { isLive, ownTicket } from "./ticket.js";

const GOOD_AFTER_START_MS = 30_000;

/**
 * One buyer's attempt, ticket and orders in the sale, and what each tells of the others.
 *
 * @param {Context} common
 * @param {SignIn} session
 * @param {string} buyerId
 */
export function buyerInSale(common, session, buyerId) {
  /** @type {BuyerContext} */
  const context = {
    ...common,
    buyerId,
    closed: false,
    call: (path, options) =>
      context.closed
        ? Promise.reject(new Problem(409, { code: "CONFLICT", detail: "The sale is no longer followed." }))
        : session.call(buyerId, path, options),
    insist: (path, options, onWait) => patiently(() => context.call(path, options), onWait),
  };
  const when = triggers();
  const orders = ownOrders(context, (orderId) => attempt.repeat(orderId));
  const line = common.sale().mode === "INSTANT" ? null : ownTicket(context);
  const polls = [orders.polled, ...(line ? [line.polled] : [])];
  const chance = Math.random();
  let leftBefore = -1;
  let looks = 0;
  let catchingUp = 0;
  let lookAt = Infinity;
  let refused = false;

  const attempt = attempts(context, ({ route, body, choice }, answer, refusal) => {
    refused = Boolean(refusal);
    if (refusal) {
      // Only these say that the client is behind. A loser must cost nothing more.
      const behind = /^(LIMIT_REACHED|CONFLICT|KEY_REUSED|TOKEN_)/.test(refusal.code);
      // A closed sale knows no repeat, and a 403 comes before one. So the try whose answer was lost may have made an order.
      const unsure = refusal.unanswered && (/^(ENDED|GIVEN_UP)$/.test(refusal.code) || refusal.status === 403);
      if (behind || unsure) polls.forEach((one) => one.reload());
    } else if (route === "queue") {
      return line?.polled.show(answer);
    } else {
      const { sku, quantity, rates, expectedPrice, expectedAmount } = { ...choice, ...body };
      const total = rates ? expectedAmount - (common.sale().shippingFee ?? 0) : expectedPrice * quantity;
      const bought = { sku, quantity, total, currency: common.sale().currency };
      orders.add(answer.order ?? { id: answer.orderId, status: answer.status, unitPrice: expectedPrice, ...bought });
      if (line?.polled.value) line.polled.show({ ...line.polled.value, status: "USED", pollAfterMs: null });
    }
    return common.onStale();
  });

  /**
   * An order on another device leaves fewer units. So after any have gone the client looks again, each time later than
   * the last. It does not for a hidden page, or for one who has just been refused here.
   *
   * @param {Sale} sale
   */
  function lookForOrdersElsewhere(sale) {
    const left = sale.items.reduce((sum, item) => sum + item.remaining, 0);
    if (left < leftBefore && lookAt === Infinity) lookAt = common.now() + 4 ** looks++ * (30_000 + 60_000 * chance);
    leftBefore = left;
    if (common.now() < lookAt) return;
    lookAt = Infinity;
    if (refused || isLive(line?.polled.value) || isOver(sale) || globalThis.document?.hidden) return;
    (line ?? orders).polled.reload();
  }

  /**
   * Otherwise all who have waited through the countdown would ask the shop's login in the sale's first second.
   *
   * @param {Sale} sale
   */
  function renewBeforeStart(sale) {
    const start = Date.parse(sale.startsAt);
    const renewAt = start - 3000 - chance * Math.min(120_000, Math.max(0, session.lifeMs - GOOD_AFTER_START_MS));
    const runsOut = (session.buyer?.expiresAt ?? Infinity) < start + GOOD_AFTER_START_MS - 3000;
    const due = common.now() < start && !isOver(sale) && runsOut && common.now() >= renewAt;
    // If it fails, the purchase asks again.
    when("starts", due && start, () => session.renew().catch(() => {}));
  }

  /** A new token mends what the old one was refused. A try that had no answer before that may have made an order. */
  function afterNewToken() {
    const ended = attempt.refusal?.status === 401 ? attempt.refusal : null;
    if (ended) attempt.refusal = null;
    const behind = polls.filter((one) => ended?.unanswered || one.problem?.status === 401);
    if (behind.length === 0) return;
    catchingUp++;
    Promise.all(behind.map((one) => one.reload())).then(() => {
      catchingUp--;
      common.onChange();
    });
  }

  return {
    context,
    attempt,
    orders,
    line,
    polls,
    knowsOrders: () => catchingUp === 0 && !orders.withheld(),

    /** @param {string} code */
    async redeem(code) {
      await context.call(`/sales/${common.saleId}/codes`, { method: "POST", body: { code } });
      // A new member of a list takes a moment to reach Redis.
      for (let tries = 0; tries < 10; tries++) {
        await orders.polled.reload();
        if (orders.polled.value?.standing?.refusal === null) break;
        await sleep(500);
      }
      attempt.refusal = null;
      common.onChange();
    },

    /** @param {Sale} sale */
    read(sale) {
      attempt.resume();
      const { ticket, memory, abandonedTokens } = line?.read(sale) ?? { ticket: null, memory: {}, abandonedTokens: 0 };
      // The token may have been used on another device, which a closed sale no longer tells.
      when("used", ticket?.status === "USED" || (ticket?.status === "ENDED" && memory.admitted), orders.polled.reload);
      // An entry may have won since it was last asked for.
      const drawn = sale.mode === "RAFFLE" && Boolean(sale.drawSeed) && ticket !== undefined;
      when("drawn", drawn && !isLive(ticket), orders.polled.reload);
      // Far back in a line, a token can run out long before the next poll would find that out.
      const expiresAt = session.buyer?.expiresAt ?? Infinity;
      when("expired", ticket?.status === "WAITING" && common.now() >= expiresAt && expiresAt, () =>
        patiently(async () => context.closed || session.renew()),
      );
      when("token", session.trusted, afterNewToken);
      renewBeforeStart(sale);
      lookForOrdersElsewhere(sale);
      return { ticket, memory, abandonedTokens, orders: orders.read() };
    },

    close() {
      context.closed = true;
      orders.polled.close();
      line?.close();
    },
  };
}
