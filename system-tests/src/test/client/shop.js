// What a shop would write against the types that openapi-typescript makes of the OpenAPI file. It gives only what is required.
import createClient from "openapi-fetch";

/** @import { components, operations, paths } from "./api.js" */

/**
 * @param {string} baseUrl
 * @param {string} apiKey
 * @param {string} id for the sale and its product
 */
export async function createSale(baseUrl, apiKey, id) {
  /** @type {import("openapi-fetch").Client<paths>} */
  const client = createClient({ baseUrl, headers: { Authorization: `Bearer ${apiKey}` } });
  await client.POST("/admin/v1/products", { body: { sku: id, name: "Shoe", listPrice: 200, stock: 5 } });
  const { data, error } = await client.POST("/admin/v1/sales", {
    body: { id, title: "Drop", currency: "CNY", items: [{ sku: id, price: 100 }] },
  });
  return data ? `${data.id} has a limit of ${data.limitPerBuyer}` : JSON.stringify(error);
}

// The rest only has to pass the type check.

/** @type {(order: components["schemas"]["OrderDetail"]) => number} */
export const totalOf = (order) => order.total;

/** @type {NonNullable<operations["purchase"]["requestBody"]>["content"]["application/json"]} */
export const plainPurchase = {};

/** @type {components["schemas"]["RefundReport"]} */
export const plainRefund = { paymentReference: "card-1" };
