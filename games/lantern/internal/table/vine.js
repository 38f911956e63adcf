// A player's vine. The leaf's post is the score, and its inward tip the last route flown.

/** @import { Exchange, Position } from "./view.js" */
import { html, svg } from "/static/dom.js";
import { counted, nameOf } from "/static/garden.js";
import { icon, piece } from "./pieces.js";
import { ROUTES } from "./view.js";

/** A longer game numbers only some of its posts. */
const MOST_POSTS = 10;

/**
 * @param {Position} position
 * @param {number} seat
 * @param {Exchange} exchange The one on the table.
 */
export function drawVine(position, seat, { caller, award }) {
  const { scores, last, target } = position.view;
  const far = seat !== (position.seat ?? 0), role = seat === caller ? "Caller" : "Watcher";
  const name = nameOf(position, seat);
  const along = (/** @type {HTMLElement} */ element, /** @type {number} */ score) => {
    element.style.left = `${100 * score / target}%`;
    return element;
  };

  const tips = piece("leaf", { class: "tips" });
  tips.style.rotate = `${(far ? 180 : 0) - 120 * ROUTES.indexOf(last[seat])}deg`;
  const leaf = html("span", { class: "leaf", "data-key": "leaf" },
    svg("svg", { viewBox: "-40 -40 80 80" }, tips, piece(`mark-${seat}`, { class: "owner" }), svg("text", { y: 7 }, scores[seat])),
    award?.scorer === seat && html("span", { class: "gain" }, `+${award.sparks}`));

  return html("div", {
    class: `vine beside of-${seat} ${far ? "far" : "near"}`, "data-key": `vine-${seat}`, role: "img",
    "aria-label": `${name}, the ${role}: ${scores[seat]} of ${counted(target, "spark")}. The leaf points to ${last[seat]}.`,
  },
  html("span", { class: "role" }, icon(seat === caller ? "flight" : "reply"),
    html("span", {}, html("b", {}, name), html("small", {}, role), html("small", { class: "points-to" }, `leaf: ${last[seat]}`))),
  html("span", { class: "posts" },
    posts(target).map((post) => along(html("span", { class: `post ${post <= scores[seat] ? "reached" : ""} ${post === target ? "goal" : ""}` }, post === target && icon("spark"), html("small", {}, post)), post)),
    along(leaf, scores[seat])));
}

/** @param {number} target */
function posts(target) {
  const step = target <= MOST_POSTS ? 1 : 5 * Math.ceil(target / 30);
  return [...Array.from({ length: Math.round(target / step) }, (_, i) => i * step), target];
}
