// What new files see of a module that is not checked itself, where inference from its source gives too little.
import type { ComponentChildren, VNode } from "preact";

export { createContext, Fragment, h, render } from "preact";
export { useContext, useEffect, useId, useRef, useState } from "preact/hooks";

type Tag = (first?: Record<string, unknown> | ComponentChildren, ...children: ComponentChildren[]) => VNode;

export const tags: Record<keyof HTMLElementTagNameMap, Tag>;
