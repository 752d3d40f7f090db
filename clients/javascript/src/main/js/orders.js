/** @import { BuyerContext, Holdings } from "./internal" */
/** @import { Checkout, Order, Problem, RequestOptions } from "./types" */
import { patiently } from "./http.js";
import { poll } from "./poll.js";

/** @param {Order} order */
const isNew = (order) => order.status === "PENDING" || order.status === "ACCEPTED";

/** @param {Order} order */
export const holdsUnits = (order) => isNew(order) || order.status === "AWAITING_PAYMENT" || order.status === "PAID";

/** @param {Order} order */
export const isAbandoned = (order) =>
  (order.status === "CANCELLED" && !order.voided && !order.cancelledByShop) || order.status === "EXPIRED";

/** @param {Order} order */
export const isOpen = (order) => isNew(order) || order.status === "AWAITING_PAYMENT" || order.status === "UNKNOWN";

/** @param {string} browser */
const deviceOf = (browser) =>
  /MicroMessenger/.test(browser) ? "WECHAT" : /Mobi|Android/.test(browser) ? "PHONE" : "DESKTOP";

/** @param {Order} order */
const ageOf = (order) => (order.status === "UNKNOWN" ? -2 : (order.version ?? -1));

/**
 * Staff can void or refund an order at any time, and lift a limit or a refusal. Most of a crowd has none, and asks once.
 *
 * @param {Holdings} holdings
 * @param {boolean} closed a closed sale tells no standing
 */
function holdingsPollMs({ orders, standing }, closed) {
  if (orders.some(isNew)) return 800;
  if (orders.some(isOpen)) return 4000;
  if (standing === null && !closed) return 3000 * (1 + Math.random());
  if (orders.length > 0) return 15_000;
  if (standing?.held || standing?.campaignAllowance === 0) return 20_000 * (1 + Math.random());
  return standing?.refusal ? 120_000 * (1 + Math.random()) : null;
}

/**
 * The buyer's orders in the sale. Those that this tab has heard of are stored, so that no failed request can hide one.
 *
 * @param {BuyerContext} context
 * @param {(orderId: string) => void} onLost a `PENDING` purchase is gone, as Redis has lost it
 */
export function ownOrders(context, onLost) {
  const { gateway, saleId, buyerId, now, thisTab, onChange } = context;
  const name = `orders.${saleId}.${buyerId}`;
  /** These are on the screen already, so the gateway may hold their reads until the verdict. */
  const made = new Set();
  /** @type {string | null} */
  let paying = null;
  let payments = 0;
  let shownAt = now();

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

  /** The first page, with the items of all. @type {(path: string) => Promise<{ items: any[], standing?: Holdings["standing"] }>} */
  async function allPages(path) {
    const first = await context.call(path);
    for (let page = first; page.next; first.items.push(...page.items)) {
      page = await context.call(`${path}&cursor=${encodeURIComponent(page.next)}`);
    }
    return first;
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

  async function readPurchases() {
    const askedAt = now();
    const { items, standing } = await allPages(`/sales/${saleId}/purchases?limit=1000`);
    learn(items.map(({ orderId, sku, quantity }) => ({ id: orderId, status: "UNKNOWN", sku, quantity })));
    return { standing, counted: Object.fromEntries(items.map(({ orderId, held }) => [orderId, held])), askedAt };
  }

  /**
   * Most of a crowd has no order, which Redis can tell without MySQL.
   *
   * @returns {Promise<Holdings>}
   */
  async function refresh() {
    const purchases = await readPurchases().catch((problem) =>
      problem.passing && known().length > 0 ? polled.value : Promise.reject(problem),
    );
    if (known().length > 0) {
      const { items: stored } = await allPages(`/orders?saleId=${saleId}&limit=1000`);
      const storedIds = new Set(stored.map(({ id }) => id));
      const undecided = learn(stored).filter((one) => (made.has(one.id) && isNew(one)) || !storedIds.has(one.id));
      await Promise.all(undecided.slice(-3).map(({ id }) => readOne(id)));
    }
    return { ...purchases, orders: known() };
  }

  const polled = poll({
    name: `${gateway} ${name}`,
    load: refresh,
    merge: (heard) => ({ ...heard, orders: learn(heard.orders) }),
    againMs: (holdings) => holdingsPollMs(holdings, context.sale().state === "CLOSED"),
    onChange,
  });

  /**
   * The buyer may have paid while this page was out of sight, until the provider has been asked since.
   *
   * @param {Order} order
   * @returns {Order}
   */
  const withDoubt = (order) => ({
    ...order,
    checkingWith: order.openCheckouts?.find(({ unpaidAt }) => !(Date.parse(unpaidAt ?? "") >= shownAt))?.provider,
  });

  /** @param {Order} order as a purchase or a change has just left it */
  function add(order) {
    made.add(order.id);
    polled.show({ ...polled.value, orders: learn([order]) });
    return order;
  }

  /** What was stored before a reload is out of date after a payment, so it waits for the first answer or failure. */
  const withheld = () => !polled.value && !polled.problem && known().length > 0;

  return {
    polled,
    add,
    withheld,
    paying: () => paying,
    onShown: () => void (shownAt = now()),

    /** First those that are open, and otherwise the newest first. */
    read() {
      const all = withheld() ? [] : known().map(withDoubt).reverse();
      return [...all.filter(isOpen), ...all.filter((order) => !isOpen(order))];
    },

    /** @type {(path: string, options: RequestOptions, onWait?: (problem: Problem) => void) => Promise<Order>} */
    change: (path, options, onWait) =>
      context.insist(`/orders/${path}`, options, onWait).then(add, (problem) => {
        polled.reload();
        throw problem;
      }),

    /** @type {(orderId: string, provider: string, onWait?: (problem: Problem) => void) => Promise<Checkout | null>} */
    async pay(orderId, provider, onWait) {
      const mine = ++payments;
      const body = { provider, device: context.device ?? deviceOf(globalThis.navigator?.userAgent) };
      paying = orderId;
      onChange();
      try {
        const send = async () =>
          mine === payments && context.call(`/orders/${orderId}/checkout`, { method: "POST", body });
        const checkout = await patiently(send, (problem) => mine === payments && onWait?.(problem));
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
