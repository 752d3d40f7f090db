import { tags } from "../common/dom.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { admin } from "./api.js";

/** @typedef {{ name: string, replicas: number, minInSyncReplicas: number | null, atRisk: boolean }} Topic */

/** Shown while Kafka may acknowledge a purchase that only one broker has. */
export function TopicWarning() {
  const topics = useLoad("topics", async () => /** @type {Topic[]} */ ((await admin("/topics")).items));
  const names = (topics.value ?? []).filter((topic) => topic.atRisk).map((topic) => topic.name);
  if (names.length === 0) return null;
  return tags.aside(
    { class: "notice warn", "aria-label": t("Kafka's replicas", "Kafka 副本") },
    t(
      `Kafka may keep only one copy of ${names.join(", ")}. Losing that broker can lose accepted purchases. For a real sale, give each topic 3 replicas and min.insync.replicas=2.`,
      `Kafka 可能只保存 ${names.join("、")} 的一份副本，该节点损坏时已受理的购买可能丢失。正式活动请为每个主题设置 3 个副本，并设置 min.insync.replicas=2。`,
    ),
  );
}
