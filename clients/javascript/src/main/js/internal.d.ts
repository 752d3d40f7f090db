// What the client's modules hand each other. Only the type checker reads this file.
import type { AttemptStep, Buyer, Order, Problem, Refusal, RequestOptions, Sale, SaleOptions } from "./types";

declare global {
  /** A mini-program's API. */
  const wx: {
    request(options: object): void;
    getStorageSync(name: string): string;
    setStorageSync(name: string, text: string): void;
  };
}

export interface PollOptions<T> {
  /** Without one, it is not shared with other tabs. */
  name?: string;
  load(): Promise<T>;
  againMs(value: T): number | null;
  /** How much later than `againMs` it may ask, for the sake of other tabs or after a failure. */
  lateMs?(): number;
  onChange(): void;
  /** Joins another tab's value to what this one knows. */
  merge?(heard: T): T;
}

export interface Poll<T> {
  value: T | undefined;
  problem: Problem | null;
  reload(): Promise<void>;
  /** Reloads, unless it has just asked. */
  wake(): void;
  /** Takes a value that is known already in place of a load. */
  show(value: T): void;
  close(): void;
}

export interface Stored {
  get(name: string): any;
  set(name: string, value: unknown): void;
}

export interface Context extends Pick<SaleOptions, "fetch" | "device"> {
  thisTab: Stored;
  thisBrowser: Stored;
  gateway: string | URL;
  saleId: string;
  solveCaptcha: SaleOptions["solveCaptcha"];
  sale(): Sale;
  /** When the sale was last asked for, or now while it cannot be read. */
  pageTriedAt(): number;
  now(): number;
  /** Names the buyer's present visit. */
  visit(): number;
  onChange(): void;
  /** The buyer has changed the sale, or has learnt that it has changed. */
  onStale(): void;
}

export interface BuyerContext extends Context {
  buyerId: string;
  closed: boolean;
  call(path: string, options?: RequestOptions): Promise<any>;
  /** Calls until the answer is final. */
  insist(path: string, options: RequestOptions, onWait?: (problem: Problem) => void): Promise<any>;
}

export interface SignIn {
  /** Undefined until `getToken` has answered. */
  buyer: Buyer | null | undefined;
  /** The token has run out, and `getToken` has no other. */
  expired: boolean;
  /** The last token that came with a sign-in, or that the gateway has taken. */
  trusted: string | undefined;
  /** How long a new token lasts. It is infinite until a renewal has shown that, since the first may be an old one. */
  lifeMs: number;
  ask(): Promise<void>;
  /** Drops a token of the shop that still waits for its session. */
  forget(): void;
  /** For a while after a failure it fails again without asking, unless it is `urgent`. */
  renew(urgent?: boolean): Promise<void>;
  call(buyerId: string, path: string, options?: RequestOptions): Promise<any>;
}

/** It is stored, so that a page of the next release can take it over. */
export interface StoredAttempt {
  route: "purchases" | "queue";
  key: string;
  body: Record<string, any>;
  /** For a body that has only a token. */
  choice?: Record<string, any>;
  /** How many orders the buyer was known to have. */
  ordersBefore: number;
  /** It is sent only in the visit in which the buyer pressed. */
  visit: number;
  givenUp?: boolean;
}

export interface Attempt {
  step: AttemptStep | null;
  since: number;
  waitsFor: Problem | null;
  refusal: Refusal | null;
  start(
    route: StoredAttempt["route"],
    body: StoredAttempt["body"],
    choice: StoredAttempt["choice"],
    ordersBefore: number,
  ): void;
  giveUp(): void;
  /** Takes up what is stored, by the page before a reload or by another client in this page. */
  resume(): void;
  /** Sends again the purchase that was answered `PENDING` with this id. */
  repeat(orderId: string): void;
}

/** What this browser last knew of a ticket. The API forgets every ticket when the sale closes. */
export interface TicketMemory {
  entryId?: string | null;
  inDraw?: boolean | null;
  admitted?: boolean;
  /** Set until the buyer is known to have used, lost or left their place. */
  liveSince?: number;
}

/** What the API says that the buyer's next purchase would be held against. */
export interface Standing {
  held: number;
  heldOfItem: Record<string, number>;
  campaignAllowance: number | null;
  abandonedOrders: number;
  abandonedTokens: number;
  refusal: { status: number; code: string } | null;
}

/** One look at what is the buyer's in a sale. */
export interface Holdings {
  orders: Order[];
  standing?: Standing | null;
  /** By order id: whether the standing counts that purchase as held. */
  counted?: Record<string, boolean>;
  askedAt?: number;
}
