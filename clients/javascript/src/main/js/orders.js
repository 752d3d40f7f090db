/** @import { BuyerContext } from "./internal" */
/** @import { Checkout, Order, Problem, RequestOptions } from "./types" */
import { patiently } from "./http.js";
import { poll } from "./poll.js";
import { thisTab } from "./storage.js";

/** How long after `payBy` the client still looks for a payment that came too late, and for its refund. */
const LATE_PAYMENT_MS = 30 * 60_000;

/** @param {Order} order */
const isNew = (order) => order.status === "PENDING" || order.status === "ACCEPTED";

/** @param {Order} order */
export const holdsUnits = (order) => isNew(order) || order.status === "AWAITING_PAYMENT" || order.status === "PAID";

/** @param {Order} order */
export const isAbandoned = (order) => (order.status === "CANCELLED" && !order.voided) || order.status === "EXPIRED";

/** @param {Order} order */
export const isOpen = (order) => isNew(order) || order.status === "AWAITING_PAYMENT" || order.status === "UNKNOWN";

/** @param {Order} order */
const ageOf = (order) => (order.status === "UNKNOWN" ? -2 : (order.version ?? -1));

/** @type {(order: Order, now: number) => boolean} */
const mayHearOfMoney = (order, now) =>
  Boolean(
    isAbandoned(order) ||
    order.voided ||
    order.owed ||
    order.unappliedPayments?.some(({ outcome }) => outcome === "REFUND_DUE"),
  ) && now < Date.parse(order.payBy ?? "") + LATE_PAYMENT_MS;

/**
 * The buyer's orders in the sale. Those that this tab has heard of are stored, so that no failed request can hide one.
 *
 * @param {BuyerContext} context
 * @param {(orderId: string) => void} onLost a `PENDING` purchase is gone, as Redis has lost it
 */
export function ownOrders(context, onLost) {
  const { gateway, saleId, buyerId, now, onChange } = context;
  const name = `orders.${saleId}.${buyerId}`;
  /** These are on the screen already, so the gateway may hold their reads until the verdict. */
  const made = new Set();
  /** @type {string | null} */
  let paying = null;
  let payments = 0;

  /** @type {() => Order[]} */
  const known = () => thisTab.get(name) ?? [];

  /** @param {Order[]} orders each replaces what is known of it, unless that is newer */
  function learn(orders) {
    const byId = new Map(known().map((order) => [order.id, order]));
    for (const order of orders) {
      if (ageOf(order) >= ageOf(byId.get(order.id) ?? order)) byId.set(order.id, order);
    }
    thisTab.set(name, [...byId.values()]);
    return known();
  }

  /** @type {(path: string) => Promise<any[]>} */
  async function allPages(path) {
    const items = [];
    for (let cursor = ""; ;) {
      const page = await context.call(path + cursor);
      items.push(...page.items);
      if (!page.next) return items;
      cursor = `&cursor=${encodeURIComponent(page.next)}`;
    }
  }

  /** @param {string} id */
  async function readOne(id) {
    try {
      learn([await context.call(`/orders/${id}`, { headers: made.has(id) ? { Prefer: "wait=5" } : {} })]);
    } catch (problem) {
      if (/** @type {Problem} */ (problem).status !== 404) throw problem;
      const lost = known().some((order) => order.id === id && order.status === "PENDING");
      const others = known().filter((order) => order.id !== id);
      thisTab.set(name, others);
      if (lost && !context.closed) onLost(id);
    }
  }

  /** Most of a crowd has no order, which Redis can tell without MySQL. */
  async function refresh() {
    const purchases = await allPages(`/sales/${saleId}/purchases?limit=1000`).catch((problem) =>
      problem.passing && known().length > 0 ? [] : Promise.reject(problem),
    );
    learn(purchases.map(({ orderId, sku, quantity }) => ({ id: orderId, status: "UNKNOWN", sku, quantity })));
    if (known().length === 0) return [];

    const stored = await allPages(`/orders?saleId=${saleId}&limit=1000`);
    const storedIds = new Set(stored.map(({ id }) => id));
    const undecided = learn(stored).filter((order) => (made.has(order.id) && isNew(order)) || !storedIds.has(order.id));
    await Promise.all(undecided.slice(-3).map(({ id }) => readOne(id)));
    return known();
  }

  const polled = poll({
    name: `${gateway} ${name}`,
    load: refresh,
    merge: learn,
    againMs(orders) {
      if (orders.some(isNew)) return 800;
      if (orders.some(isOpen)) return 4000;
      return orders.some((order) => mayHearOfMoney(order, now())) ? 15_000 : null;
    },
    onChange,
  });

  /** @param {Order} order as a purchase or a change has just left it */
  function add(order) {
    made.add(order.id);
    polled.show(learn([order]));
    return order;
  }

  /** What was stored before a reload is out of date after a payment, so it waits for the first answer or failure. */
  const withheld = () => !polled.value && !polled.problem && known().length > 0;

  return {
    polled,
    add,
    withheld,
    paying: () => paying,

    /** First those that are open, and otherwise the newest first. */
    read() {
      const all = withheld() ? [] : [...known()].reverse();
      return [...all.filter(isOpen), ...all.filter((order) => !isOpen(order))];
    },

    /** @type {(path: string, options: RequestOptions, onWait?: (problem: Problem) => void) => Promise<Order>} */
    change: (path, options, onWait) =>
      context.insist(`/orders/${path}`, options, onWait).then(add, (problem) => {
        polled.reload();
        throw problem;
      }),

    /** @type {(orderId: string, provider: string) => Promise<Checkout | null>} */
    async pay(orderId, provider) {
      const mine = ++payments;
      const body = { provider, device: /Mobi|Android/.test(globalThis.navigator?.userAgent) ? "PHONE" : "DESKTOP" };
      paying = orderId;
      onChange();
      try {
        const send = async () =>
          mine === payments && context.call(`/orders/${orderId}/checkout`, { method: "POST", body });
        const checkout = await patiently(send);
        return mine === payments ? checkout : null;
      } catch (problem) {
        if (mine === payments) throw problem;
        return null;
      } finally {
        // The order has got the time of waiting back.
        polled.reload().then(() => {
          if (mine === payments) paying = null;
          onChange();
        });
      }
    },
  };
}
