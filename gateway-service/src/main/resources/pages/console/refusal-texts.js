/**
 * The refusals that a form of the console can meet, by the API's sentence. The first that fits counts, and `{1}` is what
 * stands in its first `{}`. A test holds each against the services' sources.
 *
 * @type {Record<string, string>}
 */
export const IN_CHINESE = {
  "{} is required.": "{1}必填。",
  "{} must not be 0.": "{1}不能为 0。",
  "{} must be a whole number from {} to {}.": "{1}必须是 {2} 到 {3} 之间的整数。",
  "{} must have 1 to {} characters, not all blank.": "{1}须为 1 到 {2} 个字符，且不能全是空白。",
  "{} must be after the start, which is {}.": "{1}必须晚于开始时间 {2}。",
  "{} must be after the end of '{}', whose unsold units come here.":
    "{1}必须晚于活动“{2}”的结束时间，因为其未售库存将转入本场。",
  "{} must be after {}, which is {}.": "{1}必须晚于{2} {3}。",
  "{} must be before {}, which is {}.": "{1}必须早于{2} {3}。",
  "{} must be after {}.": "{1}必须晚于{2}。",
  "{} is required in a raffle, which takes entries until then.": "抽签发售必须填写{1}，报名将在此时截止。",
  "{} is only for a sale with a waiting line.": "{1}仅适用于排队或抽签的活动。",
  "{} must be 1 in a {} sale, whose line is in one place.": "{2}活动的{1}必须为 1。",
  "{} must be an https:// address or a path, with spaces and letters outside ASCII percent-encoded.":
    "{1}必须是 https:// 网址或路径，空格和非 ASCII 字符须经百分号编码。",
  "{} must be ISO 3166 codes of two capitals, such as DE, and entry {} is none.":
    "{1}须为两个字母的国家或地区代码（如 CN），第 {2} 项不是。",
  "{} repeats '{}'.": "{1}与另一项重复：{2}。",
  "{} cannot be the list of blocked buyers, since none of them may buy.": "{1}不能是封禁名单，其中的买家都无法购买。",
  "{} names no sale: '{}'.": "{1}有误：没有活动“{2}”。",
  "{} names a sale that is closed: '{}'.": "{1}有误：活动“{2}”已关闭。",
  "{} names a sale without the item '{}': '{}'.": "{1}有误：活动“{3}”没有商品 {2}。",
  "{} must name a later sale, and '{}' ends at {}.": "{1}必须是更晚结束的活动，而“{2}”于 {3} 结束。",
  "{} cannot join a test sale and a real one.": "{1}有误：测试活动与正式活动之间不能转移库存。",
  "{} would make a circle: {}.": "{1}会形成循环：{2}。",
  "{} must be the campaign's, which is {}, or be left out.": "{1}必须与系列活动一致，即 {2}。",
  "{} is fixed once the campaign has a sale.": "系列活动已有场次，{1}不能再修改。",
  "{} can only be raised or taken away, since the sale '{}' has started or starts within {} s.":
    "活动“{2}”已开始或将在 {3} 秒内开始，{1}只能提高或取消。",
  "{} must have only ids of this sale's orders, and number {} is none.": "{1}只能包含本活动的订单号，第 {2} 个不是。",
  "There is no sale '{}'.": "没有活动“{1}”。",
  "There is no campaign '{}'.": "没有系列活动“{1}”。",
  "There is no product '{}'.": "没有商品“{1}”。",
  "There is no order '{}'.": "没有订单 {1}。",
  "There is no buyer list '{}'.": "没有名为“{1}”的买家名单。",
  "The sale '{}' exists, and was created with another body.": "活动“{1}”已存在，请换一个 ID。",
  "The campaign '{}' exists, and was created with another body.": "系列活动“{1}”已存在，请换一个 ID。",
  "The product '{}' exists, and was created with another body.": "商品“{1}”已存在。",
  "The sale '{}' is closed or closing, so it cannot be changed.": "活动“{1}”已关闭或正在关闭，不能再修改。",
  "The sale '{}' has or had this product, so it stays.": "活动“{1}”使用或使用过此商品，因此不能删除。",
  "The product '{}' has {} units available, and the sale needs {}.":
    "商品“{1}”的可用库存为 {2} 件，而活动需要 {3} 件。",
  "The product '{}' has only {} units that are in no sale.": "商品“{1}”只有 {2} 件未被活动占用。",
  "Only {} units of '{}' are not held or sold, and the cut needs {}.":
    "“{2}”只有 {1} 件未被占用或售出，无法减少 {3} 件。",
  "Stock can be cut only before the start or in a pause. Pause the sale first.":
    "只有在开始前或暂停时才能减少库存，请先暂停活动。",
  "Buyers are waiting for '{}', so it cannot be removed.": "有买家正在等待“{1}”，因此不能移除。",
  "The draw has taken place, so the start cannot be moved.": "抽签已经完成，不能再修改开始时间。",
  "The raffle has ended, so no winner would get an order. Move its {} first.":
    "抽签发售已结束，中签者将无法获得订单。请先推迟{1}。",
  "The campaign '{}' has buyers who were erased, and its limit cannot count them.{}":
    "系列活动“{1}”中有买家已被删除，其限购无法再统计这些人。请新建系列活动，或取消限购。",
};
