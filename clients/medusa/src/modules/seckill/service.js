/** @import { SeckillOptions } from "../../types" */
import { MedusaService } from "@medusajs/framework/utils";
import { z } from "@medusajs/framework/zod";
import { SeckillCart, SeckillCursor, SeckillDrop, SeckillWin } from "./models/tables.js";

const Options = z.object({
  url: z.url(),
  apiKey: z.string().min(24),
  jwtSecret: z.string().min(32),
  issuer: z.string().optional(),
  audience: z.string().optional(),
  checkoutUrl: z.string().includes("{cartId}"),
});

/** The plugin's tables and options. */
export class SeckillService extends MedusaService({ SeckillDrop, SeckillWin, SeckillCart, SeckillCursor }) {
  /**
   * @param {object} container
   * @param {SeckillOptions} options
   */
  constructor(container, options) {
    super(container, options);
    const { error } = Options.safeParse(options);
    if (error) throw new Error(`The options of @seckill/medusa are wrong:\n${z.prettifyError(error)}`);
    this.options = options;
  }
}
