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

function subjectOf(token) {
  try {
    const text = atob(token.split(".")[1].replaceAll("-", "+").replaceAll("_", "/"));
    const json = new TextDecoder().decode(Uint8Array.from(text, (letter) => letter.charCodeAt(0)));
    // A numeric id may have more digits than a JavaScript number keeps.
    const { sub } = JSON.parse(json.replace(/("sub"\s*:\s*)(\d+)/, '$1"$2"'));
    return sub;
  } catch {
    return null;
  }
}

/** Who is signed in for this sale, or null. */
export function buyerIn(saleId) {
  const bearer = thisTab.get("token") ?? thisTab.get(`guest.${saleId}`);
  const id = subjectOf(bearer);
  return id ? { id, call: (path, options) => request(`/api/v1${path}`, { ...options, bearer }) } : null;
}

export async function signInAsGuest(saleId) {
  const { token } = await request(`/api/v1/sales/${saleId}/guests`, { method: "POST" });
  thisTab.set("token", null);
  thisTab.set(`guest.${saleId}`, token);
}
