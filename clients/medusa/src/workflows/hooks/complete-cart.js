import { completeCartWorkflow } from "@medusajs/medusa/core-flows";
import { admit } from "../../carts.js";
import { forTheCaller, partsOf } from "../../parts.js";

// Every way from a cart to an order runs this, under the cart's lock, also a payment provider's webhook.
completeCartWorkflow.hooks.validate(({ cart }, { container }) => admit(partsOf(container), cart).catch(forTheCaller));
