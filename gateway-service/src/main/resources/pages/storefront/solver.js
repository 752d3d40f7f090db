// A worker that finds the number of an ALTCHA proof of work, or null.
const AT_ONCE = 500;
const encoder = new TextEncoder();

async function solve({ algorithm, challenge, salt, maxnumber }) {
  const wanted = challenge.match(/../g).map((pair) => parseInt(pair, 16));
  for (let from = 0; from <= maxnumber; from += AT_ONCE) {
    const hashes = await Promise.all(
      Array.from({ length: AT_ONCE }, (_, n) => crypto.subtle.digest(algorithm, encoder.encode(salt + (from + n)))),
    );
    const found = hashes.findIndex((hash) => new Uint8Array(hash).every((byte, at) => byte === wanted[at]));
    if (found >= 0) return from + found;
  }
  return null;
}

onmessage = async ({ data }) => postMessage(await solve(data).catch(() => null));
