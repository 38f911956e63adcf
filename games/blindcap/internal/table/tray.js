// What stands around the field: the viewer's tray, which is also the species
// key, and what everyone else has left to spend.

/** @import { KeyRow, Position } from "./view.js" */
import { html, svg } from "/static/dom.js";
import { counted, seatMark } from "/static/garden.js";
import { owned, picture, portrait, signature, stock } from "./pieces.js";
import { PROBES } from "./view.js";

/**
 * @typedef {object} Hand
 * @property {string[]} playable The pieces that have a legal move.
 * @property {string} chosen The piece in hand, or "".
 * @property {string} suggested The piece to point at, or "".
 */

/**
 * The strip of sky above the field.
 *
 * @param {Position} position
 * @param {boolean} aid
 */
export function drawSky(position, aid) {
  const { seat, view } = position;
  if (view.harvest) return html("div", { class: "sky", "data-key": "sky" });
  const stage = { seed: "Seeding", close: "Last crowns" }[/** @type {string} */ (view.phase)] ?? `Round ${view.round} of 5`;
  return html("div", { class: "sky beside", "data-key": "sky" },
    supply(position, seat === null ? 1 : 1 - seat),
    html("div", { class: "corner" },
      html("span", { class: "stage" }, stage),
      html("button", { type: "button", class: "aid", role: "switch", "aria-checked": String(aid), "data-key": "aid", title: "Show what each rival mushroom can still be" },
        "Aid", html("span", { class: "visually-hidden" }, ": show what each rival mushroom can still be"))));
}

/**
 * @param {Position} position
 * @param {number} seat
 */
function supply({ view, players }, seat) {
  const { mushrooms, probes, crowns } = view.supplies[seat];
  const label = `${players[seat].name} has ${counted(mushrooms, "mushroom")}, ${counted(probes, "probe")} and ${counted(crowns, "crown")} left.`;
  return html("div", { class: "supply", role: "img", "aria-label": label, title: label },
    html("span", { class: "whose" }, seatMark(seat), html("span", {}, players[seat].name)),
    html("span", { class: "stocks" }, stock("cap", seat, mushrooms), stock("pin", seat, probes), stock("crown", seat, crowns)));
}

/**
 * @param {Position} position
 * @param {Hand} hand
 */
export function drawTray(position, hand) {
  const { seat, view } = position;
  const species = html("div", { class: "species", role: "group", "aria-label": seat === null ? "Species key" : "Your tray, and the species key", "data-columns": view.key.length },
    view.key.map((row) => speciesTile(row, seat !== null, hand)));
  if (seat === null) return html("div", { class: "tray beside", "data-key": "tray" }, species, supply(position, 0));

  const { probes, crowns } = view.supplies[seat];
  const probeTiles = PROBES.map((name, channel) => tile(name, hand, `Probe the ${name} channel. ${counted(probes, "probe")} left.`,
    picture("tool", "-17 -13 34 66", svg("svg", { x: -17, y: -13, width: 34, height: 52, viewBox: "-17 -13 34 52" }, owned("pin", seat)),
      svg("path", { class: "dots", d: channel === 0 ? "M0 47h.1" : "M-7 47h.1M7 47h.1" })),
    html("span", { class: "name" }, "probe ", html("small", {}, name))));
  const crownTile = tile("crown", hand, `Crown. ${counted(crowns, "crown")} left, with the one kept for the end.`,
    picture("tool", "-21 -36 42 52", owned("crown", seat)),
    html("span", { class: "name" }, "crown ", crowns === 1 && html("small", {}, "for the end")));
  return html("div", { class: "tray beside", "data-key": "tray" }, species,
    html("div", { class: "tools", role: "group", "aria-label": "Your probes and crowns", "data-columns": 3 },
      probeTiles, crownTile, countBadge("probes", probes), countBadge("crowns", crowns)));
}

/**
 * @param {string} className
 * @param {number} count
 */
function countBadge(className, count) {
  return html("span", { class: `count ${className}`, "aria-hidden": "true" }, `${count} left`);
}

/**
 * @param {KeyRow} row
 * @param {boolean} seated Whether the viewer has a tray to count.
 * @param {Hand} hand
 */
function speciesTile({ species, pins, double, copies, in_tray: inTray }, seated, hand) {
  const count = seated ? `${inTray} of ${copies} left` : `${copies} each`;
  const label = `${species}, ${count}. One-dot pin ${pins[0]}, two-dot pin ${pins[1]}.${double ? " Scores double." : ""}`;
  const button = tile(species, hand, label,
    html("span", { class: "specimen" }, portrait(species), signature(pins)),
    html("span", { class: "name" }, species, " ", html("small", {}, count)),
    double && html("span", { class: "double" }, "×2"));
  button.classList.toggle("spent", seated && inTray === 0);
  return button;
}

/**
 * A tile is named by the words on it, so that it can be pressed by voice. The label describes it.
 *
 * @param {string} piece
 * @param {Hand} hand
 * @param {string} label
 * @param {...(Element | false)} children
 */
function tile(piece, { playable, chosen, suggested }, label, ...children) {
  return html("button", {
    type: "button",
    class: `tile ${suggested === piece ? "suggested" : ""}`,
    title: label,
    "data-key": piece,
    "data-autofocus": piece === (suggested || playable[0]),
    "aria-pressed": String(chosen === piece),
    "aria-disabled": String(!playable.includes(piece)),
  }, ...children);
}
