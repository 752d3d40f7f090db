// Shops' pages name this file, so it is cached only briefly. What it refers to is cached for good.
import { defineElements } from "../sdk/elements.js";

const styles = ["../common/base.css", "../storefront/storefront.css", "../sdk/widget.css"];
defineElements(styles.map((path) => new URL(path, import.meta.url).href));
