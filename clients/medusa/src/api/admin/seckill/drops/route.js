/** @import { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http" */
/** @import { Drop } from "../../../../internal" */
import { MedusaError } from "@medusajs/framework/utils";
import { z } from "@medusajs/framework/zod";
import { createDrop } from "../../../../drops.js";
import { forTheCaller, partsOf } from "../../../../parts.js";
import { dropsWith } from "../../../../stock.js";

/** The drop decides the first three. Medusa's checkout has the shipping, and its stock takes back what is unsold. */
const NOT_TERMS = ["id", "currency", "items", "shippingFee", "needsAddress", "countries", "unsoldTo"];

const Variant = z.strictObject({ id: z.string(), stock: z.int().positive(), price: z.number().positive() });
const NewDrop = z.strictObject({
  id: z.string().regex(/^[A-Za-z0-9][\w.-]{0,55}$/),
  region_id: z.string(),
  location_id: z.string(),
  sales_channel_id: z.string().optional(),
  variants: z
    .array(Variant)
    .min(1)
    .max(200)
    .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, "must name each variant once"),
  sale: z
    .looseObject({ title: z.string().optional() })
    .refine((sale) => !NOT_TERMS.some((name) => name in sale), `takes none of ${NOT_TERMS.join(", ")}`)
    .optional(),
});

/** @param {Drop} drop */
const shown = ({ status, terms }) => ({ ...terms.request, status });

/** @type {(request: AuthenticatedMedusaRequest, response: MedusaResponse) => Promise<void>} */
export async function POST({ scope, body }, response) {
  const { data, error } = NewDrop.safeParse(body);
  if (error) throw new MedusaError(MedusaError.Types.INVALID_DATA, z.prettifyError(error));
  response.json({ drop: shown(await createDrop(partsOf(scope), data).catch(forTheCaller)) });
}

/** @type {(request: AuthenticatedMedusaRequest, response: MedusaResponse) => Promise<void>} */
export async function GET({ scope }, response) {
  response.json({ drops: (await dropsWith(partsOf(scope), {})).map(shown) });
}
