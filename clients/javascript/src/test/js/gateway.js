// A gateway as `fetch`, which keeps the API's promises about keys and tokens, and loses or refuses requests by chance.

const FAULTS = ["lost request", "lost answer", "503 after its effect", "429", "proxy's 404", "proxy's 403"];

export const tokenOf = (sub, expiresAt) => `e30.${btoa(JSON.stringify({ sub, exp: Math.floor(expiresAt / 1000) }))}.x`;

export const answer = (status, body, headers = {}) => ({
  status,
  ok: status < 300,
  headers: new Map(Object.entries({ "Content-Type": "application/problem+json", ...headers })),
  text: async () => JSON.stringify(body),
});

let made = 0;

export function gateway({ now }, { mode = "INSTANT", faultRate = 0, lineMs = 0, pollMs = 5000 } = {}) {
  const item = { sku: "shoe", name: "Shoe", price: 100, listPrice: 200, remaining: 5 };
  const sale = { id: "drop", mode, state: "OPEN", currency: "CNY", limitPerBuyer: 5, items: [item] };
  const orders = new Map();
  const requests = [];
  let joinedAt = null;
  let shippingFeeAtJoin = null;

  function ticket() {
    const status = orders.size > 0 ? "USED" : now() < joinedAt + lineMs ? "WAITING" : "ADMITTED";
    const pollAfterMs = status === "USED" ? null : pollMs;
    const atJoin = { priceAtJoin: 100, shippingFeeAtJoin };
    return { status, sku: "shoe", quantity: 1, position: 1, pollAfterMs, token: "turn", ...atJoin };
  }

  function purchase(buyerId, key, { expectedPrice }) {
    if (!orders.has(key)) {
      if (item.remaining === 0) return answer(409, { code: "SOLD_OUT" });
      if (expectedPrice !== item.price) return answer(409, { code: "PRICE_CHANGED", price: item.price });
      item.remaining--;
      orders.set(key, {
        id: `o${orders.size}`,
        buyerId,
        sku: "shoe",
        quantity: 1,
        status: "AWAITING_PAYMENT",
        version: 1,
      });
    }
    return answer(202, { orderId: orders.get(key).id, status: "ACCEPTED" });
  }

  function handle({ route, headers, body }) {
    if (route === "GET /time") return answer(200, { now: new Date(now()).toISOString() });
    if (route === "GET /sales/drop") return answer(200, structuredClone(sale));
    if (route === "GET /sales/drop/unpaid") return answer(200, { items: [] });
    if (route === "GET /settings") return answer(200, control.settings);
    if (route === "POST /sessions") return control.session(headers.Authorization.replace("Bearer ", ""));
    const claims = JSON.parse(atob(headers.Authorization.split(".")[1]));
    const sub = String(claims[control.settings.buyerClaim]);
    if (claims.exp * 1000 <= now() || claims.iss === "the shop alone") return answer(401, { code: "UNAUTHENTICATED" });
    const own = structuredClone([...orders.values()].filter((order) => order.buyerId === sub));
    switch (route) {
      case "GET /sales/drop/challenge":
        return answer(200, control.challenge);
      case "POST /sales/drop/purchases":
        if (control.challenge && !body.token && !headers["Seckill-Challenge"])
          return answer(403, { code: "CHALLENGE_REQUIRED" });
        return purchase(sub, body.token ?? headers["Idempotency-Key"], body);
      case "GET /sales/drop/purchases":
        return answer(200, { items: own.map((order) => ({ ...order, orderId: order.id })), next: null });
      case "POST /sales/drop/queue":
        joinedAt ??= now();
        shippingFeeAtJoin ??= sale.shippingFee ?? 0;
        return answer(200, ticket());
      case "GET /sales/drop/queue":
        return joinedAt === null ? answer(404, { code: "NOT_FOUND" }) : answer(200, ticket());
      case "POST /orders/o0/checkout":
        return body.provider === "busy" ? answer(503, { code: "UNAVAILABLE" }) : answer(200, body);
      case "GET /orders":
        return answer(200, { items: own, next: null });
      case "PUT /orders/o0/address":
        return answer(200, { ...Object.assign([...orders.values()][0], { address: body }) });
      case "POST /orders/o0/test-payment":
        return answer(200, { ...Object.assign([...orders.values()][0], { status: "PAID", version: 2 }) });
      default:
        return answer(
          200,
          own.find((order) => route === `GET /orders/${order.id}`),
        );
    }
  }

  const onTheWay = () => new Promise((resolve) => setTimeout(resolve, 20 + 300 * Math.random()));
  const control = { address: `https://gateway-${made++}.test`, sale, item, orders, requests, faultRate };
  control.settings = { sessions: false, buyerClaim: "sub" };

  globalThis.fetch = async (url, { method, headers, body }) => {
    const route = `${method} ${new URL(url).pathname.replace("/api/v1", "")}`;
    const fault = Math.random() < control.faultRate && FAULTS[Math.floor(Math.random() * FAULTS.length)];
    const request = {
      route,
      query: new URL(url).search,
      headers: { ...headers },
      body: JSON.parse(body ?? "{}"),
      at: now(),
      fault,
    };
    requests.push(request);
    await onTheWay();
    if (fault === "lost request") throw new TypeError("Failed to fetch");
    if (fault === "429") return answer(429, { code: "RATE_LIMITED" }, { "Retry-After": "7" });
    if (String(fault).startsWith("proxy")) return answer(Number(fault.slice(-3)), {}, { "Content-Type": "text/html" });
    const given = handle(request);
    await onTheWay();
    if (fault === "lost answer") throw new TypeError("Failed to fetch");
    return fault ? answer(503, { code: "UNAVAILABLE" }) : given;
  };
  return Object.assign(control, { sent: (route) => requests.filter((request) => request.route === route) });
}
