/** The plugin's `options` in `medusa-config`. */
export interface SeckillOptions {
  /** The gateway, where its `/admin/v1` can be reached. */
  url: string;
  /** A key with the role `operator`. */
  apiKey: string;
  /** The gateway's `SECKILL_JWT_SECRET`. It must not be Medusa's own, which also signs in administrators. */
  jwtSecret: string;
  /** Only where the gateway has `SECKILL_JWT_ISSUER`. */
  issuer?: string;
  /** Only where the gateway has `SECKILL_JWT_AUDIENCE`. */
  audience?: string;
  /** The storefront's page that checks a cart out, with `{cartId}` in it. */
  checkoutUrl: string;
}

/** The body of `POST /admin/seckill/drops`. */
export interface NewDrop {
  /** Also the sale's: up to 56 letters, digits, dots, hyphens and underscores. */
  id: string;
  /** Its currency is the drop's. */
  region_id: string;
  location_id: string;
  /** The store's default if left out. */
  sales_channel_id?: string;
  /** `price` is in major units, as everywhere in Medusa. */
  variants: { id: string; stock: number; price: number }[];
  /** More of the sale's terms, as Seckill's API takes them. */
  sale?: { title?: string; [term: string]: unknown };
}
