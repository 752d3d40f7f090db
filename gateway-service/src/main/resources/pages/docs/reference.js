import SwaggerUIBundle from "../vendor/swagger-ui.js";

// It sends no request but for the file: a try would change a real shop, and its validator is on another site.
SwaggerUIBundle({
  dom_id: "#reference",
  url: /** @type {HTMLLinkElement} */ (document.getElementById("file")).href,
  deepLinking: true,
  supportedSubmitMethods: [],
  validatorUrl: null,
  defaultModelsExpandDepth: 0,
});
