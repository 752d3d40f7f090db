/** Starts to follow one buyer's way through one sale, until `close()`. */
export function followSale(options: SaleOptions): FollowedSale;

export interface SaleOptions {
  /** Such as `https://sale.example.com`. A module that came from a gateway's `/sdk/seckill.js` needs none. */
  gateway?: string | URL;
  /** The sale's id. */
  sale: string;
  /** Without it, there is only a visitor. */
  getToken?: GetToken;
  /** Shows your captcha provider's widget, and gives its answer. A proof of work needs nothing from you. */
  solveCaptcha?: (challenge: Challenge) => Promise<string>;
  /** It comes back with the order and its events. */
  metadata?: Record<string, string>;
  /** In place of the global one. It should fail after about 15 s. */
  fetch?: OwnFetch;
  /** In place of `sessionStorage` and `localStorage`. */
  storage?: OwnStorage;
  /** What `pay` tells the provider. A browser's is found out. */
  device?: "DESKTOP" | "PHONE" | "WECHAT" | "MINI_PROGRAM";
}

/** As much of `fetch` as the client uses. */
export type OwnFetch = (
  url: string,
  request: { method: string; headers: Record<string, string>; body?: any; signal?: any },
) => Promise<{
  ok: boolean;
  status: number;
  headers: { get(name: string): string | null | undefined };
  text(): Promise<string>;
}>;

export interface OwnStorage {
  getItem(name: string): string | null;
  setItem(name: string, text: string): void;
}

/**
 * Gives the buyer's JWT, or the shop's own token if the gateway has sessions, or null for a visitor. With `renew`, the
 * last one is about to run out or was refused. If it throws or takes 15 s, it is asked again later.
 */
export type GetToken = (asked: {
  saleId: string;
  renew: boolean;
}) => string | null | undefined | Promise<string | null | undefined>;

/** Told of each passing problem, before the request is sent again. */
export type OnWait = (problem: Problem) => void;

/** A method that gives a promise rejects it with a `Problem`. All but `redeem` first retry for as long as that may help. */
export interface FollowedSale {
  readonly state: State;
  /** Calls the listener now, on each change, and with each second of the server's clock. The result unsubscribes. */
  subscribe(listener: (state: State) => void): () => void;
  select(part: Partial<Selection>): void;
  /** Agrees to the price and the shipping fee in the last state. Until then a change to either leaves no `action`. */
  acceptPrice(): void;
  /** Takes the state's `action`, and is false if there is none. The outcome shows in the state, also after a reload. */
  buy(): boolean;
  /** Ends the `attempt` with the refusal `GIVEN_UP`. A try that has already got through still shows. */
  giveUp(): void;
  /** Puts the orders so far aside, so that there is an `action` again. */
  buyMore(): void;
  /** Leaves the line, or withdraws the entry. */
  leave(onWait?: OnWait): Promise<void>;
  redeem(invitationCode: string): Promise<void>;
  cancel(orderId: string, onWait?: OnWait): Promise<Order>;
  setAddress(orderId: string, address: Partial<Address>, onWait?: OnWait): Promise<Order>;
  /**
   * Send the buyer to the checkout's `url`, show its `qrImage`, or give WeChat its `jsapi`. Null if a later call has
   * replaced this one. The wait costs the buyer no time while its problem has `keepsOrder`.
   */
  pay(orderId: string, provider: string, onWait?: OnWait): Promise<Checkout | null>;
  /** Pays an order of a test sale. */
  payTest(orderId: string, onWait?: OnWait): Promise<Order>;
  /** Asks `getToken` again, after a sign-in or a sign-out without a page load. */
  signInChanged(): Promise<void>;
  /** Asks for everything now. */
  refresh(): void;
  close(): void;
}

export type State = SaleState | { phase: "LOADING"; problem: Problem | null };

/** `ENTERED` waits for a draw, and `CONFIRMING` for an order's verdict. */
export type Phase =
  | "COUNTDOWN"
  | "OPEN"
  | "PAUSED"
  | "SOLD_OUT"
  | "ENDED"
  | "ENTERED"
  | "WAITING"
  | "ADMITTED"
  | "CHALLENGE"
  | "SENDING"
  | "CONFIRMING"
  | "AWAITING_PAYMENT"
  | "PAID";

