// The package as a WeChat mini-program gets it: with that runtime's requests, storage and device.
/* global wx */
/** @import * as Api from "./types" */
import { followSale as follow } from "./sale.js";

export { Problem, patiently } from "./http.js";
export { isSoldOut, stateOf } from "./offer.js";
export { isOpen } from "./orders.js";

/** @type {Api.OwnFetch} */
const fetch = (url, { method, headers, body }) =>
  new Promise((resolve, reject) => {
    /** @param {{ statusCode: number, header: Record<string, string>, data: string }} answer */
    function success({ statusCode: status, header, data }) {
      const byName = new Map(Object.entries(header).map(([name, value]) => [name.toLowerCase(), value]));
      const get = (/** @type {string} */ name) => byName.get(name.toLowerCase());
      resolve({ ok: status < 300, status, headers: { get }, text: async () => data });
    }
    // Any `dataType` but "json" leaves the answer as text.
    wx.request({ url, method, header: headers, data: body, dataType: "text", timeout: 15_000, success, fail: reject });
  });

/** @type {Api.OwnStorage} */
const storage = {
  getItem: (name) => wx.getStorageSync(name),
  setItem: (name, text) => wx.setStorageSync(name, text),
};

/** @type {typeof Api.followSale} */
export const followSale = (options) => follow({ fetch, storage, device: "MINI_PROGRAM", ...options });
