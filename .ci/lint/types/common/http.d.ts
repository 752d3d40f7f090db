export class Problem extends Error {
  constructor(status: number, body: Record<string, unknown>, retryAfterMs?: number);
  status: number;
  code: string;
  detail?: string;
  retryAfterMs: number;
  readonly passing: boolean;
  /** What a problem has beside these depends on its code. */
  [field: string]: any;
}

export interface RequestOptions {
  method?: string;
  bearer?: string;
  body?: unknown;
  headers?: Record<string, string>;
  asFile?: boolean;
  limitMs?: number;
}

export function sleep(millis: number): Promise<void>;
export function hex(bytes: ArrayBuffer | Uint8Array): string;
export function newKey(): string;
export function request(path: string, options?: RequestOptions): Promise<any>;
export function patiently<T>(call: () => Promise<T>, onWait?: (problem: Problem) => void): Promise<T>;