export type Action = "BUY" | "JOIN" | "ENTER" | "CHECK_OUT";

/** `ITEM_REMOVED`: what the buyer chose has left the sale. `AWAITS_UNITS`: another sale's unsold units are yet to come. */
export type Obstacle =
  | "IN_LINE"
  | "HAS_ORDER"
  | "ENDED"
  | "BARRED"
  | "ENTRIES_CLOSED"
  | "ITEM_REMOVED"
  | "LIMIT_REACHED"
  | "PAUSED"
  | "NOT_STARTED"
  | "SOLD_OUT"
  | "AWAITS_UNITS"
  | "ENTRIES_NOT_OPEN";

export type AttemptStep = "SENDING" | "RETRYING" | "PROOF_OF_WORK" | "CAPTCHA";

/** `GONE` was left on another device, `EXPIRED` let its turn pass, and `NOT_DRAWN` was in a raffle that ended too early. */
export type TicketOutcome =
  "GONE" | "EXPIRED" | "SKIPPED" | "SOLD_OUT" | "ENDED" | "ENDED_IN_TURN" | "NOT_DRAWN" | "NOT_WON";

/** Money is in the currency's minor unit. */
export interface SaleState {
  phase: Phase;
  /** The server's time, in milliseconds. */
  now: number;
  sale: Sale;
  /** Why the sale could not be read again, or `getToken` has not answered yet. */
  problem: Problem | null;
  buyer: Buyer | null;
  /** The token is refused or has run out, and `getToken` has no other. */
  signInRanOut: boolean;
  /** The one that is selected, on the ticket, or in `order`. So are `quantity`, `unitPrice` and `total`. */
  item: Item;
  quantity: number;
  /** The units of each rate that `buy()` would ask for. Null for an item without rates, and with an `order`. */
  rates: Record<string, number> | null;
  /** Those with their names and prices, or the order's. */
  lines: Line[] | null;
  /** The items that a join would name after `item`, or that the ticket has named. */
  alternatives: Item[];
  /** Those that can be selected so. None in an `INSTANT` sale. */
  possibleAlternatives: Item[];
  /** What the same units of each of those would cost today, with shipping, by SKU. */
  totals: Record<string, number>;
  /** The alternatives whose cost is not the agreed one. They count for `priceChanged`. */
  changedAlternatives: Item[];
  /** The highest quantity that the limits leave. */
  mostUnits: number;
  /** The limit that leaves it, named as in a `LIMIT_REACHED`. */
  limitOf: string | null;
  /** With rates, the highest. */
  unitPrice: number;
  shippingFee: number;
  /** With shipping. */
  total: number;
  agreedPrice: number;
  agreedShippingFee: number;
  agreedTotal: number;
  /** The price or the shipping fee is not the agreed one. */
  priceChanged: boolean;
  /** What `buy()` would do now. */
  action: Action | null;
  /** Why the sale would take nothing from this buyer now. */
  obstacle: Obstacle | null;
  /** Why they may not take part, such as `NOT_ELIGIBLE`. It can be minutes old, so it leaves the `action`. */
  exclusion: Problem | null;
  /** The purchase or the join that has no final answer yet. */
  attempt: { step: AttemptStep; since: number; waitsFor: Problem | null } | null;
  /** The last one, for as long as its cause is there. */
  refusal: Refusal | null;
  /** How many more units the buyer may have. */
  allowance: number;
  /** How many more orders or turns they can let go: at 1, the next is the last. */
  abandonsLeft: number;
  /** They have let too many go. */
  barred: boolean;
  ticket: Ticket | null;
  /** The ticket, while it waits or is admitted. */
  liveTicket: Ticket | null;
  /** What became of a ticket that made no order. */
  ticketOutcome: TicketOutcome | null;
  ticketProblem: Problem | null;
  /** The order that holds the buyer's units. */
  order: Order | null;
  /** All of theirs in this sale: first the open ones, and then the newest first. */
  orders: Order[];
  /** The API has listed them, and has not failed since. */
  ordersKnown: boolean;
  ordersProblem: Problem | null;
  /** The id of an order whose checkout waits for its provider. */
  paying: string | null;
  /** While the item has nothing left: when its last unpaid order runs out. Null if none is unpaid, undefined if unknown. */
  unpaidUntil: string | null | undefined;
}

