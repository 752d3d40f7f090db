import type { ComponentChildren, VNode } from "preact";

export type Confirm = (warnings: string[]) => void;
export type Submit = (values: Record<string, string>, confirm: Confirm) => unknown;

export const OUTER_BLANKS: RegExp;
export function trimmed(text: string): string;
export function fault(field: string, message: string): Error;
export function field(name: string, label: string, more?: Record<string, unknown>): VNode;
export function nameRule(): Record<string, unknown>;
export function reasonField(required: boolean, initial?: string): VNode;
export function Form(props: {
  submit: Submit;
  action: string;
  beside?: ComponentChildren;
  disabled?: boolean;
  shows?: string;
  children?: ComponentChildren;
}): VNode;
