/** @import { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http" */
import { generateJwtToken } from "@medusajs/framework/utils";
import { partsOf } from "../../../parts.js";

/**
 * The widget's `token-url`. It is the only route that the whole crowd calls, and reads no table.
 *
 * @type {(request: AuthenticatedMedusaRequest, response: MedusaResponse) => Promise<void>}
 */
export async function GET({ scope, auth_context: member }, response) {
  const { jwtSecret, issuer, audience } = partsOf(scope).rows.options;
  const claims = { sub: member.actor_id, iss: issuer, aud: audience };
  const token = generateJwtToken(claims, { secret: jwtSecret, expiresIn: "15m" });
  response.set("Cache-Control", "no-store").type("text").send(token);
}
