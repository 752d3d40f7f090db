/** The gateway serves this module from `assets/common/`, under whatever prefix a proxy has put before it. */
const ROOT = new URL("../../", import.meta.url);

/**
 * Where the browser finds one of the gateway's paths.
 *
 * @param {string} path from the gateway's root, such as `/api/v1/time` or `/?sale=demo`
 * @returns {string}
 */
export const addressOf = (path) => ROOT.pathname + path.slice(1);
