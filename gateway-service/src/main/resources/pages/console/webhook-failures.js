import { Fragment, h, tags, useState } from "../common/dom.js";
import { count } from "../common/format.js";
import { t } from "../common/language.js";
import { empty, heading, loaded, notice } from "../common/parts.js";
import { action } from "./action.js";
import { explain, post } from "./api.js";
import { reasonField } from "./form.js";
import { paged, text } from "./table.js";
import { when } from "./zones.js";

/**
 * @typedef {{ id: string, url: string, failing: number, givenUp: number, disabled?: boolean }} Webhook
 * @typedef {{ eventId: string, queuedAt: string, attempts: number, lastTriedAt: string, lastError: string, nextAttemptAt: string | null }} Failure
 * @typedef {{ hook: Webhook, events: number, at: number }} Retried
 */

const { code, div, p } = tags;

/**
 * "Retry", for a webhook that has something to retry or is switched off.
 *
 * @param {Webhook} hook
 * @param {(retried: Retried) => void} onDone
 */
export const retry = (hook, onDone) =>
  Boolean(hook.disabled || hook.failing + hook.givenUp > 0) &&
  action({
    name: t("Retry", "重新投递"),
    onDone: ({ retried }) => onDone({ hook, events: retried, at: Date.now() }),
    fields: reasonField(false),
    submit: ({ reason }) => post(`/webhooks/${hook.id}/retries`, reason ? { reason } : {}),
    says: hook.disabled
      ? t(`${hook.url} is switched on, and sent what it has missed.`, `将重新启用 ${hook.url}，并补发未送达的事件。`)
      : t(
          `Events that failed or were given up are sent to ${hook.url} again.`,
          `失败或已放弃的事件将重新发送到 ${hook.url}。`,
        ),
  });

/** @param {Retried} retried */
export const retryNotice = ({ hook, events, at }) =>
  notice(
    "info",
    t(
      `Retried ${hook.url} on ${when(at)}. Events queued again: ${count(events)}.`,
      `已于 ${when(at)} 重新投递 ${hook.url}，${count(events)} 个事件已重新排队。`,
    ),
  );

/** @param {Webhook} hook */
export const switchedOffNotice = ({ url }) =>
  notice(
    "warn",
    t(
      `${url} answered 410 Gone, so nothing is sent to it. An operator's Retry switches it on again.`,
      `${url} 返回了 410 Gone，已停止向其投递。操作员可通过“重新投递”再次启用。`,
    ),
  );

/**
 * @param {Webhook} hook
 * @returns {[string, (failure: Failure) => import("preact").ComponentChildren][]}
 */
const failureColumns = (hook) => [
  [t("Event", "事件"), (one) => code(one.eventId)],
  [t("Waiting since", "入队时间"), (one) => when(one.queuedAt)],
  [t("Attempts", "尝试次数"), (one) => count(one.attempts)],
  [t("Last attempt", "最近尝试"), (one) => when(one.lastTriedAt)],
  [t("Last error", "最近错误"), (one) => text(one.lastError)],
  [
    t("Next attempt", "下次尝试"),
    (one) => {
      if (hook.disabled) return t("After a retry", "重新投递后");
      return one.nextAttemptAt ? when(one.nextAttemptAt) : t("Given up", "已放弃");
    },
  ],
];

/** @param {{ id: string, hooks: { value?: { items: Webhook[] }, reload: () => void } }} props */
export function FailedDeliveries({ id, hooks }) {
  const [retried, setRetried] = useState(/** @type {Retried | null} */ (null));
  const name = t("Failed deliveries", "投递失败记录");
  const hook = hooks.value?.items.find((one) => one.id === id);
  /** @param {Retried} result */
  function onRetried(result) {
    setRetried(result);
    hooks.reload();
  }
  return h(
    Fragment,
    null,
    div({ class: "row spread" }, heading(name), hook && retry(hook, onRetried)),
    loaded(hooks, explain, () =>
      hook
        ? [
            p(code(hook.url)),
            hook.disabled && switchedOffNotice(hook),
            retried && retryNotice(retried),
            paged({
              path: `/webhooks/${id}/failures`,
              name,
              version: retried?.at,
              none: t("No delivery is failing.", "没有投递失败的事件。"),
              columns: () => failureColumns(hook),
            }),
          ]
        : empty(t("There is no such webhook. It may have been deleted.", "此 Webhook 不存在，可能已被删除。")),
    ),
  );
}
