import assert from "node:assert/strict";
import { test } from "node:test";
import { PURCHASE, SEEDS, ready, shop } from "./shop.js";

test("a raised shipping fee leaves nothing to do until it is accepted, and the purchase expects the whole amount", async () => {
  const { time, api, open } = shop(1);
  const client = await ready(time, open());
  api.sale.shippingFee = 25;
  await time.until(() => client.state.total === 125);

  assert.equal(client.buy(), false);
  client.acceptPrice();
  client.buy();
  await time.until(() => client.state.phase === "AWAITING_PAYMENT");
  assert.equal(api.sent(PURCHASE)[0].body.expectedAmount, 125);
});

test("a buyer who joined the line on another device is asked to accept a fee that was raised since", async () => {
  const { time, api, fresh, open } = shop(1, { mode: "QUEUE" });
  const headers = { Authorization: `Bearer ${fresh()}` };
  fetch(`${api.address}/api/v1/sales/drop/queue`, { method: "POST", headers, body: "{}" });
  await time.pass(1000);
  api.sale.shippingFee = 25;

  const client = open();
  await time.until(() => client.state.ticket?.status === "ADMITTED");
  assert.deepEqual([client.state.priceChanged, client.state.agreedShippingFee, client.state.total], [true, 0, 125]);
  assert.equal(api.sent(PURCHASE).length, 0);
});

test("what is given up is not sent again, shows if it got through, and is not doubled by the next press", async () => {
  let gotThrough = 0;
  for (const seed of SEEDS) {
    const { time, api, open } = shop(seed);
    const client = await ready(time, open());
    await time.until(() => client.state.ordersKnown);
    api.faultRate = 1;
    client.buy();
    await time.pass(3000 * Math.random());
    client.giveUp();
    await time.pass(1);
    assert.deepEqual([client.state.attempt, client.state.refusal.code], [null, "GIVEN_UP"], `seed ${seed}`);

    const sent = api.sent(PURCHASE).length;
    await time.pass(60_000);
    assert.equal(api.sent(PURCHASE).length, sent, `seed ${seed}`);
    gotThrough += api.orders.size;
    api.faultRate = 0;
    if (seed % 2 === 0 || api.orders.size === 0) client.buy();
    await time.until(() => client.state.phase === "AWAITING_PAYMENT");
    assert.equal(api.orders.size, 1, `seed ${seed}`);
    client.close();
  }
  assert.ok(gotThrough > 10);
});

test("a purchase that was left behind is not sent at the next visit", async () => {
  const { time, api, open } = shop(1);
  const first = await ready(time, open());
  const answering = globalThis.fetch;
  globalThis.fetch = () => Promise.reject(new TypeError("Failed to fetch"));
  first.buy();
  await time.until(() => first.state.attempt?.waitsFor);
  first.close();
  await time.pass(60_000);
  globalThis.fetch = answering;

  const second = await ready(time, open());

  assert.deepEqual([second.state.refusal.code, api.sent(PURCHASE)], ["GIVEN_UP", []]);
});

test("a join sends nothing that only a purchase takes", async () => {
  const { time, api, open } = shop(1, { mode: "QUEUE" });
  const client = await ready(time, open(undefined, { metadata: { from: "app" } }));
  client.buy();
  await time.until(() => client.state.action === "CHECK_OUT");
  client.buy();
  await time.until(() => client.state.order);

  assert.deepEqual(api.sent("POST /sales/drop/queue")[0].body, { sku: "shoe", quantity: 1 });
  assert.deepEqual(api.sent(PURCHASE)[0].body.metadata, { from: "app" });
});
