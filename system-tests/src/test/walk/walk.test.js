// ClientWalkIT runs this against a real stack. Each walk follows its mode's course. With seed 0 nothing else happens, and
// each phase must come up; any other seed puts changes in between. After every step the client must come to agree with the API.
import assert from "node:assert/strict";
import { env } from "node:process";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { followSale } from "../../../../clients/javascript/target/package/seckill.js";
import { differences } from "./differences.js";
import { GATEWAY, world } from "./world.js";

const COURSES = {
  INSTANT: `look:COUNTDOWN raiseFee start:OPEN pause:PAUSED resume:OPEN rivalTakesAll:SOLD_OUT rivalLetsGo:OPEN
    press:AWAITING_PAYMENT pay:PAID refund:OPEN press:AWAITING_PAYMENT cancel:OPEN end:ENDED close:ENDED`,
  QUEUE: `look:COUNTDOWN press:ENTERED leave:COUNTDOWN rivalTakesAll start:OPEN press:WAITING rivalLetsGo:ADMITTED
    raisePrice press:AWAITING_PAYMENT pay:PAID voidRestocking:OPEN press:ADMITTED end close:ENDED`,
  RAFFLE: `look:COUNTDOWN press:ENTERED leave:COUNTDOWN press:ENTERED raiseFee raisePrice start:AWAITING_PAYMENT pay:PAID
    voidKeeping end:ENDED close:ENDED`,
};

function chance(seed) {
  let value = seed;
  return (choices) => {
    value = (Math.imul(value, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor(((Math.imul(value ^ (value >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32) * choices.length)];
  };
}

async function walk(mode, seed) {
  const pick = chance(seed * 31 + mode.length);
  const sale = await world(mode);
  const open = () => followSale({ gateway: GATEWAY, sale: sale.id, getToken: () => sale.buyer.token });
  let client = open();
  let chosen = sale.first;
  const agreedTotals = [];
  const ignoreRefusal = (problem) => assert.ok(problem.code, problem);
  const buyer = {
    press() {
      client.acceptPrice();
      const { total } = client.state;
      if (client.buy()) agreedTotals.push(total);
    },
    choose() {
      const [sku, quantity] = [pick([sale.first, sale.second]), pick([1, 2, 3])];
      if (client.state.liveTicket || !client.state.sale.items.some((item) => item.sku === sku)) return;
      client.select({ sku, quantity });
      chosen = sku;
    },
    buyMore: () => client.buyMore(),
    cancel: () => client.state.order && client.cancel(client.state.order.id).catch(ignoreRefusal),
    leave: () => client.state.liveTicket && client.leave().catch(ignoreRefusal),
    reopen() {
      client.close();
      client = open();
      chosen = null;
    },
  };
  const extras = { ...buyer, ...sale.changes };
  const steps = { ...extras, look() {}, start: sale.start, end: sale.end, close: sale.close };
  const taken = [];

  async function take(name, phase) {
    taken.push(name);
    await steps[name]();
    for (const end = Date.now() + Number(env.PATIENCE_MS); ;) {
      client.refresh();
      await sleep(600);
      const { state } = client;
      chosen = state.liveTicket?.sku ?? chosen ?? (state.order ? null : state.item?.sku);
      const found = await differences(state, sale, chosen ?? state.item?.sku);
      if (phase && state.phase !== phase) found.push(`the phase is not ${phase}`);
      if (found.length === 0) return;
      assert.ok(
        Date.now() < end,
        `${sale.id} is ${state.phase} with ${state.obstacle} after ${taken.join(" ")}: ${found.join("; ")}`,
      );
    }
  }

  try {
    for (const step of COURSES[mode].split(/\s+/)) {
      const [name, phase] = step.split(":");
      await take(name, seed === 0 && phase);
      if (seed !== 0) await take(pick([...Object.keys(extras), "press", "press", "choose", "resume", "unblock"]));
    }
    const most = Math.max(...agreedTotals);
    for (const { amountDue } of await sale.orders()) {
      assert.ok(
        mode === "RAFFLE" ? amountDue <= most : agreedTotals.includes(amountDue),
        `${amountDue} was never shown`,
      );
    }
  } finally {
    client.close();
    await sale.close();
  }
}

describe("the client agrees with the API", { concurrency: 18 }, () => {
  for (let seed = 0; seed < Number(env.SEEDS); seed++) {
    for (const mode of Object.keys(COURSES)) test(`${mode} with seed ${seed}`, () => walk(mode, seed));
  }
});
