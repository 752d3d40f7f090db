// ClientsIT runs the tests in this folder, and after a build so does: node --test clients/javascript/src
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { followSale } from "../../../target/package/seckill.js";
import { answer, tokenOf } from "./gateway.js";
import { PURCHASE, SEEDS, ready, shop } from "./shop.js";

for (const mode of ["INSTANT", "QUEUE"]) {
  test(`${mode}: through faults, reloads, double taps and short tokens, one wish makes one paid order`, async () => {
    let resumed = 0;
    for (const seed of SEEDS) {
      const { time, api, fresh, open } = shop(seed, { mode, faultRate: 0.4, lineMs: 60_000 });
      const getToken = () => (Math.random() < 0.2 ? Promise.reject(new Error("The shop is busy.")) : fresh());
      let client = open(getToken);
      const taken = new Set();
      await time.until(() => {
        const { action, attempt, phase, order } = client.state;
        if (action && !taken.has(action)) {
          taken.add(action);
          assert.deepEqual([client.buy(), client.buy()], [true, false]);
        } else if (Math.random() < (attempt ? 0.3 : 0.005)) {
          resumed += attempt ? 1 : 0;
          client.close();
          client = open(getToken);
          taken.delete("pay");
        } else if (phase === "AWAITING_PAYMENT" && !taken.has("pay")) {
          taken.add("pay");
          client.payTest(order.id).catch((problem) => assert.equal(problem.code, "CONFLICT"));
        }
        return phase === "PAID";
      }, 1_800_000);

      assert.equal(api.orders.size, 1, `seed ${seed}`);
      assert.equal(
        new Set(api.sent(PURCHASE).map(({ headers }) => headers["Idempotency-Key"])).size,
        1,
        `seed ${seed}`,
      );
      client.close();
      await time.pass(60_000);
      assert.equal(time.pending(), 0, `seed ${seed}: a closed client leaves nothing running`);
    }
    assert.ok(resumed > SEEDS.length / 2, `only ${resumed} reloads fell into an attempt`);
  });
}

test("a retry waits as long as it is told to, and never much longer", async () => {
  const waits = [];
  for (const seed of SEEDS) {
    const { time, api, open } = shop(seed);
    const client = await ready(time, open());
    api.faultRate = 0.8;
    client.buy();
    await time.until(() => !client.state.attempt && api.orders.size === 1);
    api.sent(PURCHASE).reduce((before, { at, ...next }) => {
      waits.push([before.fault === "429" ? 7000 : 0, at - before.at]);
      return { at, ...next };
    });
    client.close();
  }
  assert.ok(waits.some(([told]) => told > 0));
  assert.deepEqual(
    waits.filter(([told, waited]) => waited < told || waited > told + 9000),
    [],
  );
  assert.ok(new Set(waits.map(([, waited]) => waited)).size > waits.length / 2, "a crowd does not come back at once");
});

test("what was refused is not sent again, neither by a reload nor by a new sign-in", async () => {
  const { time, api, open } = shop(1);
  const token = tokenOf("ann", time.now() + 30_000);
  const first = await ready(
    time,
    open(() => token),
  );
  await time.pass(40_000);
  first.buy();
  await time.until(() => first.state.refusal);
  assert.equal(first.state.signInRanOut, true);
  first.close();

  const second = await ready(time, open());
  await time.pass(60_000);
  assert.deepEqual([api.sent(PURCHASE).length, api.orders.size, second.state.phase], [1, 0, "OPEN"]);
});

test("a changed price leaves nothing to do until it is accepted", async () => {
  const { time, api, open } = shop(1);
  const client = await ready(time, open());
  api.item.price = 300;
  client.buy();
  await time.until(() => client.state.priceChanged);

  assert.equal(client.buy(), false);
  client.acceptPrice();
  assert.equal(client.buy(), true);
  await time.until(() => client.state.phase === "AWAITING_PAYMENT");
  assert.deepEqual(
    api.sent(PURCHASE).map(({ body }) => body.expectedPrice),
    [100, 300],
  );
});

