import type { RequestOptions } from "../common/http.js";

export type Role = "viewer" | "shop" | "operator";

export interface Sale {
  id: string;
  title: string;
  imageUrl: string | null;
  state: string;
  currency: string;
  startsAt: string;
  endsAt: string | null;
  mode: string;
  test: boolean;
  shards: number;
  audience: string | null;
  challenge: string;
  limitPerBuyer: number;
  abandonLimit: number;
  paymentSeconds: number;
  graceSeconds: number;
  tokenSeconds: number;
  queueFactor: number;
  shippingFee: number;
  needsAddress: boolean;
  countries: string[] | null;
  admitPerSecond: number | null;
  description: string | null;
  notice: string | null;
  campaignId: string | null;
  personClaim: string | null;
  unsoldTo: string | null;
  entriesOpenAt: string | null;
  beacon: { source: string; description?: string } | null;
  weightClaim: string | null;
  items: Item[];
}

export interface Item {
  sku: string;
  name: string;
  price: number;
  listPrice: number;
  label: string | null;
  ownListPrice: number | null;
  limitPerBuyer: number | null;
  description: string | null;
  imageUrl: string | null;
  stock: number;
  remaining: number;
  rates?: Rate[] | null;
}

export interface Rate {
  id: string;
  name: string;
  price: number;
}

export function may(role: Role): boolean;
export function admin(path: string, options?: RequestOptions): Promise<any>;
export function post(path: string, body?: unknown, headers?: Record<string, string>): Promise<any>;
export function query(values: Record<string, string | number | boolean | null | undefined>): string;
export function explain(problem: unknown): string;
