/** @import * as Api from "./types" */

export class Problem extends Error {
  code = "UNAVAILABLE";

  /**
   * @param {number} status
   * @param {{ code: string, detail?: string }} body
   */
  constructor(status, body, retryAfterMs = 0) {
    super(body.detail ?? body.code);
    Object.assign(this, body);
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }

  get passing() {
    return this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

/** @type {(millis: number) => Promise<void>} */
export const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/** @type {typeof Api.newKey} */
export function newKey() {
  // Where there is no `crypto`, chance will do: a key need only differ from its buyer's others.
  const bytes =
    globalThis.crypto?.getRandomValues?.(new Uint8Array(16)) ??
    Uint8Array.from({ length: 16 }, () => 256 * Math.random());
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @type {typeof Api.request} */
export async function request(url, options = {}) {
  const { method = "GET", bearer, body, headers, asFile, limitMs = 15_000, fetch = globalThis.fetch } = options;
  const upload = Boolean(globalThis.Blob) && body instanceof Blob;
  let response;
  try {
    response = await fetch(String(url), {
      method,
      headers: {
        ...(bearer ? { Authorization: `Bearer ${bearer}` } : {}),
        ...(body ? { "Content-Type": upload ? "text/csv" : "application/json" } : {}),
        ...headers,
      },
      body: upload ? /** @type {Blob} */ (body) : JSON.stringify(body),
      signal: globalThis.AbortSignal?.timeout(limitMs),
    });
    if (response.ok) {
      return await (asFile
        ? /** @type {Response} */ (response).blob()
        : response.text().then((text) => (text ? JSON.parse(text) : null)));
    }
  } catch {
    throw new Problem(0, { code: "OFFLINE" });
  }
  // A proxy's or a firewall's own page says nothing about a ticket or an order.
  const ours = response.headers.get("Content-Type")?.startsWith("application/problem+json");
  if (!ours && (response.status === 403 || response.status === 404)) {
    throw new Problem(502, { code: "UNAVAILABLE" });
  }
  const problem = await response
    .text()
    .then(JSON.parse)
    .catch(() => ({ code: "UNAVAILABLE" }));
  throw new Problem(response.status, problem, 1000 * (Number(response.headers.get("Retry-After")) || 0));
}

/** @type {typeof Api.patiently} */
export async function patiently(call, onWait = () => {}) {
  for (let tries = 0; ; tries++) {
    try {
      return await call();
    } catch (problem) {
      if (!(problem instanceof Problem && problem.passing)) throw problem;
      onWait(problem);
      await sleep(problem.retryAfterMs + Math.min(8000, 500 * 2 ** tries) * (0.25 + Math.random() * 0.75));
    }
  }
}

/** @type {(gateway: string | URL, path: string) => string} */
export const apiAddress = (gateway, path) => `${String(gateway).replace(/\/$/, "")}/api/v1${path}`;
