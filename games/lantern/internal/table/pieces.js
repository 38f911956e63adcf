// The pieces, which are drawn in cover.svg.

/** @import { Attributes } from "/static/dom.js" */
import { svg } from "/static/dom.js";

const DRAWINGS = new URL("cover.svg", import.meta.url).pathname;

/**
 * @param {string} id
 * @param {Attributes} [attributes]
 */
export function piece(id, attributes) {
  return svg("use", { href: `${DRAWINGS}#${id}`, ...attributes });
}

/**
 * One piece by itself. Screen readers skip it, because words stand beside it.
 *
 * @param {string} id
 * @param {string} [className]
 */
export function icon(id, className = "") {
  return svg("svg", { class: `icon ${className}`, viewBox: "-40 -40 80 80", "aria-hidden": "true" }, piece(id));
}
