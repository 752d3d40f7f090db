/** @import { Stored } from "./internal" */
/** @import { OwnStorage } from "./types" */

/**
 * A browser may refuse storage, and Node.js has none. The client then works from memory.
 *
 * @param {() => OwnStorage} area
 * @returns {Stored}
 */
function storedIn(area) {
  const unstored = new Map();
  return {
    get(name) {
      try {
        return unstored.has(name) ? unstored.get(name) : JSON.parse(area().getItem(`seckill.${name}`) ?? "");
      } catch {
        return null;
      }
    },
    set(name, value) {
      try {
        area().setItem(`seckill.${name}`, JSON.stringify(value));
        unstored.delete(name);
      } catch {
        unstored.set(name, value);
      }
    },
  };
}

const usual = { thisTab: storedIn(() => sessionStorage), thisBrowser: storedIn(() => localStorage) };

/**
 * The caller's own storage takes the place of both.
 *
 * @param {OwnStorage | undefined} own
 */
export function storagesOf(own) {
  const stored = own && storedIn(() => own);
  return stored ? { thisTab: stored, thisBrowser: stored } : usual;
}
