// A browser, a gateway and a buyer. It takes the module as it is packed, so build that first.
import { followSale } from "../../../target/package/seckill.js";
import { browser } from "./browser.js";
import { gateway, tokenOf } from "./gateway.js";

export const PURCHASE = "POST /sales/drop/purchases";
export const SEEDS = Array.from({ length: 100 }, (_, n) => n + 1);

export function shop(seed, rules) {
  const time = browser(seed);
  const api = gateway(time, rules);
  const fresh = () => tokenOf("ann", time.now() + 20_000);
  const open = (getToken = fresh, more = {}) => followSale({ gateway: api.address, sale: "drop", getToken, ...more });
  return { time, api, fresh, open };
}

export async function ready(time, client) {
  await time.until(() => client.state.action);
  return client;
}
