/** @import { MedusaContainer } from "@medusajs/framework/types" */
/** @import { SeckillService } from "./modules/seckill/service.js" */
import { ContainerRegistrationKeys, MedusaError, Modules } from "@medusajs/framework/utils";

const TIME_LIMIT_MS = 10_000;
const LOCK_SECONDS = 60;

/** Long enough for a card's challenge, and for a restart of the shop before the payment is reported. */
export const CHECKOUT_SECONDS = 600;

/** Seckill's answer, unless it was a success. With no answer, the `status` is 503. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{ detail?: string, checkout?: string }} problem
   */
  constructor(status, problem) {
    super(`Seckill: ${problem.detail ?? `It answered ${status}.`}`);
    this.status = status;
    this.problem = problem;
    this.passing = status === 429 || status >= 500;
  }
}

/** @type {(message: string) => MedusaError} */
export const notAllowed = (message) => new MedusaError(MedusaError.Types.NOT_ALLOWED, message);

/**
 * Medusa has no error for a 503, and its clients repeat a 409.
 *
 * @type {(failure: unknown) => never}
 */
export function forTheCaller(failure) {
  if (!(failure instanceof Refusal)) throw failure;
  throw new MedusaError(failure.passing ? MedusaError.Types.CONFLICT : MedusaError.Types.INVALID_DATA, failure.message);
}

/** @type {(error: unknown) => string} */
export const messageOf = (error) => /** @type {Error} */ (error).message;

/**
 * What the plugin uses of Medusa, and Seckill's API.
 *
 * @param {MedusaContainer} container
 */
export function partsOf(container) {
  /** @type {SeckillService} */
  const rows = container.resolve("seckill");
  const { url, apiKey } = rows.options;
  return {
    container,
    rows,
    log: container.resolve(ContainerRegistrationKeys.LOGGER),
    inventory: container.resolve(Modules.INVENTORY),

    /** @type {(entity: string, fields: string[], filters: object) => Promise<any[]>} */
    find: async (entity, fields, filters) =>
      (await container.resolve(ContainerRegistrationKeys.QUERY).graph({ entity, fields, filters })).data,

    /**
     * Medusa's own workflows lock carts and inventory items by their ids.
     *
     * @type {<T>(keys: string[], work: () => Promise<T>) => Promise<T>}
     */
    locked: (keys, work) =>
      keys.length === 0 ? work() : container.resolve(Modules.LOCKING).execute(keys, work, { timeout: LOCK_SECONDS }),

    /** @type {(method: string, path: string, body?: object, key?: string) => Promise<any>} */
    async seckill(method, path, body, key) {
      let answer, text;
      try {
        answer = await fetch(url.replace(/\/$/, "") + (path.startsWith("/api/") ? path : `/admin/v1${path}`), {
          method,
          headers: {
            Authorization: `Bearer ${apiKey}`,
            "Content-Type": "application/json",
            ...(key && { "Idempotency-Key": key }),
          },
          body: JSON.stringify(body),
          signal: AbortSignal.timeout(TIME_LIMIT_MS),
        });
        text = await answer.text();
      } catch {
        throw new Refusal(503, { detail: "It is not answering. Send the same request again." });
      }
      if (answer.ok) return text ? JSON.parse(text) : null;
      // A proxy's own 404 says nothing about an order.
      const ours = answer.headers.get("Content-Type")?.startsWith("application/problem+json");
      throw ours ? new Refusal(answer.status, JSON.parse(text)) : new Refusal(502, {});
    },
  };
}

/** @typedef {ReturnType<typeof partsOf>} Parts */

/**
 * Null for a 404.
 *
 * @type {<T>(call: Promise<T>) => Promise<T | null>}
 */
export const unlessUnknown = (call) =>
  call.catch((failure) => (failure instanceof Refusal && failure.status === 404 ? null : Promise.reject(failure)));
