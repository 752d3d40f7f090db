import { Problem } from "../common/http.js";
import { t } from "../common/language.js";
import { action } from "./action.js";
import { admin, query } from "./api.js";
import { reasonField } from "./form.js";

/** @param {import("./api.js").Sale} sale a test sale that is closed */
export const removeTestSale = ({ id }) =>
  action({
    name: t("Remove test sale", "删除测试活动"),
    says: t(
      `This cannot be undone. ${id} goes with its orders, payments and events, and all its units go back to their products.`,
      `此操作不可撤销。${id} 及其订单、付款和事件将被删除，全部库存退回商品。`,
    ),
    fields: reasonField(false),
    onDone: () => (location.hash = "/sales"),
    // A try whose answer was lost may have removed it.
    submit: ({ reason }) =>
      admin(`/sales/${id}?${query({ reason })}`, { method: "DELETE", limitMs: 900_000 }).catch((problem) =>
        problem instanceof Problem && problem.code === "NOT_FOUND" ? null : Promise.reject(problem),
      ),
  });