test("five tabs ask as often as one, and another goes on when the one that asks is closed", async () => {
  for (const seed of SEEDS.slice(0, 20)) {
    const { time, api, open } = shop(seed, { mode: "QUEUE", lineMs: 400_000 });
    const tabs = Array.from({ length: 5 }, () => open());
    (await ready(time, tabs[0])).buy();
    await time.pass(20_000);
    assert.deepEqual(new Set(tabs.map((tab) => tab.state.phase)), new Set(["WAITING"]));

    api.requests.length = 0;
    await time.pass(100_000);
    assert.ok(api.sent("GET /sales/drop/queue").length <= 100 / 5 + 1, `seed ${seed}`);
    assert.ok(api.sent("GET /sales/drop").length <= 100 / 3 + 1, `seed ${seed}`);

    for (const tab of tabs.slice(0, 4)) {
      tab.close();
      await time.pass(20_000);
    }
    await time.until(() => tabs[4].state.phase === "ADMITTED", 210_000);
  }
});

test("with short tokens, neither a closed tab nor failures make a buyer late by a quarter of a token's time", async () => {
  for (const seed of SEEDS.slice(0, 20)) {
    const { time, api, open } = shop(seed, { mode: "QUEUE", lineMs: 400_000, pollMs: 1000 });
    api.sale.tokenSeconds = 4;
    const token = tokenOf("ann", time.now() + 3_600_000);
    const tabs = Array.from({ length: 4 }, () => open(() => token));
    (await ready(time, tabs[0])).buy();
    await time.pass(20_000);

    api.requests.length = 0;
    for (const tab of tabs.slice(0, 3)) {
      tab.close();
      await time.pass(10_000);
    }
    api.faultRate = 0.7;
    await time.pass(100_000);

    const polls = api.sent("GET /sales/drop/queue");
    const gaps = polls.slice(1).map(({ at }, n) => at - polls[n].at - (polls[n].fault === "429" ? 7000 : 0));
    const onTheWayMs = 640;
    assert.ok(polls.length > 20, `seed ${seed}`);
    assert.ok(Math.max(...gaps) <= onTheWayMs + 1000 + 4000 / 4, `seed ${seed}: ${Math.max(...gaps)} ms`);
  }
});

test("an order from another device is found, and a visitor to a quiet sale costs one lookup", async () => {
  const { time, api, open } = shop(1);
  const client = await ready(time, open());
  await time.pass(600_000);
  assert.equal(api.sent("GET /sales/drop/purchases").length, 1);

  api.item.remaining--;
  api.orders.set("k", { id: "o0", buyerId: "ann", sku: "shoe", quantity: 1, status: "PAID", version: 2 });
  await time.until(() => client.state.phase === "PAID", 100_000);
});

test("a listener that calls the client is told once a second, and two clients each keep their own choice", async () => {
  const { time, open } = shop(1);
  const [first, second] = [open(() => null), open()];
  await ready(time, second);
  let told = 0;
  first.subscribe(() => {
    assert.ok(++told < 30);
    first.select({ quantity: 4 });
    first.acceptPrice();
    first.buyMore();
    first.buy();
  });
  await time.pass(10_000);

  assert.deepEqual([first.state.quantity, second.state.quantity], [4, 1]);
});

test("a provider that the buyer has turned away from is not asked again", async () => {
  const { time, api, open } = shop(1);
  const client = await ready(time, open());
  client.buy();
  await time.until(() => client.state.phase === "AWAITING_PAYMENT");
  const first = client.pay("o0", "busy");
  await time.until(() => api.sent("POST /orders/o0/checkout").length === 4);
  await time.pass(700);
  const second = client.pay("o0", "stripe");
  await time.pass(30_000);

  assert.deepEqual([await first, (await second).provider, client.state.paying], [null, "stripe", null]);
  assert.equal(api.sent("POST /orders/o0/checkout").at(-1).body.provider, "stripe");
});

