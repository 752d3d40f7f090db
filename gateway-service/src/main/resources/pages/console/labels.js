import { t } from "../common/language.js";
import { plainLabels } from "./plain-terms.js";

export const termLabels = () => ({
  title: t("Title", "标题"),
  ...plainLabels(),
  entriesOpenAt: t("Raffle: entries open", "抽签：报名开始时间"),
  startsAt: t("Start", "开始时间"),
  endsAt: t("End", "结束时间"),
  unsoldTo: t("Unsold units go to this sale", "未售库存转入的活动"),
  audience: t("Only for this buyer list", "仅限买家名单"),
  challenge: t("Security check", "安全验证"),
  limitPerBuyer: t("Units per buyer", "每人限购"),
  shippingFee: t("Shipping fee", "运费"),
  needsAddress: t("Needs an address", "需要收货地址"),
  countries: t("Ships only to", "仅配送至"),
  paymentSeconds: t("Seconds to pay", "支付时限（秒）"),
  graceSeconds: t("Grace after that, in seconds", "支付宽限（秒）"),
  abandonLimit: t("Orders a buyer may let go", "每人可放弃次数"),
  tokenSeconds: t("Line: seconds to check out", "排队：下单时限（秒）"),
  queueFactor: t("Line: buyers per unit", "排队：每件可排人数"),
  admitPerSecond: t("Line: admissions a second", "排队：每秒放行人数"),
  id: "ID",
  mode: t("Mode", "方式"),
  currency: t("Currency", "币种"),
  shards: t("Redis shards", "Redis 分片数"),
  test: t("Test sale", "测试活动"),
  campaignId: t("Campaign", "系列活动"),
  personClaim: t("Claim that names a person", "按人限购所用的 JWT 字段"),
  beacon: t("Raffle: beacon", "抽签：公开随机源"),
  weightClaim: t("Raffle: claim with the chances", "抽签：中签机会所用的 JWT 字段"),
});

/** @returns {Record<string, string>} */
export const itemLabels = () => ({
  label: t("Label in the picker", "选项标签"),
  listPrice: t("Its own list price", "本场原价"),
  limitPerBuyer: t("Its own limit per buyer", "本款每人限购"),
  imageUrl: t("Its own picture's address", "本款图片地址"),
  description: t("Its own text", "本款描述"),
  rates: t("Rates", "票种"),
  stock: t("Units", "数量"),
});
