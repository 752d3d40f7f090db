/** A browser may refuse storage. The page then works from memory, until it is reloaded. */
function over(area) {
  const memory = new Map();
  return {
    get(name) {
      try {
        return JSON.parse(window[area].getItem(`seckill.${name}`)) ?? memory.get(name) ?? null;
      } catch {
        return memory.get(name) ?? null;
      }
    },
    set(name, value) {
      memory.set(name, value);
      try {
        window[area].setItem(`seckill.${name}`, JSON.stringify(value));
      } catch {
        // It is in memory.
      }
    },
  };
}

export const thisTab = over("sessionStorage");
export const thisBrowser = over("localStorage");
