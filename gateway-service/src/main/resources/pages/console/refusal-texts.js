/**
 * The refusals that a form of the console can meet, by the API's sentence. The first that fits counts, and `{1}` is what
 * stands in its first `{}`. A refusal may be several of these in a row. A test holds each against the services' sources.
 *
 * @type {Record<string, string>}
 */
export const IN_CHINESE = {
  // Any request
  "Send the same request again.": "请重试。",
  "Send the same request again later.": "请稍后重试。",
  "Ask again.": "请重试。",
  "Nothing was changed.": "未做任何修改。",
  "Redis is not answering.": "Redis 没有响应。",
  "Redis is out of memory.": "Redis 内存不足。",
  "Redis refused the command with {}; the service's log has the cause.": "Redis 以 {1} 拒绝了命令，原因见服务日志。",
  "Kafka is not answering.": "Kafka 没有响应。",
  "Kafka has not answered yet.": "Kafka 尚未响应。",
  "MySQL takes no writes: its disk may be full, or it is read-only.": "MySQL 无法写入，可能是磁盘已满或处于只读状态。",
  "MySQL is not answering, or is being recovered after a restore.": "MySQL 没有响应，或正在从备份中恢复。",
  "The database has just been restored.": "数据库刚从备份中恢复。",
  "A service that this needs cannot answer now.": "所需的服务暂时无法响应。",
  "{}-service is not answering.": "{1}-service 没有响应。",
  "{}-service has all the requests that it can take.": "{1}-service 已满负荷。",
  "The connection broke off.": "连接已中断。",
  "An unexpected error occurred; the service's log has the cause.": "发生意外错误，原因见服务日志。",
  "This {} may send {} requests a second, with a burst of {}.": "请求过于频繁：每秒最多 {2} 次，突发最多 {3} 次。",
  "The body is larger than this route's limit of {} bytes.": "内容超过了 {1} 字节的上限。",
  "'{}' has the role {}, and this needs {}.": "“{1}”的角色是 {2}，此操作需要 {3}。",
  "No buyer has the id in this path: one has 1 to 128 characters.": "买家 ID 须为 1 到 128 个字符。",
  "Nothing has the id in this path: an id is {}.": "没有这个 ID：它过长，或含有不允许的字符。",
  "This Idempotency-Key has made {}. Use a new key for {}.": "该请求此前已用其他内容提交过，请关闭对话框后重新操作。",
  "The {} has changed since it was read, so nothing was saved: {}.": "以下内容已被他人修改，因此未保存：{2}。",

  // Signing in
  "The claim {} names none of the roles seckill-viewer, seckill-shop and seckill-operator.":
    "该账号没有 seckill-viewer、seckill-shop 或 seckill-operator 角色（字段 {1}）。",
  "This deployment has no sign-in for staff. Use an API key.": "此部署未启用员工登录，请使用 API 密钥。",
  "The shop's sign-in provider is not answering. Try again, or use an API key.":
    "登录服务没有响应。请重试，或使用 API 密钥。",

  // Files. One that names a line starts after its number.
  "The file is empty. To empty a list, upload just the header buyerId.":
    "文件是空的。如需清空名单，请只上传标题行 buyerId。",
  "The file is empty.": "文件是空的。",
  "The file has a header, and no product.": "文件只有标题行，没有商品。",
  "The file is an XLS workbook, or one with a password. Save it as plain XLSX, or as CSV.":
    "文件是 XLS 工作簿或设有密码。请另存为普通的 XLSX 或 CSV。",
  "The file is a damaged workbook, or another kind of archive. Save it as XLSX or CSV.":
    "工作簿已损坏，或是其他类型的压缩包。请另存为 XLSX 或 CSV。",
  "The workbook has several sheets with rows: {}. Save the one that you mean in a workbook of its own.":
    "工作簿中有多个工作表含有数据：{1}。请将所需的工作表另存为单独的工作簿。",
  "The workbook has too many parts, such as pictures. Save it as CSV.": "工作簿中的图片等内容过多，请另存为 CSV。",
  "The workbook has a text or a tag of more than {} characters.": "工作簿中有超过 {1} 个字符的文本或标签。",
  "A workbook may have {} visible sheets.": "工作簿最多可有 {1} 个可见的工作表。",
  "Unpacked, a workbook may have {} Save this one as CSV.": "工作簿解压后过大，请另存为 CSV。",
  "A file may have {} rows, the empty ones included. Delete those.": "文件最多可有 {1} 行（含空行），请删除空行。",
  "Written out, a file's cells may have {} characters.": "文件的单元格合计最多可有 {1} 个字符。",
  "A file of products may have {} rows and {} bytes.": "商品文件最多可有 {1} 行、{2} 字节。",
  "A list may have {} rows and {} bytes. The list is unchanged.": "名单最多可有 {1} 行、{2} 字节。名单未改变。",
  "Other files are being uploaded.": "正在上传其他文件。",
  "stock-service has no room for the file.": "stock-service 没有足够的空间存放文件。",
  "starts a row of more than {} columns or {} characters. In a text file, a quote that is not closed can be why.":
    "超过了 {1} 列或 {2} 个字符。在文本文件中，可能是引号没有闭合。",
  "starts a row that is not valid CSV; look for a quote that is not closed or not doubled.":
    "不是有效的 CSV，请检查是否有未闭合或未成对书写的引号。",
  "has more columns than the header. Put a value that has the separator in it between quotes.":
    "列数多于标题行。含有分隔符的值请加上引号。",
  "has more columns than the header.": "列数多于标题行。",
  "has no buyer id in column {}.": "第 {1} 列没有买家 ID。",
  "has an id that is longer than 128 characters, or holds a line break or a control character.":
    "ID 超过 128 个字符，或含有换行或控制字符。",
  "looks like a row of totals. Delete it, or the word if it is a buyer's.":
    "像是合计行，请删除。如果确实是买家，请删除“合计”一类的字样。",
  "has '{}', which {}is what a spreadsheet makes of an id that it has lost{} Export again, with the column as text.":
    "“{1}”已被电子表格改成了近似数、日期或错误值。请将该列设为文本后重新导出。",
  "has '{}', which {}is a number with decimals, separators or full-width digits{} Write it in plain digits.":
    "“{1}”带有小数、分隔符或全角数字，而 ID 必须完全一致。请只写半角数字。",
  "has '{}', which {}stands for a missing value. Put the id there, or delete the row.":
    "“{1}”表示空值。请填入 ID，或删除该行。",
  "is no header. Head the columns sku, name, listPrice, currency and stock.":
    "不是标题行。请加上标题 sku、name、listPrice、currency 和 stock。",
  "has the sku '{}', a rounded number or a date. Save the column as text.":
    "SKU“{1}”已变成近似数或日期。请将该列保存为文本。",
  "has the sku '{}', and one must be {}and not ending in a blank.":
    "SKU“{1}”无效：须为 1 到 64 个英文字母、数字、空格或 . _ - /，并以字母或数字开头。",
  "has the sku '{}' of line {} again, with other values.": "SKU“{1}”与第 {2} 行重复，但内容不同。",
  "has a name of more than {} characters.": "名称超过 {1} 个字符。",
  "has no {}name{}, and the product needs one.": "缺少商品名称。",
  "has no {}list price{}, and the product needs one.": "缺少原价。",
  "has '{}', {}which is no ISO 4217 code such as CNY.": "“{1}”不是 ISO 4217 币种代码（如 CNY）。",
  "has '{}', {}which is not an amount in {}.": "“{1}”不是有效的 {3} 金额。",
  "has '{}', {}which is not a number of units.": "“{1}”不是有效的数量。",
  "has '{}', {}which is too large.": "“{1}”过大。",
  "has '{}', but {}stock is a whole number.": "库存“{1}”不是整数。",
  "has '{}', but {} has {} decimals.": "“{1}”的小数位过多，最多 {3} 位。",

  // Orders, payments and refunds
  "The order is {}, so only the shop can change its address.": "订单状态为{1}，只有商家可以修改地址。",
  "The order is {}, so its address cannot be changed.": "订单状态为{1}，不能修改地址。",
  "The order is {}, so it {}cannot be paid.": "订单状态为{1}，不能支付。",
  "The order is {}, so it cannot be cancelled.": "订单状态为{1}，不能取消。",
  "The order's buyer has been erased, so it takes no address.": "该订单的买家已被删除，不能再填写地址。",
  "The order is not stored yet, and seckill-service cannot say whether it exists.":
    "订单尚未保存，暂时无法确认是否存在。",
  "The order still waits for the ledger's verdict.": "订单仍在等待账本确认。",
  "The order '{}' is not in the ledger, which is behind.": "账本尚未记录订单 {1}。",
  "The order has no payment '{}'.": "该订单没有付款 {1}。",
  "Too many exports are running.": "正在进行的导出过多。",
  "This reference was reported with another order, amount, extras, discount or currency.":
    "该付款编号此前对应的是其他订单、金额、附加费用、优惠或币种。",
  "This reference has made a refund of another amount.": "该退款编号已用于另一笔金额不同的退款。",
  "Of this payment {} is left to refund. A pending refund keeps its amount, and so does a lost dispute.":
    "该笔付款的可退余额为 {1}（以最小货币单位计），已扣除处理中的退款和败诉的争议。",
  "A payment takes {} refunds, so this one must be for all that is left.":
    "每笔付款最多退款 {1} 次，本次必须退还全部余额。",
  "The refund was asked for with {}, and has not succeeded yet.": "该退款此前申请时的库存处理方式不同，且尚未成功。",
  "The refund is pending at {}. Ask again once it has succeeded or failed.": "{1} 正在处理该退款，请在有结果后再试。",
  "Only a refund that has failed can be withdrawn.": "只有失败的退款才能撤回。",
  "All of this payment has to go back, so its refund cannot be withdrawn.": "该笔付款必须全额退还，因此不能撤回退款。",
  "The payment is disputed, so the provider holds its money. Ask again once that is decided.":
    "该笔付款存在争议，款项已被支付机构冻结。请在争议结束后再试。",
  "The payment was refunded with {}: true, which cannot be changed.": "该笔付款退款时已退回库存，不能更改。",
  "{} needs all of the payment to go back.": "只有全额退款才能选择{1}。",
  "{} is required with an amount, to tell a repeat from a second refund.":
    "填写金额时必须同时填写{1}，以区分重试和新的退款。",
  "The provider {} is not set up.": "支付机构 {1} 尚未配置。",
  "The sale '{}' has had no reconciliation.": "活动“{1}”尚未对账。",
  "Say which orders to void, with at least one of {}.": "请至少填写一项条件，说明要作废哪些订单。",

  // Buyers, lists and codes
  "The buyer has {}. Erase them once those sales and campaigns are closed{}.":
    "暂时不能删除该买家。请等相关活动和系列活动关闭、款项结清并解除封禁后再试。",
  "Kafka holds purchases or tickets that may be this buyer's.": "Kafka 中还有可能属于该买家的购买或排队记录。",
  "A list's name must be {}.": "名单名称须为 1 到 64 个英文字母、数字或 . _ -，并以字母或数字开头。",
  "The list has {} buyers, which is the limit.": "名单已有 {1} 位买家，达到上限。",
  "There are {} lists, which is the limit. Replace one.": "已有 {1} 个名单，达到上限。请替换其中一个。",
  "The list '{}' takes no codes.": "名单“{1}”不能使用邀请码。",
  "The list would have more than {} codes, which is the limit.": "名单的邀请码将超过 {1} 个的上限。",
  "The list has this code already.": "名单中已有该邀请码。",
  "A random code was taken.": "随机生成的邀请码已被占用。",

  // Webhooks and dead letters
  "There are {} webhooks, which is the limit. Delete one first.": "已有 {1} 个 Webhook，达到上限。请先删除一个。",
  "The webhook is signed with {} secrets, which is the limit. Each old one ends after a day.":
    "该 Webhook 已有 {1} 个签名密钥，达到上限。旧密钥会在一天后失效。",
  "There is no webhook '{}'.": "没有 Webhook“{1}”。",
  "There is no dead letter '{}'.": "没有死信“{1}”。",
  "The dead letter is of a buyer who was erased.": "该死信的买家已被删除。",
  "The dead letter does not name a topic that it could go back to.": "该死信没有注明可以重新投递的主题。",

  // Sales, raffles and products
  "The sale '{}' has no item '{}'.": "活动“{1}”没有商品 {2}。",
  "The sale has the item '{}' already, on other terms, so nothing was saved. To change those, leave {} out.":
    "活动中已有商品 {1}，且条件不同，因此未保存。请改为编辑该商品。",
  "The sale has started, so {}an item's limit cannot be changed.": "活动已开始，不能再修改商品的限购。",
  "The sale has started, so {}no item can be added.": "活动已开始，不能再添加商品。",
  "The sale has started, so {}no item can be removed.": "活动已开始，不能再移除商品。",
  "The sale has started, so {}no rate of '{}' can be removed, and no other made the first.":
    "活动已开始，不能再去掉“{2}”的票种，也不能更换第一个票种。",
  "Buyers are waiting, so {}no rate of '{}' can be removed, and no other made the first.":
    "有买家正在排队，不能去掉“{2}”的票种，也不能更换第一个票种。",
  "The sale has started, so only its {} can be changed.":
    "活动已开始，只能修改文字、图片、时间、价格、支付时限、安全验证、买家名单、未售库存的去向和每秒放行人数。",
  "The sale keeps changing, or is being rebuilt.": "活动正在变动或重建。",
  "The sale '{}' is not closed yet. Close it, and wait for the state {}.":
    "活动“{1}”尚未关闭。请先关闭，并等待关闭完成。",
  "The sale '{}' is no raffle, so it has no such draw.": "活动“{1}”不是抽签发售。",
  "Only a test sale can be removed.": "只有测试活动可以删除。",
  "Redis still holds the sale's keys.": "Redis 中仍有该活动的数据。",
  "The raffle takes no more entries, so their opening cannot be moved.": "报名已截止，不能再修改报名开始时间。",
  "The raffle takes no more entries, so its audience cannot be changed.": "报名已截止，不能再修改买家名单。",
  "The raffle's beacon is {}, so it takes no value.": "该抽签的随机源是 {1}，不能手动输入随机值。",
  "The raffle has another value already, which cannot be changed.": "该抽签已有另一个随机值，不能更改。",
  "The raffle's entries are not all there after a restore.": "从备份恢复后，报名记录尚不完整。",
  "The raffle is not drawn yet.": "尚未抽签。",
  "The entries are not sealed yet.": "报名记录尚未封存。",
  "A value that is known before that decides nothing fairly.": "在此之前已知的随机值无法保证公平。",
  "Too many are downloading entries.": "正在下载报名记录的人过多。",
  "One of the products has just been created by another request.": "其中一个商品刚被另一个请求创建。",

  // Fields
  "{} must be {}1 to 64 letters, digits, blanks{}and not ending in a blank.":
    "{1}须为 1 到 64 个英文字母、数字、空格或 . _ - /，以字母或数字开头，且不以空格结尾。",
  "{} must be {}1 to 64 letters, digits, {}starting with a letter or a digit.":
    "{1}须为 1 到 64 个英文字母、数字或 . _ -，并以字母或数字开头。",
  "{} must have 1 to 128 printable ASCII characters.": "{1}须为 1 到 128 个可打印的 ASCII 字符。",
  "{} must have 1 to 128 characters.": "{1}须为 1 到 128 个字符。",
  "{} must have at most {} characters.": "{1}最多 {2} 个字符。",
  "{} must have 4 to {} letters or digits, and otherwise only blanks and hyphens.":
    "{1}须为 4 到 {2} 个字母或数字，此外只能含空格和连字符。",
  "{} must be one line, without control characters.": "{1}不能含有换行或控制字符。",
  "{} is not valid Unicode.": "{1}含有无效字符。",
  "{} must be one of {}.": "{1}必须是以下之一：{2}。",
  "{} must be a list of 1 to {} {}.": "{1}须有 1 到 {2} 项。",
  "{} must be an ISO 4217 code{}, such as CNY.": "{1}须为大写的 ISO 4217 币种代码，如 CNY。",
  "{} must be a two-letter ISO 3166 code, such as CN.": "{1}须为两个字母的国家或地区代码，如 CN。",
  "{} must lie in the years 1970 to 9999.": "{1}必须在 1970 年到 9999 年之间。",
  "{} holds {} bytes; the limit is {}.": "{1}有 {2} 字节，上限为 {3}。",
  "{} have {} bytes in their descriptions, rates and pictures' addresses; the limit is {}.":
    "{1}的描述、票种和图片地址共有 {2} 字节，上限为 {3}。",
  "{} must leave the sale with 1 to {} items.": "活动必须有 1 到 {2} 个商品。",
  "{} is fixed when a sale is created.": "{1}在活动创建后不能修改。",
  "{} is only for a sale whose mode is {}.": "{1}仅适用于抽签发售。",
  "{} is only for the source {}.": "{1}仅适用于手动输入的随机源。",
  "{} names a campaign that has {} sales, which is the limit.": "{1}已有 {2} 个场次，达到上限。",
  "{} must be {} in a campaign with several shards, since a line is in one place.":
    "系列活动有多个分片时，{1}必须是{2}。",
  "{} can only be the campaign's, since that has several shards.": "系列活动有多个分片，{1}必须与其一致。",
  "{} is not an address: {}.": "{1}不是有效的网址（{2}）。",
  "{} must be an http:// or https:// address in ASCII, with a host and without a user.":
    "{1}必须是仅含 ASCII 字符的 http:// 或 https:// 网址，须有主机名，且不含用户名。",
  "{} is refused: {} is a private, loopback or link-local address{}.":
    "{1}指向内网地址 {2}，须先在 SECKILL_WEBHOOKS_ALLOWED_NETWORKS 中允许。",
  "{} is refused: {}.": "{1}不被允许（{2}）。",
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
  "The campaign '{}' has buyers who were erased, and its limit cannot count them.{}Start a new campaign, or take the limit away.":
    "系列活动“{1}”中有买家已被删除，其限购无法再统计这些人。请新建系列活动，或取消限购。",
};
