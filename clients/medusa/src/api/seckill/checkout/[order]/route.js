/** @import { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http" */
import { cartFor } from "../../../../carts.js";
import { forTheCaller, partsOf } from "../../../../parts.js";

/**
 * The widget's `payment-url`.
 *
 * @type {(request: AuthenticatedMedusaRequest, response: MedusaResponse) => Promise<void>}
 */
export async function GET({ scope, params, auth_context: member }, response) {
  const parts = partsOf(scope);
  const cartId = await cartFor(parts, params.order, member.actor_id).catch(forTheCaller);
  response.set("Cache-Control", "no-store").redirect(303, parts.rows.options.checkoutUrl.replace("{cartId}", cartId));
}
