/** @import { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http" */
import { authenticate, defineMiddlewares } from "@medusajs/framework/http";
import { ContainerRegistrationKeys, parseCorsOrigins } from "@medusajs/framework/utils";
import { CART_FIELDS, admit } from "../carts.js";
import { forTheCaller, partsOf } from "../parts.js";

/** @typedef {(request: MedusaRequest, response: MedusaResponse, next: MedusaNextFunction) => void | Promise<void>} Middleware */

/**
 * The widget sends no publishable key, so its route is outside `/store`, and outside that one's CORS.
 *
 * @type {Middleware}
 */
function asTheStoreAllows({ scope, headers: { origin = "" }, method }, response, next) {
  const { storeCors } = scope.resolve(ContainerRegistrationKeys.CONFIG_MODULE).projectConfig.http;
  response.vary("Origin");
  if (parseCorsOrigins(storeCors).some((one) => (typeof one === "string" ? one === origin : one.test(origin)))) {
    response.set({
      "Access-Control-Allow-Origin": origin,
      "Access-Control-Allow-Credentials": "true",
      "Access-Control-Allow-Headers": "Authorization",
    });
  }
  if (method === "OPTIONS") response.sendStatus(204);
  else next();
}

/**
 * A provider such as Stripe takes the money before the cart is completed, so the checkout begins here.
 *
 * @type {Middleware}
 */
async function beforeTheCardStep({ scope, params }, _response, next) {
  const parts = partsOf(scope);
  const fields = CART_FIELDS.map((field) => `cart.${field}`);
  const [link] = await parts.find("cart_payment_collection", fields, { payment_collection_id: params.id });
  if (link?.cart) await admit(parts, link.cart).catch(forTheCaller);
  next();
}

const customer = authenticate("customer", ["session", "bearer"]);

export default defineMiddlewares([
  { matcher: "/seckill/*", middlewares: [asTheStoreAllows, customer] },
  { matcher: "/store/seckill/*", middlewares: [customer] },
  { matcher: "/store/payment-collections/:id/payment-sessions", methods: ["POST"], middlewares: [beforeTheCardStep] },
]);
