// Draws the table: the rival's side, what is shared, and the viewer's side.

import { html } from "/static/dom.js";
import { counted, seatMark } from "/static/garden.js";
import { drawPiece, pieceWords, shapeOf } from "./pieces.js";
import { seatOf } from "./scene.js";

/** @import { Attributes } from "/static/dom.js" */
/** @import { Scene, Spot } from "./scene.js" */
/** @import { Track, Zone } from "./types.js" */

/**
 * What is marked on the table, by key.
 *
 * @typedef {object} Marks
 * @property {Set<string>} open What may be touched next.
 * @property {string[]} chosen
 * @property {string[]} suggested
 * @property {string[]} latest The cells that the rival last touched.
 * @property {string} focus Where the player's next step begins.
 */

/** A scale with more steps than this is a bar. */
const MOST_BEADS = 10;
const MOST_IN_A_FAN = 10;

/**
 * @param {Scene} scene
 * @param {Marks} marks
 * @param {HTMLElement | false} banner What lies across the table, if anything.
 */
export function drawFelt(scene, marks, banner) {
  const boards = scene.zones.filter((zone) => !zone.owner && zone.cells).length, inert = Boolean(banner);
  return html("div", { class: `tt-felt centrepiece${boards === 1 ? " tt-with-board" : ""}`, "data-key": "felt" },
    drawSide(scene, scene.near ? 0 : 1, marks, inert),
    html("div", { class: "tt-middle", inert }, drawTracks(scene, null), drawZones(scene, null, marks)),
    drawSide(scene, scene.near, marks, inert),
    banner);
}

/**
 * @param {Scene} scene
 * @param {0 | 1} seat
 * @param {Marks} marks
 * @param {boolean} inert
 */
function drawSide(scene, seat, marks, inert) {
  const { players, turn, seat: viewer, review } = scene.snapshot, { name } = players[seat];
  return html("section", { class: `tt-side ${seat === scene.near ? "tt-near" : "tt-far"}`, "aria-label": `${name}'s side`, inert },
    html("div", { class: `tt-plate${turn.includes(seat) ? " tt-to-move" : ""}`, "data-seat": seat },
      html("h2", {}, seatMark(seat), html("span", {}, name), seat === viewer && !review && html("small", {}, "you")),
      drawTracks(scene, seat)),
    drawZones(scene, seat, marks));
}

/**
 * @param {Scene} scene
 * @param {0 | 1 | null} seat
 */
function drawTracks(scene, seat) {
  const tracks = scene.tracks.filter((track) => seatOf(track) === seat);
  return tracks.length > 0 && html("div", { class: "tt-tracks", "data-key": "tracks" }, tracks.map((track) => drawTrack(scene, track)));
}

/** @param {Track} track */
export function trackKey({ name, owner = 0 }) {
  return `track:${name}:${owner}`;
}

/**
 * @param {Scene} scene
 * @param {Track} track
 */
function drawTrack(scene, track) {
  const { value, min = 0, max = 0 } = track, text = scene.say(track.text) || value.toLocaleString("en");
  return html(track.help ? "button" : "span", { class: "tt-track", "data-key": trackKey(track), title: scene.say(track.help) || null },
    html("span", {}, scene.title(track)), " ", html("b", { "data-key": text }, text),
    max > min && [html("span", { class: "visually-hidden" }, ` of ${max}`), drawScale(value - min, max - min)]);
}

/**
 * @param {number} reached
 * @param {number} length
 */
function drawScale(reached, length) {
  if (length <= MOST_BEADS) return html("span", { class: "tt-beads" }, Array.from({ length }, (_, i) => html("i", { class: i < reached && "tt-lit" })));
  const bar = html("span", { class: "tt-bar" });
  bar.style.setProperty("--reached", `${100 * reached / length}%`);
  return bar;
}

/**
 * @param {Scene} scene
 * @param {0 | 1 | null} seat
 * @param {Marks} marks
 */
function drawZones(scene, seat, marks) {
  const zones = scene.zones.filter((zone) => seatOf(zone) === seat);
  const isTouched = (/** @type {Zone} */ { name }) => scene.actions.some(({ zone, slots = [] }) => zone === name || slots.some((slot) => slot.zone === name));
  const size = (/** @type {Zone} */ zone) => seat === null ? "medium" : zone !== zones[0] && !isTouched(zone) ? "small" : seat === scene.near ? "large" : "medium";
  return html("div", { class: "tt-zones", "data-key": "zones" }, zones.map((zone) => drawZone(scene, zone, size(zone), marks)));
}

/**
 * @param {Scene} scene
 * @param {Zone} zone
 * @param {string} size
 * @param {Marks} marks
 */
function drawZone(scene, zone, size, marks) {
  const kind = zone.cells ? "board" : zone.stacked ? "stack" : "row";
  const isTheBoard = zone.cells && !zone.screened && scene.zones.filter((other) => other.cells).length === 1;
  return html("div", { class: `tt-zone tt-${kind} tt-${size}`, role: "group", "aria-label": zoneWords(scene, zone), "data-key": `zone:${zone.name}` },
    zone.cells ? drawBoard(scene, zone, zone.cells, marks) : drawRow(scene, zone, size, marks),
    !isTheBoard && html("span", { class: "tt-caption", "aria-hidden": "true" }, scene.title(zone), zone.cells && zone.screened && " (behind a screen)"));
}

/**
 * @param {Scene} scene
 * @param {Zone} zone
 * @param {string} size
 * @param {Marks} marks
 */
