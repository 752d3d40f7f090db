import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { answer } from "./gateway.js";
import { ready, shop } from "./shop.js";

const POLL = "GET /sales/drop/queue";

/** A buyer at the position 5,000, who is told to ask again in 100 s. */
async function farBack(tokenSeconds) {
  const { time, api, open } = shop(1, { mode: "QUEUE", lineMs: Infinity, pollMs: 100_000 });
  const line = { quantity: 1, served: 10, front: "0010" };
  const own = { place: "5009", position: 5000, numbers: { shoe: 5010 }, estimatedWaitSeconds: 1000 };
  Object.assign(api.sale, { tokenSeconds }).items[0].line = [line];
  const answering = globalThis.fetch;
  const cdn = { fault: null };
  let cached;
  globalThis.fetch = async (url, request) => {
    if (url.endsWith("/drop")) {
      if (!cdn.fault) cached = structuredClone({ ...api.sale, lineAt: new Date(time.now()).toISOString() });
      return cdn.fault === "fails" ? answer(503, {}) : answer(200, cached);
    }
    const given = await answering(url, request);
    if (!url.endsWith("/queue") || !given.ok) return given;
    const ticket = JSON.parse(await given.text());
    return answer(200, line.front > own.place ? { ...ticket, status: "ADMITTED" } : { ...ticket, ...own });
  };
  const client = await ready(time, open());
  client.buy();
  await time.until(() => client.state.ticket?.position);
  return { time, api, client, line, own, cdn, polls: api.sent(POLL).length };
}

test("far back, a buyer moves up with the sale's page, and asks for their ticket only at their turn", async () => {
  const { time, api, client, line, polls } = await farBack(120);
  const shown = [];
  // The third page is an older one from a cache, and at the fourth Redis has lost the count.
  for (const served of [1010, 4010, 3000, 0]) {
    line.served = served;
    await time.pass(110_000);
    shown.push([client.state.ticket.position, client.state.ticket.estimatedWaitSeconds]);
  }
  assert.deepEqual(shown, [[4000, 800], ...Array(3).fill([1000, 200])]);
  assert.equal(api.sent(POLL).length, polls);

  line.front = "5010";
  await time.pass(7000);
  assert.equal(client.state.ticket.status, "ADMITTED");
  client.close();
});

for (const fault of ["fails", "stands still"]) {
  test(`while the sale's page ${fault}, a buyer far back asks when they are told to`, async () => {
    const { time, api, client, line, cdn, polls } = await farBack(120);
    await time.pass(200_000);
    cdn.fault = fault;
    await time.pass(60_000);
    assert.equal(api.sent(POLL).length, polls + 1);

    line.front = "5010";
    await time.pass(100_000);
    assert.equal(client.state.ticket.status, "ADMITTED");
    client.close();
  });
}

test("a page from before Redis lost its count moves no ticket that was read since", async () => {
  const { time, client, line, own, cdn } = await farBack(120);
  line.served = 4010;
  await time.pass(10_000);
  cdn.fault = "stands still";
  Object.assign(own, { position: 900, numbers: { shoe: 900 } });
  await time.pass(60_000);
  assert.equal(client.state.ticket.position, 900);
  client.close();
});

test("with a token too short for the page's pace, a buyer asks when they are told to", async () => {
  const { time, api, client, polls } = await farBack(30);
  await time.pass(250_000);
  assert.equal(api.sent(POLL).length, polls + 2);
  client.close();
});

test("a winner's calls are those that the rehearsal's visitors make", async () => {
  const { time, api, open } = shop(1, { mode: "QUEUE", lineMs: 1000, pollMs: 5000 });
  const challenge = createHash("sha256").update("salt0").digest("hex");
  api.challenge = { type: "ALTCHA", algorithm: "SHA-256", salt: "salt", challenge, maxnumber: 9, signature: "s" };
  Object.assign(api.sale, { challenge: "ALWAYS", needsAddress: true });
  const client = await ready(time, open());
  client.buy();
  await time.until(() => client.state.action === "CHECK_OUT");
  client.buy();
  await time.until(() => client.state.phase === "AWAITING_PAYMENT" && api.sent("GET /orders").length === 2);
  const paid = client.setAddress("o0", { name: "A", country: "CN", line1: "B" }).then(() => client.payTest("o0"));
  await time.until(() => client.state.phase === "PAID");
  await paid;
  client.close();

  const cached = /^GET \/sales\/drop(\/unpaid)?$/;
  const calls = api.requests
    .filter(({ route }) => !cached.test(route))
    .map(({ route, query, headers, body }) =>
      [route + query, ...["Prefer", "Seckill-Challenge"].filter((name) => headers[name]), ...Object.keys(body)].join(
        " ",
      ),
    );
  const listed = new URL("../../../../../rehearsal/src/test/resources/visitor-calls.txt", import.meta.url);
  assert.deepEqual(calls, readFileSync(listed, "utf8").trim().split("\n"));
});
