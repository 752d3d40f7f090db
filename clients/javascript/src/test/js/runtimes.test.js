// The client where a browser's globals are missing.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { fromBase64Url, sha256, toBase64 } from "../../main/js/bytes.js";
import { PURCHASE, ready, shop } from "./shop.js";

const hashOf = (text) => createHash("sha256").update(text).digest("hex");

test("SHA-256 and Base64 agree with Node.js at every length around a block's end", () => {
  for (let length = 0; length < 200; length++) {
    const ascii = String.fromCharCode(...Array.from({ length }, (_, n) => (n * 37 + length) % 128));
    const words = sha256(ascii).map((word) => (word >>> 0).toString(16).padStart(8, "0"));

    assert.equal(words.join(""), hashOf(ascii));
    assert.equal(toBase64(ascii), btoa(ascii));
    assert.equal(fromBase64Url(Buffer.from(`${ascii}秒杀😀`).toString("base64url")), `${ascii}秒杀😀`);
  }
});

test("a mini-program with nothing but timers and `wx` solves a challenge, buys once over a restart, and pays", async () => {
  const { time, api, fresh } = shop(1);
  api.challenge = { algorithm: "SHA-256", salt: "s?a=1&", challenge: hashOf("s?a=1&45678"), maxnumber: 50_000 };
  const stored = new Map();
  const wx = {
    getStorageSync: (name) => stored.get(name) ?? "",
    setStorageSync: (name, text) => stored.set(name, text),
    request: ({ url, method, header, data, success, fail }) =>
      fetch(url, { method, headers: header, body: data }).then(
        async (answer) =>
          success({ statusCode: answer.status, header: Object.fromEntries(answer.headers), data: await answer.text() }),
        fail,
      ),
  };
  function start() {
    const module = {};
    const code = readFileSync(new URL("../../../target/package/miniprogram_dist/index.js", import.meta.url), "utf8");
    runInNewContext(`Date.now = now; ${code}`, { module, wx, setTimeout, clearTimeout, now: Date.now });
    return module.exports.followSale({ gateway: api.address, sale: "drop", getToken: fresh });
  }
  const first = await ready(time, start());
  first.buy();
  await time.until(() => api.sent(PURCHASE).length === 1);
  first.close();

  const client = start();
  await time.until(() => client.state.phase === "AWAITING_PAYMENT");
  const paying = client.pay("o0", "wechat");
  await time.pass(5000);

  assert.equal((await paying).device, "MINI_PROGRAM");
  assert.equal(JSON.parse(atob(api.sent(PURCHASE).at(-1).headers["Seckill-Challenge"])).number, 45_678);
  assert.equal(new Set(api.sent(PURCHASE).map(({ headers }) => headers["Idempotency-Key"])).size, 1);
});

test("the module takes its own fetch and storage, through faults and restarts", async () => {
  const { time, api, fresh, open } = shop(2, { mode: "QUEUE", faultRate: 0.3, lineMs: 20_000 });
  const own = { fetch, storage: localStorage };
  for (const name of ["fetch", "localStorage", "sessionStorage", "BroadcastChannel", "crypto"]) delete globalThis[name];
  let client = open(fresh, own);

  await time.until(() => {
    if (client.state.action && client.buy()) {
      client.close();
      client = open(fresh, own);
    }
    return client.state.phase === "AWAITING_PAYMENT";
  });

  assert.equal(api.orders.size, 1);
  assert.match(own.storage.getItem("seckill.orders.drop.ann"), /AWAITING_PAYMENT/);
});