export interface Selection {
  sku: string;
  quantity: number;
  /** Such as `{ adult: 2, child: 1 }`, in place of `quantity`. */
  rates: Record<string, number> | null;
  /** Up to 5 more SKUs for a line or a raffle, best first. */
  alternatives: string[];
}

export interface Line {
  rate: string;
  name: string;
  quantity: number;
  unitPrice: number;
}

export interface Buyer {
  id: string;
  expiresAt: number;
}

/** The final answer to a purchase or a join that failed, with when it came and what was asked for. */
export interface Refusal extends Problem {
  at: number;
  asked: {
    sku: string;
    quantity: number;
    rates?: Record<string, number>;
    expectedPrice?: number;
    expectedAmount?: number;
    token?: string;
  };
  /** An earlier try had no answer, so it may have made an order. */
  unanswered: boolean;
  remaining?: number;
  price?: number;
  sku?: string;
  ratePrices?: Record<string, number>;
  shippingFee?: number;
  abandonLimit?: number;
  limitOf?: string;
}

/** An answer that is not a success. With no answer at all, its `status` is 0 and its `code` is `OFFLINE`. */
export class Problem extends Error {
  constructor(status: number, body: { code: string; detail?: string }, retryAfterMs?: number);
  status: number;
  code: string;
  detail?: string;
  retryAfterMs: number;
  /** The request may or may not have had its effect, and the same one can be sent again. */
  readonly passing: boolean;
  /** What a problem has beside these depends on its code. */
  [field: string]: any;
}

export interface RequestOptions {
  method?: string;
  bearer?: string;
  /** JSON, or a CSV file. */
  body?: unknown;
  headers?: Record<string, string>;
  asFile?: boolean;
  /** 15 s if left out. */
  limitMs?: number;
  fetch?: OwnFetch;
}

/** One request to any route: the answer's JSON, or with `asFile` its Blob. Anything else is thrown as a `Problem`. */
export function request(url: string | URL, options?: RequestOptions): Promise<any>;

/** Repeats for as long as the problems are passing. The waits are random, so that a crowd does not come back at once. */
export function patiently<T>(call: () => Promise<T>, onWait?: OnWait): Promise<T>;

/** A random `Idempotency-Key`. */
export function newKey(): string;

/** A gateway's time. Once synced it runs on the monotonic clock, so the device's own time never matters. */
export function clockOf(gateway: string | URL, fetch?: OwnFetch): Clock;

export interface Clock {
  now(): number;
  sync(): Promise<void>;
}

/** A sale's page is a few seconds old, so its start and end are taken from the clock. */
export function stateOf(sale: Sale, now: number): string;

/** A line can be joined with nothing left, for as long as a unit may still come back. */
export function isSoldOut(sale: Sale, item: Item): boolean;

/** Whether the order is still to be confirmed or paid. */
export function isOpen(order: Order): boolean;

// The rest are the API's answers, which a gateway's /docs describes. They and their enumerations may grow.

export interface Sale {
  id: string;
  title: string;
  description?: string | null;
  notice?: string | null;
  imageUrl?: string | null;
  mode: string;
  state: string;
  currency: string;
  test: boolean;
  startsAt: string;
  endsAt: string | null;
  entriesOpenAt?: string | null;
  limitPerBuyer: number;
  abandonLimit?: number;
  shippingFee?: number;
  needsAddress?: boolean;
  /** The ISO 3166 codes that it ships to. All if missing. */
  countries?: string[];
  restricted?: boolean;
  challenge?: string;
  campaignId?: string | null;
  personClaim?: string | null;
  /** Another sale's unsold units are yet to come. */
  awaitsUnits?: boolean;
  tokenSeconds?: number;
  drawCommitment?: string;
  drawSeed?: string;
  /** When the items' `line` was read. */
  lineAt?: string;
  items: Item[];
  /** When the client asked for it, by the server's clock. */
  askedAt: number;
}

