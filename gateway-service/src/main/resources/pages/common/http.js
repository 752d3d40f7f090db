import { addressOf } from "./address.js";

export class Problem extends Error {
  constructor(status, body, retryAfterMs = 0) {
    super(body.detail ?? body.code);
    Object.assign(this, body, { status, retryAfterMs });
  }

  /** The request may or may not have had its effect, and the same one can be sent again. */
  get passing() {
    return this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

export const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

export const hex = (bytes) => Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const newKey = () => hex(crypto.getRandomValues(new Uint8Array(16)));

/** The answer's JSON, or with `asFile` its bytes. Anything else is thrown as a Problem. */
export async function request(path, { method = "GET", bearer, body, headers, asFile, limitMs = 15_000 } = {}) {
  const upload = body instanceof Blob;
  let response;
  try {
    response = await fetch(addressOf(path), {
      method,
      headers: {
        ...(bearer && { Authorization: `Bearer ${bearer}` }),
        ...(body && { "Content-Type": upload ? "text/csv" : "application/json" }),
        ...headers,
      },
      body: upload ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(limitMs),
    });
    if (response.ok) {
      return await (asFile ? response.blob() : response.text().then((text) => (text ? JSON.parse(text) : null)));
    }
  } catch {
    throw new Problem(0, { code: "OFFLINE" });
  }
  // A proxy's default page says nothing about a ticket or an order.
  if (response.status === 404 && !response.headers.get("Content-Type")?.startsWith("application/problem+json")) {
    throw new Problem(502, { code: "UNAVAILABLE" });
  }
  const problem = await response.json().catch(() => ({ code: "UNAVAILABLE" }));
  throw new Problem(response.status, problem, 1000 * (Number(response.headers.get("Retry-After")) || 0));
}

/** Repeats for as long as the problems are passing. The waits are random, so that a crowd does not come back at once. */
export async function patiently(call, onWait = () => {}) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await call();
    } catch (problem) {
      if (!problem.passing) throw problem;
      onWait(problem);
      await sleep(problem.retryAfterMs + Math.min(8000, 500 * 2 ** attempt) * (0.25 + Math.random() * 0.75));
    }
  }
}
