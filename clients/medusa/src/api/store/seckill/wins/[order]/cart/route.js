/** @import { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http" */
import { cartFor } from "../../../../../../carts.js";
import { forTheCaller, partsOf } from "../../../../../../parts.js";

/**
 * For a storefront that keeps the customer's token itself.
 *
 * @type {(request: AuthenticatedMedusaRequest, response: MedusaResponse) => Promise<void>}
 */
export async function POST({ scope, params, auth_context: member }, response) {
  response.json({ cart_id: await cartFor(partsOf(scope), params.order, member.actor_id).catch(forTheCaller) });
}
