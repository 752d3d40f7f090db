import { request } from "../common/http.js";
import { t } from "../common/language.js";
import { thisTab } from "../common/storage.js";
import { refusalText } from "./refusals.js";
import { currentKey } from "./session.js";

const ROLES = ["viewer", "shop", "operator"];

/** The name and role of the key that is signed in. */
export const signedIn = {};

export const may = (role) => ROLES.indexOf(signedIn.role) >= ROLES.indexOf(role);

export const admin = async (path, options) => request(`/admin/v1${path}`, { bearer: await currentKey(), ...options });

export const post = (path, body, headers) => admin(path, { method: "POST", body, headers });

export const query = (values) => new URLSearchParams(Object.entries(values).filter(([, value]) => value)).toString();

const summaries = () => ({
  OFFLINE: t("The gateway cannot be reached, or its answer broke off.", "无法连接网关，或响应中断。"),
  UNAUTHENTICATED: thisTab.get("key")?.startsWith("staff.")
    ? t("Your session is over. Sign in again.", "登录已过期，请重新登录。")
    : t("This API key is not known.", "API 密钥无效。"),
  FORBIDDEN: t("This is not allowed.", "无权执行此操作。"),
  INVALID_REQUEST: t("This is not valid.", "输入有误。"),
  NOT_FOUND: t("This was not found.", "未找到。"),
  CONFLICT: t("This is not possible now.", "当前状态不允许此操作。"),
  NOT_ENOUGH_STOCK: t("There is not enough stock.", "库存不足。"),
  TOO_LARGE: t("This is too large.", "内容过大。"),
  KEY_REUSED: t("This was sent before with other values.", "该请求此前已用其他内容提交过。"),
});

export function explain(problem) {
  if (problem.status === undefined) return problem.message;
  const summary =
    summaries()[problem.code] ?? t("The outcome is not known. Trying again is safe.", "结果未知，可以放心重试。");
  if (!problem.detail || problem.status === 401) return summary;
  return refusalText(problem, summary);
}
