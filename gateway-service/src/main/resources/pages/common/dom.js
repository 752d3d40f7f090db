import { h } from "../vendor/preact.js";

export { createContext, Fragment, h, render } from "../vendor/preact.js";
export { useContext, useEffect, useId, useRef, useState } from "../vendor/hooks.js";

/** `tags.p({ class: "hint" }, text)`, with the attributes optional. A string always becomes text, never markup. */
export const tags = new Proxy(
  {},
  {
    get:
      (_, name) =>
      (first, ...rest) =>
        first?.constructor === Object ? h(name, first, ...rest) : h(name, null, first, ...rest),
  },
);
