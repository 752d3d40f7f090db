import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { test } from "node:test";
import { answer, tokenOf } from "./gateway.js";
import { PURCHASE, ready, shop } from "./shop.js";

const SESSION = "POST /sessions";
const jwtOf = (json) => `e30.${Buffer.from(json).toString("base64url")}.x`;

/** A shop whose tokens are "of-" and the member's name. */
function shopWithSessions() {
  const made = shop(1);
  const { time, api } = made;
  api.settings.sessions = true;
  api.session = (token) => {
    const expiresAt = time.now() + 900_000;
    if (api.atCap) return answer(503, { code: "UNAVAILABLE" }, { "Retry-After": "1" });
    if (token === "unknown") return answer(401, { code: "UNAUTHENTICATED" });
    return answer(200, {
      token: tokenOf(token.match(/^of-(.*)/)?.[1] ?? "ann", expiresAt),
      expiresAt: new Date(expiresAt),
    });
  };
  return made;
}

test("an opaque token is exchanged once, also over a reload, and again when the session runs out", async () => {
  const { time, api, open } = shopWithSessions();
  (
    await ready(
      time,
      open(() => "of-ann"),
    )
  ).close();
  const client = await ready(
    time,
    open(() => "of-ann"),
  );
  assert.deepEqual([client.state.buyer.id, api.sent(SESSION).length], ["ann", 1]);
  assert.doesNotMatch(sessionStorage.getItem(`seckill.session.${api.address}`), /of-ann/);

  await time.pass(1_000_000);
  client.buy();
  await time.until(() => api.orders.size === 1);

  assert.deepEqual([api.sent(SESSION).length, api.sent(PURCHASE).length], [2, 1]);
});

test("the next member in the same tab does not get the last one's session", async () => {
  const { time, open } = shopWithSessions();
  (
    await ready(
      time,
      open(() => "of-ann"),
    )
  ).close();

  assert.equal(
    (
      await ready(
        time,
        open(() => "of-bob"),
      )
    ).state.buyer.id,
    "bob",
  );
});

test("while the login is at its cap, the shop is not asked for its token again, until another signs in", async () => {
  const { time, api, open } = shopWithSessions();
  api.atCap = true;
  const given = ["of-ann", "of-bob"];
  const client = open(() => given.shift());
  await time.pass(60_000);
  assert.deepEqual([client.state.problem.status, given.length], [503, 1]);
  assert.ok(api.sent(SESSION).length > 3 && api.sent(SESSION).length < 15);

  client.signInChanged();
  await time.pass(5000);
  api.atCap = false;

  assert.equal((await ready(time, client)).state.buyer.id, "bob");
});

test("one whom the shop does not know is a visitor", async () => {
  const { time, api, open } = shopWithSessions();
  const client = open(() => "unknown");
  await time.pass(60_000);

  assert.deepEqual([client.state.buyer, client.state.problem, api.sent(SESSION).length], [null, null, 1]);
});

test("a JWT that only the shop can check is exchanged once the gateway has refused it", async () => {
  const { time, api, open } = shopWithSessions();
  const getToken = () => jwtOf(JSON.stringify({ sub: "7", iss: "the shop alone", exp: 2e9 }));
  const first = open(getToken);
  await time.until(() => first.state.buyer?.id === "ann" && first.state.ordersKnown);
  first.close();

  (await ready(time, open(getToken))).buy();

  await time.until(() => api.orders.size === 1);
  assert.equal(api.sent(SESSION).length, 1, "a reload takes the session over");
});

test("the buyer's id may be in another claim, of any length and in any script", async () => {
  for (const [json, id] of [
    ["18462100000000000019", "18462100000000000019"],
    ['"买家 \\"1\\" 2"', '买家 "1" 2'],
  ]) {
    const { time, api, open } = shop(1);
    api.settings.buyerClaim = "actor_id";

    const client = await ready(
      time,
      open(() => jwtOf(`{"actor_id": ${json}, "exp": 2e9}`)),
    );

    assert.equal(client.state.buyer.id, id);
  }
});

test("a shop with plain JWTs costs no call for the settings", async () => {
  const { time, api, open } = shop(1);
  await ready(time, open());
  await time.pass(120_000);

  assert.deepEqual(api.sent("GET /settings"), []);
});
