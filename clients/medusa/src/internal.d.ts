// What the plugin's modules hand each other. Only the type checker reads this file.
import type { NewDrop } from "./types";

export interface DropItem {
  sku: string;
  variantId: string;
  inventoryItemId: string;
  name: string;
  label: string | null;
  imageUrl: string | null;
  stock: number;
  /** In minor units. */
  price: number;
}

/** A drop's row. */
export interface Drop {
  id: string;
  status: "CREATING" | "OPEN" | "ENDING" | "ENDED";
  updated_at: Date;
  terms: { request: NewDrop; currency: string; decimals: number; items: DropItem[] };
}

/** A win's row, under its order's id at Seckill. */
export interface Win {
  id: string;
  drop_id: string;
  customer_id: string;
  variant_id: string;
  quantity: number;
  /** In major units. */
  unit_price: number;
  currency_code: string;
  created_at: Date;
}

/** An order as Seckill has it. Amounts are in minor units. */
export interface SeckillOrder {
  id: string;
  saleId: string;
  buyerId: string;
  sku: string;
  quantity: number;
  unitPrice: number;
  total: number;
  amountDue: number;
  currency: string;
  status: string;
  restocked: boolean;
  payments: SeckillPayment[];
}

export interface SeckillPayment {
  reference: string;
  amount: number;
  outcome: string;
  reason: string | null;
  refunded: number;
}

/** An order as Medusa has it, with the payment of its checkout. Amounts are in minor units. */
export interface ShopOrder {
  id: string;
  cartId: string | undefined;
  cancelled: boolean;
  /** It has been fulfilled or completed, so Medusa does not cancel it. */
  shipped: boolean;
  /** A fulfilment of it was cancelled. */
  recalled: boolean;
  /** `AWAITED` is a method whose money comes later. With `NONE`, a crash has cut the checkout short. */
  money: "TAKEN" | "AWAITED" | "NONE";
  paymentId: string | undefined;
  sessionIds: string[];
  amount: number;
  /** On the drop's line. */
  discount: number;
  captured: number;
  /** Refunded, or authorised and then let go. */
  back: number;
  /** A refund that is stored, and that the provider has not confirmed. Its amount is in major units. */
  pendingRefund: { amount: number; idempotency_key: string | null } | undefined;
}

/** As much of a cart as decides whether it may be bought. */
export interface Cart {
  id: string;
  currency_code: string;
  completed_at?: Date | string | null;
  customer?: { id: string } | null;
  items?: ({ variant_id?: string | null; quantity: unknown; unit_price: unknown } | null)[];
}
