/** @import { Context } from "./internal" */
/** @import * as Api from "./types" */
/** @import { Sale, State } from "./types" */
import { buyerInSale } from "./buyer.js";
import { choiceIn } from "./choice.js";
import { clockOf } from "./clock.js";
import { Problem, apiAddress, request } from "./http.js";
import { CACHED_MS, corrected, isOver } from "./offer.js";
import { poll } from "./poll.js";
import { signIn } from "./sign-in.js";
import { stateIn } from "./state.js";
import { storagesOf } from "./storage.js";
import { unpaidOrders } from "./unpaid.js";
import { visitsTo } from "./visit.js";

const servingGateway = import.meta.url.match(/^(https?:.*)\/sdk\/seckill\.js(\?.*)?$/)?.[1];

/** @type {typeof Api.followSale} */
export function followSale(options) {
  const { gateway = servingGateway, sale: id, getToken = () => null, solveCaptcha, metadata, fetch, device } = options;
  if (!gateway) throw new TypeError("followSale needs `gateway`, such as https://sale.example.com.");
  if (!id) throw new TypeError("followSale needs `sale`, the sale's id.");
  const saleId = encodeURIComponent(id);
  const address = apiAddress(gateway, `/sales/${saleId}`);
  const { now, sync } = clockOf(gateway, fetch);
  const { thisTab, thisBrowser } = storagesOf(options.storage);
  /** @type {Set<(state: State) => void>} */
  const listeners = new Set();
  const visit = visitsTo(saleId, thisTab);
  /** @type {State} */
  let state = { phase: "LOADING", problem: null };
  /** @type {Sale} */
  let sale;
  /** @type {ReturnType<typeof buyerInSale> | null} */
  let own = null;
  let ownName = "";
  let closed = false;
  let planned = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let secondTimer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let staleTimer;

  function onChange() {
    if (!planned) Promise.resolve().then(update);
    planned = true;
  }
  function onStale() {
    clearTimeout(staleTimer);
    if (!closed) staleTimer = setTimeout(page.reload, CACHED_MS + 100);
  }

  /** @type {Context} */
  const context = {
    gateway,
    saleId,
    now,
    visit,
    onChange,
    onStale,
    solveCaptcha,
    fetch,
    device,
    thisTab,
    thisBrowser,
    sale: () => sale,
    pageTriedAt: () => (page.problem ? now() : sale.askedAt),
  };
  const choice = choiceIn(context);
  const session = signIn(context, getToken);
  const unpaidUntil = unpaidOrders(context);
  const time = poll({ load: () => sync().then(() => true), againMs: () => 300_000, onChange });
  const token = poll({ load: session.ask, againMs: () => null, onChange });
  const page = poll({
    name: address,
    async load() {
      if (!time.value) await sync();
      const askedAt = now();
      /** @type {Sale} */
      const answer = { ...(await request(address, { fetch })), askedAt };
      return answer;
    },
    againMs: () => 3000 + 2000 * Math.random(),
    onChange() {
      if (!page.problem) thisTab.set(`sale.${saleId}`, page.value);
      onChange();
    },
  });

  /** @returns {State} */
  function read() {
    // After a reload, a sale that cannot be read must not hide the buyer's order.
    const polled = page.value ?? (page.problem?.passing && thisTab.get(`sale.${saleId}`));
    if (!polled || !time.value || (session.buyer === undefined && !token.problem)) {
      return { phase: "LOADING", problem: page.problem ?? time.problem };
    }
    sale = corrected(polled, own?.attempt.refusal ?? null, now());
    // A test sale's id can be used again, with a new line.
    const name = session.buyer ? `${sale.drawCommitment} ${session.buyer.id}` : "";
    if (name !== ownName) {
      own?.close();
      own = session.buyer ? buyerInSale(context, session, session.buyer.id) : null;
      ownName = name;
    }
    const known = stateIn(sale, session, own, choice, now());
    const waits =
      known.item.remaining === 0 && !known.item.allPaid && !sale.awaitsUnits && !known.order && !isOver(sale);
    return {
      ...known,
      problem: page.problem ?? token.problem,
      unpaidUntil: unpaidUntil(waits ? known.item.sku : null),
    };
  }

  function update() {
    planned = false;
    if (closed) return;
    visit();
    state = read();
    clearTimeout(secondTimer);
    secondTimer = setTimeout(update, 1005 - (now() % 1000));
    for (const listener of [...listeners]) listener(state);
  }

  /** A phone stops a hidden page's timers, and the buyer may have signed in or bought elsewhere meanwhile. */
  function wake() {
    if (globalThis.document?.hidden) return;
    own?.orders.onShown();
    [time, page, ...(session.buyer ? [] : [token]), ...(own?.polls ?? [])].forEach((one) => one.wake());
  }
  globalThis.document?.addEventListener("visibilitychange", wake);
  globalThis.addEventListener?.("online", wake);
  /** @param {PageTransitionEvent} event a page that the browser keeps for its Back button goes on where it was */
  const onLeave = ({ persisted }) => persisted && own?.attempt.giveUp();
  globalThis.addEventListener?.("pagehide", onLeave);

  /** The state at this very moment. It throws until there is one. */
  function current() {
    const fresh = closed ? state : read();
    if (fresh.phase === "LOADING") throw new Error("The sale is not loaded yet. Subscribe, and wait for its state.");
    return fresh;
  }
  function signedIn() {
    if (!own) throw new Problem(401, { code: "UNAUTHENTICATED", detail: "Nobody is signed in." });
    return own;
  }

  return {
    get state() {
      return state;
    },
    subscribe(listener) {
      listeners.add(listener);
      listener(state);
      return () => void listeners.delete(listener);
    },
    // A listener may call these, so they tell of a change only if there is one.
    select: (part) => void (choice.select(current().sale, part) && onChange()),
    acceptPrice() {
      const shown = state.phase === "LOADING" ? current() : state;
      if (!shown.priceChanged) return;
      [shown.item, ...shown.changedAlternatives].forEach((one) => choice.accept(shown.sale, shown.buyer?.id, one));
      onChange();
    },
    buy() {
      const { action, item, quantity, rates, alternatives, totals, liveTicket, buyer, unitPrice, total, orders } =
        current();
      if (!action || !own || closed) return false;
      const others = alternatives.length > 0 && { alternatives: alternatives.map(({ sku }) => sku) };
      const wish = { sku: item.sku, quantity, ...(rates && { rates }), ...others };
      const terms = action !== "JOIN" && { expectedPrice: unitPrice, expectedAmount: total, metadata };
      const amounts = action === "ENTER" &&
        others && { expectedAmounts: Object.fromEntries(others.alternatives.map((sku) => [sku, totals[sku]])) };
      const body = { ...(action === "CHECK_OUT" ? { token: liveTicket?.token } : wish), ...terms, ...amounts };
      [item, ...(liveTicket ? [] : alternatives)].forEach((one) => choice.accept(sale, buyer?.id, one));
      own.attempt.start(action === "JOIN" || action === "ENTER" ? "queue" : "purchases", body, wish, orders.length);
      return true;
    },
    giveUp: () => own?.attempt.giveUp(),
    buyMore() {
      const { order, orders } = current();
      orders.forEach((one) => choice.putAside.add(one.id));
      if (order) onChange();
    },
    leave: async (onWait) => signedIn().line?.leave(onWait),
    redeem: async (code) => signedIn().redeem(code),
    cancel: async (orderId, onWait) =>
      signedIn().orders.change(`${orderId}/cancel`, { method: "POST" }, onWait).finally(onStale),
    setAddress: async (orderId, body, onWait) =>
      signedIn().orders.change(`${orderId}/address`, { method: "PUT", body }, onWait),
    pay: async (orderId, provider, onWait) => signedIn().orders.pay(orderId, provider, onWait),
    payTest: async (orderId, onWait) =>
      signedIn().orders.change(`${orderId}/test-payment`, { method: "POST" }, onWait).finally(onStale),
    signInChanged() {
      session.forget();
      return token.reload();
    },
    refresh: wake,
    close() {
      closed = true;
      [time, token, page, own].forEach((one) => one?.close());
      unpaidUntil(null);
      clearTimeout(secondTimer);
      clearTimeout(staleTimer);
      globalThis.document?.removeEventListener("visibilitychange", wake);
      globalThis.removeEventListener?.("online", wake);
      globalThis.removeEventListener?.("pagehide", onLeave);
    },
  };
}
