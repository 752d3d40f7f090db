import { Buffer } from "node:buffer";
import { createServer } from "node:http";
import { argv } from "node:process";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";

const [issuer, clientId, secret, consoles] = argv.slice(2);

/** `roles` go where a default Keycloak puts them: into the access token alone. The rest is in the user info. */
const ACCOUNTS = {
  li: { name: "李雷", email: "li@example.com", roles: ["default-roles-shop", "seckill-operator"] },
  // One group as a plain string, as AD FS sends it.
  vera: { name: "Vera", email: "vera@example.com", realm_access: { roles: "seckill-viewer" } },
  guest: { name: "Guest", email: "guest@example.com", roles: ["operator", "Forklift operator"] },
};

const provider = new Provider(issuer, {
  clients: [
    {
      client_id: clientId,
      client_secret: secret,
      redirect_uris: consoles.split(","),
      grant_types: ["authorization_code", "refresh_token"],
    },
  ],
  claims: { profile: ["name", "realm_access"], email: ["email"] },
  pkce: { required: () => true },
  // Like Keycloak, it gives a refresh token without asking for consent. Like Okta, it takes each only once.
  issueRefreshToken: () => true,
  rotateRefreshToken: true,
  // Its own sign-in pages load a font from another site.
  features: { devInteractions: { enabled: false } },
  findAccount: (_, id) => ACCOUNTS[id] && { accountId: id, claims: () => ({ sub: id, ...ACCOUNTS[id] }) },
});

const encode = (/** @type {object} */ part) => Buffer.from(JSON.stringify(part)).toString("base64url");

// Its own access token is opaque, and travels as the signature of a JWT like Keycloak's.
provider.use(async (context, next) => {
  const { headers } = context.req;
  if (headers.authorization) headers.authorization = headers.authorization.replace(/^Bearer .*\./, "Bearer ");
  await next();
  const sub = context.oidc?.account?.accountId;
  if (!context.body?.access_token || !ACCOUNTS[sub].roles) return;
  const claims = { iss: issuer, sub, realm_access: { roles: ACCOUNTS[sub].roles } };
  context.body.access_token = `${encode({ alg: "RS256" })}.${encode(claims)}.${context.body.access_token}`;
});

async function setRoles(request, response) {
  const id = request.url.slice("/accounts/".length);
  const roles = await text(request);
  if (roles) ACCOUNTS[id] = { name: id, email: `${id}@example.com`, roles: roles.split(",") };
  else delete ACCOUNTS[id];
  response.end();
}

async function signIn(request, response) {
  if (request.method === "GET") {
    response.setHeader("Content-Type", "text/html");
    return response.end(
      "<!doctype html><form method=post><label>Account <input name=account></label><button>Go</button>",
    );
  }
  const accountId = new URLSearchParams(await text(request)).get("account");
  if (!ACCOUNTS[accountId]) return provider.interactionFinished(request, response, { error: "access_denied" });
  const grant = new provider.Grant({ accountId, clientId });
  grant.addOIDCScope("openid profile email");
  return provider.interactionFinished(request, response, {
    login: { accountId },
    consent: { grantId: await grant.save() },
  });
}

const serve = provider.callback();
const OWN_ROUTES = { interaction: signIn, accounts: setRoles };
const server = createServer((request, response) => (OWN_ROUTES[request.url.split("/")[1]] ?? serve)(request, response));
server.listen(Number(new URL(issuer).port), "127.0.0.1", () => console.log("listening"));
