# What ConsoleCoverageTest holds the console against.

# Modules of pages/console, and the operators' routes that they serve.
screens:
  staff-sign-in session: [startSignIn, finishSignIn]
  console api: [getKey]
  products product-edit: [createProduct, listProducts, getProduct, editProduct, deleteProduct]
  products adjustment: [adjustProduct]
  product-upload file-* change-sentences: [uploadProducts]
  new-sale item-fields rate-fields sale-terms plain-terms: [createSale]
  sales sale sale-terms plain-terms draw sale-items rate-fields live: [listSales, getSale]
  controls sale-edit sale-terms plain-terms sale-items item-fields rate-fields: [editSale]
  controls: [pauseSale, resumeSale, closeSale]
  controls adjustment: [adjustSale]
  sale-removal: [removeTestSale]
  corrections void-*: [voidOrders, listVoids, extendOrders]
  draw sale-terms: [enterBeaconValue]
  sale-checks: [checkSale]
  sale changes change-sentences: [getSaleTimeline]
  audit: [auditSale, rebuildSale]
  live books: [getSaleStats]
  report series suspects: [getSaleReport, getSaleSeries]
  buyer-story buyer-limits ticket-units: [getBuyerStory]
  tickets ticket-units: [listTickets, exportTickets]
  campaigns: [createCampaign, listCampaigns, getCampaign, editCampaign, getCampaignTimeline]
  buyers: [getBuyer, eraseBuyer]
  changes: [listChanges]
  orders: [listOrders, exportOrders, exportOrdersAsWorkbook]
  orders order-* payments refunds books ../common/delivery: [getOrder]
  order-detail ../common/delivery: [correctAddress]
  order-detail: [cancelAnyOrder]
  refunds: [reportRefund]
  refunds open-refunds: [listRefunds]
  payments books: [listPayments]
  owed-totals: [sumPayments]
  books: [exportPayments, exportPaymentsAsWorkbook, reconcileSale, getReconciliation]
  webhooks webhook-settings: [createWebhook, listWebhooks, editWebhook, deleteWebhook, replaceWebhookSecret]
  webhook-failures: [listWebhookFailures, retryWebhook]
  lists: [listBuyerLists, listBuyersOnList, addBuyerToList, removeBuyerFromList]
  list-* file-*: [uploadBuyerList, getBuyerList]
  codes: [createCodes, listCodes, countCodes, exportCodes, deleteCode]
  blocks: [listBlocks, liftBlock]
  losses: [listLosses, acceptLosses]
  topic-warning: [listTopics]
  dead-letters: [listDeadLetters, replayDeadLetter]

# Routes and fields that are on no screen, under the reason why.
leftOut:
  For the shop's own programs, which know the money and the time that they report: [reportPayment, listEvents]
  For the shop's own programs, which know its carts: [openCheckout, endCheckout]
  For the shop's own programs, which know what has left its warehouse: [reportShipment, withdrawShipment]
  For load tests, whose buyers are programs: [createTestBuyers]
  Changes shows the same, and each product links to it: [getProductTimeline]
  The server chooses it: [createSale.beacon.round]
  The form has them, under names that it puts together:
    [uploadProducts.skuColumn, uploadProducts.nameColumn, uploadProducts.listPriceColumn, uploadProducts.stockColumn,
     uploadProducts.currencyColumn]
  The timeline has that moment: [Sale.createdAt, Campaign.createdAt, Draw.sealedAt]
  The screen that it is on already says so: [BuyerStory.saleId, Draw.stock, Report.saleId]
  For engineers, who have the metrics and the log:
    [Sale.generation, Stats.replays, Loss.foundAt, listTopics.items.minInSyncReplicas]
  The console renews a session by its own clock, since the browser's may be wrong: [Session.expiresAt]
  It is in English only, and the console has its own words for the same: [Checks.checks.detail]
  The net takes their place, and Payments owed sums up what is owed:
    [Stats.revenue, Stats.owed, PaymentTotal.amount, PaymentTotal.refunded]
  A row has no room, and the order's own page has it with its payments and refunds:
    [Order.metadata, Order.payBy, Order.unitPrice, Order.lines, Order.owed, Order.refunded, Order.refundFailed, Order.unappliedPayments,
     Order.unappliedPayments.amount, Order.unappliedPayments.provider, OrderDetail.refundFailed, OrderDetail.unappliedPayments,
     ListedPayment.extras, ListedPayment.discount, ListedPayment.checkout, ListedPayment.paidAt, ListedPayment.reportedBy]
  Each refund says who asked for it, and when it was back: [Payment.refundedBy, ListedPayment.refundedAt, ListedPayment.refundedBy]
  For checking a draw, in the export of the tickets:
    [ListedTicket.place, ListedTicket.inDraw, ListedTicket.priceAtJoin, ListedTicket.abandonedTokens]
  In the buyer's export as JSON, and the entry's name also under Tickets:
    [BuyerRecord.tickets.entryId, BuyerRecord.tickets.metadata,
     BuyerRecord.tickets.choices, BuyerRecord.tickets.rates]
  For the buyer's own page, where staff see each payment and refund:
    [Order.provider, Order.refund, Order.unappliedPayments.refund, Order.openCheckouts, Order.openCheckouts.provider,
     Order.cancelledByShop, OrderDetail.cancelledByShop, Order.openCheckouts.unpaidAt, OrderDetail.openCheckouts, OrderDetail.openCheckouts.unpaidAt]
  The name takes its place: [OrderLine.rate]
  The status has taken its place: [BuyerRecord.tickets.state]

# A PUT or PATCH that takes no `expected`, under the reason why it undoes nothing unseen.
unguarded:
  It only adds: [addBuyerToList, reportShipment]
  The file is meant to replace what there is, and the console asks about it at the last moment: [uploadProducts, uploadBuyerList]
