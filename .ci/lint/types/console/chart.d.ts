import type { VNode } from "preact";

export function Chart(props: {
  title: string;
  seconds: number[];
  lines: [label: string, values: (number | null)[]][];
  summed?: boolean;
}): VNode;
