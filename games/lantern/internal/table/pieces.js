// The pieces, which are drawn in cover.svg.

import { svg } from "/static/dom.js";
import { loadDrawings } from "/static/drawings.js";

export const piece = await loadDrawings(new URL("cover.svg", import.meta.url));

/**
 * One piece by itself. Screen readers skip it, because words stand beside it.
 *
 * @param {string} id
 * @param {string} [className]
 */
export function icon(id, className = "") {
  return svg("svg", { class: `icon ${className}`, viewBox: "-40 -40 80 80", "aria-hidden": "true" }, piece(id));
}
