import { request } from "../common/http.js";
import { thisTab } from "../common/storage.js";

/** Moves the shop's JWT out of the address, where it would be bookmarked and shared. True if there was one. */
export function takeToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token === null) return false;
  thisTab.set("token", token);
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

function claimsOf(token) {
  try {
    const text = atob(token.split(".")[1].replaceAll("-", "+").replaceAll("_", "/"));
    const json = new TextDecoder().decode(Uint8Array.from(text, (letter) => letter.charCodeAt(0)));
    // A numeric id may have more digits than a JavaScript number keeps.
    return JSON.parse(json.replace(/("sub"\s*:\s*)(\d+)/, '$1"$2"'));
  } catch {
    return null;
  }
}

/** Who is signed in for this sale, or null. */
export function buyerIn(saleId) {
  const bearer = thisTab.get("token") ?? thisTab.get(`guest.${saleId}`);
  const { sub: id, exp } = claimsOf(bearer) ?? {};
  const call = (path, options) => request(`/api/v1${path}`, { ...options, bearer });
  return id ? { id, expiresAt: exp * 1000, call } : null;
}

export async function signInAsGuest(saleId) {
  const { token } = await request(`/api/v1/sales/${saleId}/guests`, { method: "POST" });
  thisTab.set("token", null);
  thisTab.set(`guest.${saleId}`, token);
}
