// The client's types, and the answers that only the pages read. Only the type checker reads this file.
import type { FollowedSale, GetToken, Sale } from "../sdk/seckill.js";

export type * from "../sdk/seckill.js";

export interface Campaign {
  title: string;
  description: string | null;
  imageUrl: string | null;
  limitPerBuyer: number | null;
  sales: Sale[];
}

export interface Draw {
  status: string;
  drawCommitment: string;
  beacon: { source: string; description?: string; round?: number };
  stock: Record<string, number>;
  entries?: number;
  entriesHash?: string;
  sealedAt?: string;
  roundAt?: string;
  waitingFor?: string;
  drawSeed?: string;
  beaconValue?: string;
}

/** What differs between the storefront and a widget. */
export interface Host {
  /** The widget's element. Null in the storefront. */
  element: HTMLElement | null;
  getToken: GetToken;
  paymentUrl?: string | null;
  signInUrl: string | null;
  /** Told of each client, and of null when it is closed. */
  onFollow?(client: FollowedSale | null): void;
}
