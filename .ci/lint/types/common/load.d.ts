import type { Problem } from "./http.js";

export interface Loading<T> {
  value?: T;
  problem?: Problem;
  reload(): void;
  show(value: T): void;
}

export function useLoad<T>(
  key: string | null,
  load: () => T | Promise<T>,
  againMs?: (value: T) => number | null | undefined,
): Loading<T>;