test("after a reload, nothing can be bought until the tab's orders are shown again", async () => {
  const { time, api, open } = shop(1);
  const first = await ready(time, open());
  first.buy();
  await time.until(() => first.state.phase === "AWAITING_PAYMENT");
  first.close();

  const second = open();
  second.subscribe((state) => state.action && second.buy());
  await time.pass(10_000);
  assert.deepEqual([second.state.phase, api.orders.size], ["AWAITING_PAYMENT", 1]);
});

test("a pending purchase that Redis has lost is sent again with its key, also after a reload", async () => {
  for (const reload of [false, true]) {
    const { time, api, open } = shop(1);
    let client = await ready(time, open());
    const answering = globalThis.fetch;
    let pending = null;
    let lost = false;
    globalThis.fetch = async (url, request) => {
      if (request.method === "POST" && !pending) {
        pending = { id: "lost", orderId: "lost", status: "PENDING", key: request.headers["Idempotency-Key"] };
        return answer(202, pending);
      }
      if (!url.endsWith("/orders/lost")) return answering(url, request);
      return lost ? answer(404, { code: "NOT_FOUND" }) : answer(200, pending);
    };
    client.buy();
    await time.pass(5000);
    assert.deepEqual([client.state.phase, api.orders.size], ["CONFIRMING", 0]);

    if (reload) {
      client.close();
      client = open();
    }
    lost = true;
    await time.until(() => client.state.phase === "AWAITING_PAYMENT", 10_000);
    assert.deepEqual([...api.orders.keys()], [pending.key]);
  }
});

test("a purchase whose answer was lost is found when its repeat is forbidden", async () => {
  const { time, api, open } = shop(1);
  const client = await ready(time, open());
  const answering = globalThis.fetch;
  globalThis.fetch = async (url, request) => {
    if (request.method !== "POST") return answering(url, request);
    if (api.orders.size > 0) return answer(403, { code: "NOT_ELIGIBLE" });
    await answering(url, request);
    throw new TypeError("Failed to fetch");
  };
  client.buy();

  await time.until(() => client.state.phase === "AWAITING_PAYMENT", 10_000);
});

test("a second client in the page shows the first one's purchase, and takes no other meanwhile", async () => {
  const { time, api, open } = shop(1);
  const [first, second] = [await ready(time, open()), await ready(time, open())];
  first.buy();

  assert.equal(second.buy(), false);
  await time.until(() => [first, second].every(({ state }) => state.phase === "AWAITING_PAYMENT"));
  assert.equal(api.orders.size, 1);
});

test("outside a page, a client starts from nobody else's choice or price", async () => {
  const { time, api, open } = shop(1);
  delete globalThis.document;
  (await ready(time, open())).select({ quantity: 3 });
  api.item.price = 300;

  const { state } = await ready(
    time,
    open(() => tokenOf("bob", time.now() + 20_000)),
  );
  assert.deepEqual([state.quantity, state.agreedPrice], [1, 300]);
});

test("a wrong call names its cause", async () => {
  const { time, open } = shop(1);
  const client = open();
  assert.throws(() => followSale({ sale: "drop" }), /needs `gateway`/);
  assert.throws(() => client.buy(), /not loaded yet/);
  await ready(time, client);
  assert.throws(() => client.select({ sku: "boot" }), /no item with the sku boot/);
  assert.throws(() => client.select({ quantity: 1.5 }), /whole number/);
  assert.equal(client.state.quantity, 1);
});

test("the module is under 15 KB compressed, and imports nothing", (t) => {
  const text = readFileSync(new URL("../../../target/package/seckill.js", import.meta.url), "utf8");
  t.diagnostic(`${gzipSync(text).length} bytes`);
  assert.ok(gzipSync(text).length < 15_000);
  assert.doesNotMatch(text, /\bimport\b(?!\.meta)/);
});
