// Keeps a table's pictures in the page. A <use> that names another file fetches
// it again, and so draws nothing while the network is down.

import { send } from "./api.js";
import { svg } from "./dom.js";

/** @import { Attributes } from "./dom.js" */

/** Keeps the drawings' ids apart from the page's. */
const PREFIX = "drawing-";

/**
 * Copies the <defs> of an SVG file into the page.
 *
 * @param {URL} file
 * @returns {Promise<(id: string, attributes?: Attributes) => SVGUseElement>} Draws one of them.
 */
export async function loadDrawings(file) {
  const source = await (await send("GET", file.pathname)).text();
  const renamed = source.replace(/(\sid="|href="#|url\(#)/g, `$1${PREFIX}`);
  const definitions = new DOMParser().parseFromString(renamed, "image/svg+xml").querySelectorAll("defs");
  document.body.append(svg("svg", { class: "visually-hidden", "aria-hidden": "true" }, ...definitions));
  return (id, attributes) => svg("use", { href: `#${PREFIX}${id}`, ...attributes });
}
