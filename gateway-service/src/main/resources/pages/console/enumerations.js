/**
 * The OpenAPI file's, which the gateway writes into the page. They are named by their schema, as `EventType`, or by its
 * field, as `NewSale.mode`.
 *
 * @type {Record<string, string[]>}
 */
export const enumerations = JSON.parse(document.getElementById("enumerations")?.textContent ?? "");
