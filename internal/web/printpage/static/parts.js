// Draws the list of parts, and their downloads.

import { html, svg } from "/static/dom.js";

/** @typedef {{name: string, hex: string}} Colour */
/** @typedef {{height_mm: number, colour: Colour}} Change */

/**
 * @typedef {object} Part
 * @property {string} name
 * @property {string} title
 * @property {string} note
 * @property {number} quantity
 * @property {Colour} colour
 * @property {Change} [filament_change]
 * @property {string} role
 * @property {number[]} size_mm
 */

const FORMATS = { stl: "STL", "3mf": "3MF", scad: "OpenSCAD" };
const ROLES = { piece: "The game", ladder: "Clearance ladder", coupon: "Test coupons" };

/** @param {Part[]} parts */
export function byRole(parts) {
  return Object.entries(ROLES)
    .map(([role, label]) => ({ label, members: parts.filter((part) => part.role === role) }))
    .filter(({ members }) => members.length > 0);
}

/** @param {Part} part */
export const sizeOf = (part) => part.size_mm.map((x) => Number(x.toFixed(1))).join(" × ");

/** @param {Colour} colour */
export const swatch = ({ name, hex }) => html("span", { class: "print-colour" },
  svg("svg", { viewBox: "0 0 2 2", "aria-hidden": "true" }, svg("circle", { cx: 1, cy: 1, r: 1, fill: hex })), name.replaceAll("-", " "));

/** @param {Part} part */
export const colourOf = ({ colour, filament_change: change }) =>
  html("span", {}, swatch(colour), change && html("span", {}, ", then ", swatch(change.colour), ` above ${change.height_mm}\u00a0mm`));

/**
 * Returns a download link for each format. The page gives them their addresses.
 *
 * @param {Part} [part] Without one, the links are to archives of every part.
 */
export function downloads(part) {
  return Object.entries(FORMATS).map(([format, label]) =>
    html("a", {
      class: "button",
      "data-file": part ? `${part.name}.${format}` : `${format}.zip`,
      download: true,
      "aria-label": `${part?.title ?? "Every part"} as ${label}`,
    }, label));
}

/**
 * @param {Part[]} parts
 * @param {boolean} offered Whether their files are on offer.
 * @param {(part: Part) => void} onShow
 */
export function partList(parts, offered, onShow) {
  return byRole(parts).flatMap(({ label, members }) => [
    html("h3", {}, label),
    html("ul", { class: "print-parts" }, members.map((part) =>
      html("li", {},
        html("span", {}, `${part.quantity} ×`),
        html("button", { type: "button", onclick: () => onShow(part) }, part.title),
        html("span", { class: "print-facts soft" }, html("span", {}, sizeOf(part)), colourOf(part)),
        offered && html("span", { class: "print-files" }, downloads(part))))),
  ]);
}
