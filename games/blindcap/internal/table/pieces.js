// The pieces, which are drawn in cover.svg.

/** @import { Attributes, Child } from "/static/dom.js" */
import { html, svg } from "/static/dom.js";
import { loadDrawings } from "/static/drawings.js";

export const piece = await loadDrawings(new URL("cover.svg", import.meta.url));

/** Where a pin's head comes to rest, with the loam at 0. */
const HEAD_HEIGHT = { high: -46, low: -7 };

/**
 * A piece in its owner's colour and mark.
 *
 * @param {"cap" | "crown" | "pin" | "mark"} kind
 * @param {number} seat
 * @param {Attributes} [attributes]
 */
export function owned(kind, seat, attributes) {
  return svg("g", { class: `of-${seat}` }, piece(`${kind}-${seat}`, attributes));
}

/**
 * A drawing that screen readers skip, because words stand beside it.
 *
 * @param {string} className
 * @param {string} viewBox
 * @param {...(Child | Child[])} children
 */
export function picture(className, viewBox, ...children) {
  return svg("svg", { class: className, viewBox, "aria-hidden": "true" }, ...children);
}

/** @param {string} species */
export function portrait(species) {
  return picture("portrait", "-35 -73 70 77", piece(species));
}

/**
 * A pin in its channel, with the part below the loam cut off.
 *
 * @param {number} seat
 * @param {number} channel 0 or 1
 * @param {string} rests "low", "high", or "" for a pin poised above the hole.
 */
export function pin(seat, channel, rests) {
  const y = rests === "low" || rests === "high" ? HEAD_HEIGHT[rests] : -64;
  return svg("svg", { x: channel === 0 ? -50 : 20, y: -110, width: 30, height: 111, viewBox: "-15 -110 30 111" },
    svg("g", { class: `pin ${rests}` }, owned("pin", seat, { y })));
}

/**
 * How pins rest in a species' two channels, over their dots.
 *
 * @param {string[]} pins
 */
export function signature(pins) {
  return picture("signature", "0 0 40 44",
    pins.map((rests, channel) => {
      const x = 9 + 21 * channel, y = rests === "high" ? 6 : 27;
      return [svg("path", { d: `M${x} ${y}V33` }), svg("circle", { cx: x, cy: y, r: 4.5 })];
    }).flat(),
    svg("path", { class: "loam", d: "M0 33H40" }),
    svg("path", { class: "dots", d: "M9 41h.1M26.5 41h.1M33.5 41h.1" }));
}

/**
 * A row of like pieces, to count at a glance.
 *
 * @param {"cap" | "crown" | "pin"} kind
 * @param {number} seat
 * @param {number} count
 */
export function stock(kind, seat, count) {
  const viewBox = { cap: "-30 -58 60 62", crown: "-21 -31 42 42", pin: "-11 -12 22 56" }[kind];
  return html("span", { class: `stock ${kind}s` }, Array.from({ length: count }, () => picture("", viewBox, owned(kind, seat))));
}
