// One sale at a real gateway, as its staff, a rival and the buyer's other devices can change it.
import { env } from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { newKey, patiently, request } from "../../../../clients/javascript/target/package/seckill.js";

export const { GATEWAY } = env;

/** The answer, or the refusal. */
export const call = (bearer, method, path, body) =>
  patiently(() => request(GATEWAY + path, { method, bearer, body, headers: { "Idempotency-Key": newKey() } })).catch(
    (refusal) => refusal,
  );

let taken = 0;

export async function world(mode) {
  const id = `walk-${newKey().slice(0, 8)}`;
  const admin = (method, path, body) => call(env.OPERATOR_KEY, method, `/admin/v1${path}`, body);
  async function create(path, body) {
    const answer = await admin("POST", path, body);
    if (answer instanceof Error) throw answer;
    return answer;
  }
  const [first, second, sibling] = ["first", "second", "sibling"].map((name) => `${id}-${name}`);
  for (const sku of [first, second, sibling]) await create("/products", { sku, name: sku, listPrice: 200, stock: 20 });
  await create("/campaigns", { id, title: id, limitPerBuyer: 3 });
  const shared = { title: id, currency: "CNY", campaignId: id, limitPerBuyer: 2 };
  await create("/sales", { ...shared, id: sibling, items: [{ sku: sibling, price: 100 }] });
  await create("/sales", {
    ...shared,
    id,
    mode,
    startsAt: "2999-01-01T00:00:00Z",
    abandonLimit: 2,
    ...(mode === "QUEUE" && { tokenSeconds: 600 }),
    ...(mode === "RAFFLE" && { beacon: { source: "NONE" } }),
    items: [
      { sku: first, price: 100, stock: 2 },
      { sku: second, price: 120, stock: 2, limitPerBuyer: 1 },
    ],
  });

  const [buyer, rival] = JSON.parse(env.BUYERS).slice(2 * taken, 2 * ++taken);
  const onSale = (path, body) => admin("POST", `/sales/${id}/${path}`, body);
  const edit = (body) => admin("PATCH", `/sales/${id}`, body);
  const orders = async (who = buyer) => (await admin("GET", `/orders?saleId=${id}&buyerId=${who.id}`)).items;
  const ofBuyer = (who, method, path, body) => call(who.token, method, `/api/v1/sales/${id}/${path}`, body);
  const eachOrder = (who, change) => orders(who).then((all) => Promise.all(all.map(change)));
  async function untilStored(who, orderId) {
    const end = Date.now() + Number(env.PATIENCE_MS);
    while (!(await orders(who)).some((order) => order.id === orderId && order.status !== "ACCEPTED")) {
      if (Date.now() > end) throw new Error(`${orderId} was never stored`);
      await sleep(100);
    }
  }
  const pay = (who) =>
    eachOrder(
      who,
      ({ id: orderId, status, amountDue: amount }) =>
        status === "AWAITING_PAYMENT" &&
        admin("POST", `/orders/${orderId}/payments`, { reference: orderId, amount, currency: "CNY" }),
    );
  const refund = (restock) =>
    eachOrder(buyer, (order) => admin("POST", `/orders/${order.id}/refunds`, { paymentReference: order.id, restock }));
  const voidAll = (restock) => onSale("voids", { from: "2000-01-01T00:00:00Z", restock, reason: "a walk" });
  let price = 100;
  let shippingFee = 0;

  return {
    id,
    first,
    second,
    buyer,
    orders,
    sale: () => admin("GET", `/sales/${id}`),
    asBuyer: (method, path, body) => ofBuyer(buyer, method, path, body),
    start: () => edit({ startsAt: new Date().toISOString() }),
    end: () => edit({ endsAt: new Date().toISOString() }),
    close: () =>
      Promise.all([
        onSale("close"),
        admin("POST", `/sales/${sibling}/close`),
        admin("DELETE", `/lists/blocked/buyers/${buyer.id}`),
      ]),
    /** The API refuses many of these at any one time, which is as good a step as any. */
    changes: {
      pause: () => onSale("pause"),
      resume: () => onSale("resume"),
      raisePrice: () => edit({ items: [{ sku: first, price: (price += 5) }] }),
      raiseFee: () => edit({ shippingFee: (shippingFee += 7) }),
      raiseLimit: () => edit({ limitPerBuyer: 4 }),
      addStock: () => onSale("adjustments", { sku: first, delta: 1, reason: "a walk" }),
      removeItem: () => edit({ items: [{ sku: second, remove: true }] }),
      pay: () => pay(buyer),
      refund: () => refund(false),
      restock: () => refund(true),
      voidKeeping: () => voidAll(false),
      voidRestocking: () => voidAll(true),
      block: () => admin("PUT", `/lists/blocked/buyers/${buyer.id}`),
      unblock: () => admin("DELETE", `/lists/blocked/buyers/${buyer.id}`),
      buyInCampaign: () => call(buyer.token, "POST", `/api/v1/sales/${sibling}/purchases`, { quantity: 2 }),
      async rivalTakesAll() {
        const route = mode === "INSTANT" ? "purchases" : "queue";
        const { orderId } = await ofBuyer(rival, "POST", route, { sku: first, quantity: 2 });
        // The sale shows as sold out before the order is stored, and the rival's next step needs that order.
        if (orderId) await untilStored(rival, orderId);
      },
      rivalPays: () => pay(rival),
      async rivalLetsGo() {
        await ofBuyer(rival, "DELETE", "queue");
        await eachOrder(rival, (order) => call(rival.token, "POST", `/api/v1/orders/${order.id}/cancel`));
      },
    },
  };
}
