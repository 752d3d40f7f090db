// A mini-program has neither `crypto.subtle` nor `atob`, and a library for them would add a quarter to this module.

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** @type {(value: number, digits: number, base: number) => string} */
const padded = (value, digits, base) => value.toString(base).padStart(digits, "0");

/** @type {(ascii: string) => string} */
export function toBase64(ascii) {
  const bits = Array.from(ascii, (letter) => padded(letter.charCodeAt(0), 8, 2)).join("");
  const text = bits.replace(/.{1,6}/g, (six) => LETTERS[parseInt(six.padEnd(6, "0"), 2)]);
  return text.padEnd(Math.ceil(text.length / 4) * 4, "=");
}

/**
 * It throws unless that is UTF-8.
 *
 * @type {(base64url: string) => string}
 */
export function fromBase64Url(base64url) {
  const letters = `${LETTERS.slice(0, 62)}-_`;
  const bits = Array.from(base64url.replace(/=/g, ""), (letter) => padded(letters.indexOf(letter), 6, 2)).join("");
  return decodeURIComponent((bits.match(/.{8}/g) ?? []).map((byte) => `%${padded(parseInt(byte, 2), 2, 16)}`).join(""));
}

/** @type {number[]} */
const primes = [];
for (let n = 2; primes.length < 64; n++) if (primes.every((prime) => n % prime)) primes.push(n);
/** @type {(root: number) => number} */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const START = primes.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = Int32Array.from(primes, (prime) => fraction(Math.cbrt(prime)));
const words = new Int32Array(64);

/** @type {(word: number, bits: number) => number} */
const turn = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * SHA-256 by FIPS 180-4, as eight signed words.
 *
 * @param {string} ascii
 */
export function sha256(ascii) {
  const hash = [...START];
  const blocks = (ascii.length + 72) >> 6;
  for (let block = 0; block < blocks; block++) {
    words.fill(0);
    for (let at = 64 * block; at < 64 * (block + 1) && at <= ascii.length; at++) {
      words[(at >> 2) & 15] |= (at < ascii.length ? ascii.charCodeAt(at) : 128) << (24 - 8 * (at & 3));
    }
    if (block === blocks - 1) words[15] = 8 * ascii.length;
    let [a, b, c, d, e, f, g, h] = hash;
    for (let n = 0; n < 64; n++) {
      if (n >= 16) {
        const x = words[n - 15];
        const y = words[n - 2];
        words[n] =
          words[n - 16] +
          words[n - 7] +
          (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) +
          (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
      }
      const sum = (h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[n] + words[n]) | 0;
      h = g;
      g = f;
      f = e;
      e = (d + sum) | 0;
      d = c;
      c = b;
      b = a;
      a = (sum + (turn(b, 2) ^ turn(b, 13) ^ turn(b, 22)) + ((b & c) ^ (b & d) ^ (c & d))) | 0;
    }
    [a, b, c, d, e, f, g, h].forEach((word, n) => (hash[n] = (hash[n] + word) | 0));
  }
  return hash;
}
