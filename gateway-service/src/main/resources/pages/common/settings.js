import { request } from "./http.js";
import { useLoad } from "./load.js";

/** What `GET /api/v1/settings` answers. No screen is drawn before it has. */
export const settings = {};

export const useSettings = () =>
  useLoad("settings", async () => Object.assign(settings, await request("/api/v1/settings")));
