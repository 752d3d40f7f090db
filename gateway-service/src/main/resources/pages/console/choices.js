import { word } from "../common/words.js";
import { enumerations } from "./enumerations.js";

/**
 * A select's options for one of the OpenAPI file's enumerations. A value that has no word yet is offered as it is.
 *
 * @param {string} name a schema's, such as `OrderStatus`, or its field's, such as `NewSale.mode`
 * @param {Record<string, string>} [words] where the usual ones do not fit
 */
export const choices = (name, words = {}) => enumerations[name].map((value) => [value, words[value] ?? word(value)]);
