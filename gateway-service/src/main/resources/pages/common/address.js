/** The gateway serves each bundle from a folder in `assets/`, under whatever prefix a proxy has put before it. */
export const GATEWAY = new URL("../../", import.meta.url);

/**
 * Where the browser finds one of the gateway's paths. The widget's page is on another origin.
 *
 * @param {string} path from the gateway's root, such as `/api/v1/time` or `/?sale=demo`
 * @returns {string}
 */
export const addressOf = (path) =>
  (GATEWAY.origin === location.origin ? GATEWAY.pathname : GATEWAY.href) + path.slice(1);
