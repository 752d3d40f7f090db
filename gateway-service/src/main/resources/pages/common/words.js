import { t } from "./language.js";

/** The API's enumerations: English, Chinese, and a badge's tone. They may grow, so an unknown one is shown as it is. */
const WORDS = {
  SCHEDULED: ["Upcoming", "即将开始", "info"],
  OPEN: ["Live", "进行中", "good"],
  PAUSED: ["Paused", "已暂停", "warn"],
  ENDED: ["Ended", "已结束"],
  CLOSED: ["Closed", "已关闭"],
  INSTANT: ["First come, first served", "先到先得"],
  QUEUE: ["Waiting line", "排队抽签"],
  PENDING: ["Being confirmed", "确认中", "info"],
  ACCEPTED: ["Accepted", "已受理", "info"],
  AWAITING_PAYMENT: ["Awaiting payment", "待支付", "warn"],
  UNKNOWN: ["Checking", "查询中"],
  PAID: ["Paid", "已支付", "good"],
  CANCELLED: ["Cancelled", "已取消"],
  EXPIRED: ["Expired", "已过期"],
  REJECTED: ["Rejected", "未成交", "bad"],
  REFUNDED: ["Refunded", "已退款"],
  WAITING: ["Waiting", "排队中", "info"],
  ADMITTED: ["Admitted", "已放行", "good"],
  SKIPPED: ["Skipped", "已跳过", "warn"],
  LEFT: ["Left", "已退出"],
  USED: ["Used", "已使用"],
  APPLIED: ["Applied", "已入账", "good"],
  REFUND_DUE: ["Refund due", "应退款", "warn"],
  LATE: ["Paid too late", "超时支付"],
  ALREADY_PAID: ["Paid twice", "重复支付"],
  WRONG_AMOUNT: ["Wrong amount", "金额不符"],
  LOADING: ["Loading", "加载中", "info"],
  ACTIVE: ["Active", "已生效", "good"],
  SOLD_OUT: ["Sold out", "已售罄"],
  NOT_STARTED: ["Not started", "未开始"],
  LIMIT_REACHED: ["Limit reached", "已达限购"],
  RATE_LIMITED: ["Too many requests", "请求过频"],
  BLOCKED: ["Blocked", "已封禁"],
  NOT_ELIGIBLE: ["Not eligible", "无购买资格"],
  CHALLENGE_REQUIRED: ["Check required", "需要验证"],
  QUEUE_FULL: ["Line full", "队列已满"],
  PRICE_CHANGED: ["Price changed", "价格已变"],
  NOT_ENOUGH_STOCK: ["Not enough stock", "库存不足"],
  UNAVAILABLE: ["Unavailable", "暂不可用"],
  TEST: ["Test", "测试"],
};

export const word = (name) => (WORDS[name] ? t(...WORDS[name]) : name);

export const toneOf = (name) => WORDS[name]?.[2] ?? "";
