import { admin } from "./api.js";

/**
 * The file is saved only once all of it has arrived, so a broken download cannot pass for a short one.
 *
 * @param {string} path
 * @param {string} name
 */
export async function download(path, name) {
  const href = URL.createObjectURL(await admin(path, { asFile: true, limitMs: 900_000 }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
