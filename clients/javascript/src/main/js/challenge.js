/** @import { Challenge, SaleOptions } from "./types" */
import { sha256, toBase64 } from "./bytes.js";
import { Problem, sleep } from "./http.js";

const HASHES_AT_ONCE = 20_000;

/**
 * An ALTCHA proof of work. A module from another origin can start no worker, so the page gets its turn between batches.
 *
 * @param {Challenge} puzzle
 */
async function proveWork({ algorithm, challenge, salt, signature, maxnumber }) {
  const wanted = (challenge.match(/.{8}/g) ?? []).map((word) => parseInt(word, 16) | 0);
  for (let number = 0; number <= maxnumber; number++) {
    if (sha256(salt + number).every((word, at) => word === wanted[at])) {
      return toBase64(JSON.stringify({ algorithm, challenge, number, salt, signature }));
    }
    if (number % HASHES_AT_ONCE === 0) await sleep(0);
  }
  throw new Error("The proof of work has no solution.");
}

/**
 * The value of the header `Seckill-Challenge`.
 *
 * @param {Challenge} challenge
 * @param {SaleOptions["solveCaptcha"]} solveCaptcha
 */
export async function solve(challenge, solveCaptcha) {
  try {
    if (challenge.type !== "CAPTCHA") return await proveWork(challenge);
    if (!solveCaptcha) throw new Error("The sale asks for a captcha, and followSale has no solveCaptcha.");
    return await solveCaptcha(challenge);
  } catch (cause) {
    throw new Problem(403, { code: "CHALLENGE_REQUIRED", detail: String(cause) });
  }
}
