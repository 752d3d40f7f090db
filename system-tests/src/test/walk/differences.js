// Holds what the client shows against what the API answers.
import { isDeepStrictEqual } from "node:util";

const isOver = (sale) => sale.state === "ENDED" || sale.state === "CLOSED";

/** For each answer to a request that expects a wrong amount, whether the state has foreseen it. */
const FORESEEN = {
  PRICE_CHANGED: (state, { amountDue }) =>
    !state.exclusion &&
    (state.obstacle === "HAS_ORDER"
      ? state.mostUnits > 0 && !state.barred
      : !state.obstacle && state.total === amountDue),
  NOT_ENOUGH_STOCK: ({ item }, { remaining }) => item.remaining === remaining,
  SOLD_OUT: ({ item, obstacle }) => item.remaining === 0 && obstacle,
  LIMIT_REACHED: (state, { abandonLimit }) => state.obstacle && (abandonLimit ? state.barred : state.mostUnits === 0),
  BLOCKED: ({ exclusion, sale }) => exclusion?.code === "BLOCKED" || isOver(sale),
  NOT_STARTED: ({ sale, obstacle }) => sale.state === "SCHEDULED" && obstacle,
  PAUSED: ({ sale, obstacle }) => sale.state === "PAUSED" && obstacle,
  ENDED: ({ sale, obstacle, now }) =>
    (isOver(sale) || (sale.mode === "RAFFLE" && now >= Date.parse(sale.startsAt))) && obstacle,
};

/** A line cannot be asked without joining it, and a raffle answers an entry's repeat with its ticket. */
async function probe(state, world) {
  const { sale, item, mostUnits, obstacle, ticket } = state;
  if (sale.mode === "QUEUE" || (ticket && !isOver(sale)) || obstacle === "ITEM_REMOVED") return [];
  const ask = (quantity) =>
    world.asBuyer("POST", sale.mode === "RAFFLE" ? "queue" : "purchases", {
      sku: item.sku,
      quantity,
      expectedAmount: 1,
    });
  const answer = await ask(obstacle === "HAS_ORDER" ? Math.max(1, mostUnits) : state.quantity);
  if (!(answer instanceof Error)) return [];
  return [
    !FORESEEN[answer.code]?.(state, answer) && `the API answers ${answer.code}: ${answer.message}`,
    answer.code === "PRICE_CHANGED" &&
      (await ask(mostUnits + 1)).code !== "LIMIT_REACHED" &&
      `the API allows more than ${mostUnits}`,
  ];
}

/** `chosen` is the SKU that the buyer picked last. */
export async function differences(state, world, chosen) {
  if (state.phase === "LOADING" || state.attempt || !state.ordersKnown) return ["it is not at rest"];
  const { sale, item, order, liveTicket, obstacle, refusal } = state;
  const [truth, orders, ticket] = await Promise.all([
    world.sale(),
    world.orders(),
    sale.mode !== "INSTANT" && world.asBuyer("GET", "queue"),
  ]);
  const differs = (what, shown, real) =>
    !isDeepStrictEqual(shown, real) && `${what}: ${JSON.stringify(shown)}, and not ${JSON.stringify(real)}`;
  const terms = (one) => [
    one.state,
    one.limitPerBuyer,
    one.shippingFee,
    one.items.map(({ sku, price }) => [sku, price]),
  ];
  const money = (all) =>
    all.map(({ id, status, amountDue, refunded, voided }) => [id, status, amountDue, refunded, voided].join()).sort();
  const live = /^(WAITING|ADMITTED)$/.test(ticket.status) ? ticket.status : undefined;
  const removed = !truth.items.some(({ sku }) => sku === chosen);
  return [
    differs("the sale", terms(sale), terms(truth)),
    differs("the orders", money(state.orders), money(orders)),
    differs("the ticket", liveTicket?.status, live),
    order ? differs("the total", state.total, order.amountDue) : !removed && differs("the item", item.sku, chosen),
    removed && !order && !obstacle && "it offers another item in place of a removed one",
    state.action &&
      !/^(ENTER|JOIN)$/.test(state.action) &&
      differs("the agreed terms", [state.agreedPrice, state.agreedShippingFee], [item.price, truth.shippingFee]),
    // So a press that was refused must leave something that says why.
    refusal &&
      !obstacle &&
      !state.priceChanged &&
      !/^(BLOCKED|NOT_ENOUGH_STOCK|QUEUE_FULL|LIMIT_REACHED)$/.test(refusal.code) &&
      `${refusal.code} outlasts its cause`,
    ...(await probe(state, world)),
  ].filter(Boolean);
}
