// The three pictures that open a guided game, in place of the field.

/** @import { Child } from "/static/dom.js" */
/** @import { View } from "./view.js" */
import { html, svg } from "/static/dom.js";
import { owned, picture, piece, pin } from "./pieces.js";

/** @type {{ title: string, lesson: string, figures: (view: View) => HTMLElement[] }[]} */
export const PRIMER = [
  {
    title: "Every cap hides a species",
    lesson: "You and your rival each plant six mushrooms. The caps show only whose they are: the species underneath is its owner’s secret until the harvest.",
    figures: (view) => [
      figure("Yours", plot(0, owned("cap", 0))),
      figure("Your rival’s", plot(0, owned("cap", 1))),
      figure("Each is one of these four", ...view.key.map(({ species }, i) => plot(i, piece(species)))),
    ],
  },
  {
    title: "Crown a grove to score it",
    lesson: "Mushrooms of one species side by side form a grove, whoever planted them. You score a grove by crowning one of your rival’s mushrooms in it. Most points wins.",
    figures: (view) => [
      figure("Only your crown: 3 × 3 = 9 points", ...grove("deadhead", [null, 0, null])),
      figure("Both crowns: 3 points each", ...grove("bracket", [0, null, 1])),
      ...(view.key.some((row) => row.double) ? [figure("Inkcap and hollow score double: 2 × 2 × 2 = 8", ...grove("hollow", [0, null]))] : []),
    ],
  },
  {
    title: "Probe to learn a species",
    lesson: "Two channels run under each mushroom, marked with one dot and two. A probe is a pin: pushed into one, it sinks low or stands high, and each species has its own pattern.",
    figures: (view) => view.key.map(({ species, pins }) => figure(`${species}: ${pins.join(", ")}`,
      plot(0, piece(species, { transform: "scale(.82)" }), pins.map((rests, channel) => pin(0, channel, rests))))),
  },
];

/**
 * @param {View} view
 * @param {number} page
 */
export function drawPrimer(view, page) {
  const { title, figures } = PRIMER[page];
  return html("div", { class: "primer among-ferns", "data-key": `primer-${page}` },
    html("h2", {}, title), html("div", { class: "figures" }, figures(view)));
}

/**
 * @param {string} caption
 * @param {...SVGElement} plots
 */
function figure(caption, ...plots) {
  const drawing = picture("", `-50 -80 ${100 * plots.length} 102`, plots);
  drawing.style.setProperty("--plots", String(plots.length));
  return html("figure", {}, drawing, html("figcaption", {}, caption));
}

/**
 * @param {number} index
 * @param {...(Child | Child[])} children
 */
function plot(index, ...children) {
  return svg("g", { transform: `translate(${100 * index})` }, piece("mound"), piece(`tuft-${index % 3}`), ...children);
}

/**
 * @param {string} species
 * @param {(number | null)[]} crowns The seat whose crown is on each mushroom.
 */
function grove(species, crowns) {
  return crowns.map((seat, i) => plot(i, piece(species, { transform: "scale(.82)" }), seat !== null && owned("crown", seat, { y: -51 })));
}