export interface Item {
  sku: string;
  name: string;
  /** For a picker, such as `EU 42`. */
  label?: string | null;
  description?: string | null;
  imageUrl?: string | null;
  price: number;
  listPrice: number;
  remaining: number;
  limitPerBuyer?: number | null;
  allPaid?: boolean;
  /** After a line's draw: how far it has been served, for each quantity that anyone waits for. */
  line?: { quantity: number; served: number; front: string }[];
  /** They share its stock, and `price` is the first one's. */
  rates?: { id: string; name: string; price: number }[];
}

export interface Ticket {
  status: string;
  sku: string | null;
  quantity: number | null;
  position: number | null;
  estimatedWaitSeconds?: number | null;
  pollAfterMs: number | null;
  token: string | null;
  expiresAt: string | null;
  entryId?: string | null;
  weight?: number | null;
  priceAtJoin?: number | null;
  /** The shipping fee when the buyer joined. In a raffle, it is the most that the order's can be. */
  shippingFeeAtJoin?: number | null;
  inDraw?: boolean | null;
  abandonedTokens?: number | null;
  /** Its choices after the first. Once its turn has come, `sku` may be one of them. */
  alternatives?: string[];
  /** With alternatives: its position for each choice that is not sold out. */
  positions?: Record<string, number>;
  /** For each choice: its position is at most this, less the `served` of its item's `line`. */
  numbers?: Record<string, number>;
  /** Its turn has come once a `front` is past it. */
  place?: string;
  rates?: Record<string, number>;
  ratePricesAtJoin?: Record<string, number>;
}

export interface Order {
  id: string;
  /** Also `UNKNOWN`, for a purchase whose order could not be read yet. */
  status: string;
  saleId?: string;
  sku: string;
  quantity: number;
  unitPrice?: number;
  total?: number;
  lines?: Line[];
  currency?: string;
  test?: boolean;
  createdAt?: string;
  payBy?: string | null;
  version?: number;
  voided?: boolean;
  /** The shop has let it go unpaid, which does not count against the buyer. */
  cancelledByShop?: boolean;
  shippingFee?: number;
  amountDue?: number;
  refunded?: number;
  /** What still has to go back of the payment that paid it. */
  owed?: number;
  /** Where that money is, or else what has gone back. */
  refund?: Whereabouts;
  /** That took the payment. */
  provider?: string;
  /** Some money waits for the shop, since its refund has failed. */
  refundFailed?: boolean;
  needsAddress?: boolean;
  address?: Address | null;
  unappliedPayments?: UnappliedPayment[];
  openCheckouts?: { provider: string; unpaidAt: string | null }[];
  /** A provider at which the buyer may have paid while the page was out of sight, or `shop` during its checkout. Offer no cancel meanwhile. */
  checkingWith?: string;
}

export type Whereabouts = "OWED" | "UNDER_WAY" | "FAILED" | "BACK_THROUGH_PROVIDER" | "BACK" | "DISPUTED";

export interface Address {
  name: string;
  phone: string | null;
  country: string;
  region: string | null;
  city: string | null;
  postalCode: string | null;
  line1: string;
  line2: string | null;
}

export interface UnappliedPayment {
  amount: number;
  currency: string;
  outcome: string;
  reason: string;
  provider?: string;
  refund: Whereabouts;
}

export interface Checkout {
  provider: string;
  url: string | null;
  qrCode: string | null;
  /** A `data:` address. */
  qrImage: string | null;
  /** Inside WeChat: for `wx.requestPayment`, or a page's `getBrandWCPayRequest`. */
  jsapi: Record<"appId" | "timeStamp" | "nonceStr" | "package" | "signType" | "paySign", string> | null;
  expiresAt: string;
}

/** A `CAPTCHA` has only its `siteKey`, and a proof of work all the rest. */
export interface Challenge {
  type: string;
  siteKey: string;
  algorithm: string;
  challenge: string;
  salt: string;
  signature: string;
  maxnumber: number;
}
