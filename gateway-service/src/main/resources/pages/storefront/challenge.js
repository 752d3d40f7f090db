import { Problem } from "../common/http.js";
import { settings } from "../common/settings.js";

const failed = () => new Problem(403, { code: "CHALLENGE_REQUIRED" });
let provider;

function proveWork({ algorithm, challenge, salt, signature, maxnumber }) {
  const worker = new Worker(new URL("./solver.js", import.meta.url));
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(failed());
    worker.onmessage = ({ data: number }) =>
      number === null
        ? reject(failed())
        : resolve(btoa(JSON.stringify({ algorithm, challenge, number, salt, signature })));
    worker.postMessage({ algorithm, challenge, salt, maxnumber });
  }).finally(() => worker.terminate());
}

/** Turnstile, hCaptcha and reCAPTCHA load and draw their widgets alike. */
function loadProvider() {
  return new Promise((resolve, reject) => {
    const address = new URL(settings.captchaScriptUrl);
    address.searchParams.set("render", "explicit");
    address.searchParams.set("onload", "seckillCaptchaLoaded");
    window.seckillCaptchaLoaded = () => resolve(window.turnstile ?? window.hcaptcha ?? window.grecaptcha);
    document.head.append(Object.assign(document.createElement("script"), { src: address, onerror: reject }));
  });
}

async function askPerson({ siteKey }) {
  const place = document.getElementById("captcha").appendChild(document.createElement("div"));
  try {
    const widgets = await (provider ??= loadProvider());
    return await new Promise((callback, reject) =>
      widgets.render(place, { sitekey: siteKey, callback, "error-callback": reject }),
    );
  } catch {
    provider = undefined;
    throw failed();
  } finally {
    place.remove();
  }
}

/** The value of the Seckill-Challenge header. */
export const solve = (challenge) => (challenge.type === "CAPTCHA" ? askPerson(challenge) : proveWork(challenge));