function drawRow(scene, zone, size, marks) {
  const spots = scene.spots(zone), isOpen = spots.some(({ key }) => marks.open.has(key) || marks.chosen.includes(key));
  const isFanned = size !== "large" && !isOpen && spots.length > (size === "small" ? 2 : 5) && spots.every(({ pieces: [piece] }) => piece && shapeOf(scene, piece) === "card");
  const row = html("div", { class: `tt-spots${isFanned ? " tt-fanned" : ""}`, "data-columns": 1 }, spots.map((spot) => {
    const top = spot.pieces.at(-1), depth = Math.min(3, Math.ceil((spot.pieces.length - 1) / 3));
    return html("button", { ...spotAttributes(scene, spot, marks, "tt-spot"), "data-depth": depth > 0 && depth },
      top ? drawPiece(scene, top) : html("span", { class: `tt-piece ${zone.screened ? "tt-screen" : "tt-empty"}` }, zone.screened && "?"),
      top && zone.stacked && html("b", { class: "tt-count" }, spot.pieces.length),
      top?.face && shapeOf(scene, top) === "token" && size !== "small" && !/^\d/.test(scene.title(scene.face(top.face))) && html("span", { class: "tt-caption" }, scene.title(scene.face(top.face))));
  }));
  row.style.setProperty("--count", String(isFanned ? Math.min(spots.length, MOST_IN_A_FAN) : spots.length));
  return row;
}

/**
 * @param {Scene} scene
 * @param {Zone} zone
 * @param {string[][]} rows
 * @param {Marks} marks
 */
function drawBoard(scene, zone, rows, marks) {
  const columns = Math.max(1, ...rows.map((row) => row.length)), spots = new Map(scene.spots(zone).map((spot) => [spot.cell, spot]));
  const cells = rows.flatMap((row, y) => Array.from({ length: columns }, (_, x) => {
    const spot = spots.get(row[x]);
    // A gap is a button too, so that the arrow keys can count past it.
    if (!spot) return html("button", { class: "tt-gap", disabled: true, "aria-hidden": "true" });
    const [first, ...others] = spot.pieces.map((piece) => drawPiece(scene, piece));
    return html("button", spotAttributes(scene, spot, marks, (x + y) % 2 ? "tt-cell tt-shaded" : "tt-cell"),
      html("small", { "aria-hidden": "true" }, spot.cell), first ?? drawGhost(scene, spot, marks), others.length > 0 && html("span", { class: "tt-upon" }, others));
  }));
  const board = html("div", { class: `tt-cells${zone.screened ? " tt-screened" : ""}`, "data-columns": columns }, zone.facing && scene.near === 1 ? cells.reverse() : cells);
  board.style.setProperty("--columns", String(columns));
  return html("div", { class: "tt-frame" }, board);
}

/**
 * Previews a move in a chosen cell, with the piece that was touched just before it.
 *
 * @param {Scene} scene
 * @param {Spot} spot
 * @param {Marks} marks
 */
function drawGhost(scene, spot, { chosen }) {
  const from = chosen[chosen.indexOf(spot.key) - 1], piece = from && scene.allSpots.find(({ key }) => key === from)?.pieces.at(0);
  if (!piece) return false;
  const ghost = drawPiece(scene, piece);
  ghost.classList.add("tt-ghost");
  ghost.dataset.key = "ghost";
  return ghost;
}

/**
 * @param {Scene} scene
 * @param {Spot} spot
 * @param {Marks} marks
 * @param {string} kind
 * @returns {Attributes}
 */
function spotAttributes(scene, spot, marks, kind) {
  const { key } = spot, isOpen = marks.open.has(key), isChosen = marks.chosen.includes(key), isLatest = marks.latest.includes(key);
  return {
    class: [kind, isOpen && "tt-open", isLatest && "tt-latest", marks.suggested.includes(key) && "suggested"].filter(Boolean).join(" "),
    "data-key": key, "data-autofocus": key === marks.focus, "aria-pressed": (isOpen || isChosen) && String(isChosen),
    "aria-label": spotWords(scene, spot) + (isLatest ? ", the latest move" : ""), title: spotHelp(scene, spot) || null,
  };
}

/**
 * @param {Scene} scene
 * @param {Zone} zone
 */
function zoneWords(scene, zone) {
  const seat = seatOf(zone);
  return seat === null ? scene.title(zone) : `${scene.title(zone)} (${scene.snapshot.players[seat].name})`;
}

/**
 * @param {Scene} scene
 * @param {Spot} spot
 */
export function spotWords(scene, { zone, cell, pieces }) {
  const top = pieces.at(-1);
  if (cell) return `${cell}: ${pieces.map((piece) => pieceWords(scene, piece)).join(", ") || (zone.screened ? "nothing in sight" : "empty")}`;
  if (!top) return `${zoneWords(scene, zone)}: ${zone.screened ? "behind a screen" : "empty"}`;
  if (!zone.stacked) return top.face ? pieceWords(scene, top) : `${zoneWords(scene, zone)}: ${pieceWords(scene, top)}`;
  const count = shapeOf(scene, top) === "die" && pieces.length > 1 ? `${pieces.length} dice` : counted(pieces.length, shapeOf(scene, top));
  return `${zoneWords(scene, zone)}: ${count}${top.face ? `, with ${pieceWords(scene, top)} on top` : ""}`;
}

/**
 * @param {Scene} scene
 * @param {Spot} spot
 */
export function spotHelp(scene, { zone, pieces }) {
  const helps = new Set((zone.stacked ? pieces.slice(-1) : pieces).map(({ face }) => face && scene.face(face).help).filter(Boolean));
  return scene.say([...helps].join(" ") || zone.help);
}
