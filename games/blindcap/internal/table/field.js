// The loam field. It draws any view, with or without a move in hand.

/** @import { Odds } from "./odds.js" */
/** @import { Grove, Move, Mushroom, Position } from "./view.js" */
import { html, svg } from "/static/dom.js";
import { groveOutlines, groveTag } from "./harvest.js";
import { oddsPlate } from "./odds.js";
import { owned, picture, piece, pin, portrait } from "./pieces.js";
import { COLUMNS, PROBES, ROWS, SOCKETS, mushroomAt } from "./view.js";
import { socketLabel } from "./words.js";

/**
 * What is shown on top of the position.
 *
 * @typedef {object} Overlay
 * @property {boolean} aid Whether to show what each unseen mushroom can be.
 * @property {Odds[]} odds The coach's chances for the unseen mushrooms, if it has given any.
 * @property {Move[]} fresh Moves to animate, in order.
 * @property {Move[]} recent Moves to mark as the last ones made.
 * @property {string[]} open The sockets that can take the piece in hand.
 * @property {string} chosen The socket picked out, or "".
 * @property {string} suggested The socket to point at, or "".
 * @property {Move | undefined} preview A move chosen, and not yet in the view.
 */

/**
 * @param {Position} position
 * @param {Overlay} overlay
 */
export function drawField(position, overlay) {
  const { harvest } = position.view;
  const turning = harvest && overlay.fresh.length > 0;
  const tabStop = overlay.chosen || overlay.suggested || overlay.open[0] || SOCKETS[0];
  const labels = (/** @type {string} */ className, /** @type {string[]} */ names) =>
    html("div", { class: className, "aria-hidden": "true" }, names.map((name) => html("span", {}, name)));
  return html("div", { class: "clearing centrepiece among-ferns", "data-key": "field" },
    html("div", { class: `field ${harvest ? "harvested" : ""} ${turning ? "turning" : ""}` },
      labels("columns", COLUMNS),
      labels("rows", ROWS),
      html("div", { class: "sockets", role: "group", "aria-label": "The field. Arrow keys move between sockets.", "data-columns": COLUMNS.length },
        harvest && groveOutlines(harvest.groves),
        SOCKETS.map((socket) => drawSocket(position, socket, overlay, socket === tabStop)))));
}

/**
 * @param {Position} position
 * @param {string} socket
 * @param {Overlay} overlay
 * @param {boolean} tabStop
 */
function drawSocket(position, socket, overlay, tabStop) {
  const mushroom = mushroomAt(position.view, socket);
  const groves = position.view.harvest?.groves ?? [];
  const grove = groves.find(({ sockets }) => sockets.includes(socket));
  const open = overlay.open.includes(socket);
  const preview = overlay.preview?.socket === socket ? overlay.preview : undefined;
  const recent = !grove && overlay.recent.some((move) => move.socket === socket);
  const index = SOCKETS.indexOf(socket);
  const plate = grove ? groveTag(position.view, grove, socket)
    : oddsPlate(position.view, overlay.odds, socket) ?? namePlate(mushroom ? shownSpecies(mushroom, overlay.aid) : preview ? [preview.piece] : []);
  // A button's name must hold the words on it, so that it can be pressed by voice.
  const label = socketLabel(position, socket, overlay.aid), marked = label.includes(plate.textContent ?? "") ? "" : ` Marked ${plate.textContent}.`;

  const button = html("button", {
    type: "button",
    class: ["socket", open && "open", recent && "recent", overlay.suggested === socket && "suggested"].filter(Boolean).join(" "),
    "data-key": socket,
    "aria-label": label + marked + (open ? " You can play here." : ""),
    "aria-pressed": String(overlay.chosen === socket),
    tabindex: tabStop ? 0 : -1,
  },
  picture("plot", "-50 -75 100 93",
    piece("mound"),
    piece(`tuft-${(index + Math.floor(index / 4)) % 3}`),
    svg("ellipse", { class: "ring", cy: 1, rx: 46, ry: 16 }),
    mushroom && drawMushroom(mushroom, grove, overlay.fresh.filter((move) => move.socket === socket), overlay.fresh),
    preview && drawPreview(preview)),
  plate);
  if (grove) button.style.setProperty("--grove", String(groves.indexOf(grove)));
  return button;
}

/**
 * @param {Mushroom} mushroom
 * @param {boolean} aid
 */
function shownSpecies({ species, could }, aid) {
  if (species) return [species];
  return aid ? could : [];
}

/**
 * The label under a cap: its species, or all that it can still be.
 *
 * @param {string[]} species
 */
function namePlate(species) {
  const known = species.length === 1;
  return html("span", { class: `plate ${known ? `known ${species[0]}` : ""}` },
    species.map(portrait), known && html("span", { class: "name" }, species[0]));
}

/**
 * @param {Mushroom} mushroom
 * @param {Grove | undefined} grove
 * @param {Move[]} arriving The fresh moves at this socket.
 * @param {Move[]} fresh
 */
function drawMushroom({ owner, pins, crowned }, grove, arriving, fresh) {
  const rival = 1 - owner;
  /** Wraps a part, to enter in its turn if one of these moves placed it. */
  const part = (/** @type {string} */ key, /** @type {SVGElement} */ drawing, /** @type {(move: Move) => boolean} */ placedBy) => {
    const move = arriving.find(placedBy);
    const group = svg("g", { class: `part-${key} ${move ? "fresh" : ""}`, "data-key": key }, drawing);
    if (move) group.style.setProperty("--order", String(fresh.indexOf(move)));
    return group;
  };
  return svg("g", { "data-key": "mushroom" },
    part("cap", owned("cap", owner), ({ verb }) => verb === "seed" || verb === "plant"),
    grove && svg("g", { class: "upturned", "data-key": "species" },
      piece(grove.species, { transform: "scale(.82)" }),
      owned("mark", owner, { y: 11, fill: "currentColor", stroke: "#170e0a" })),
    crowned && part("crown", owned("crown", rival, { y: -51 }), ({ verb }) => verb === "crown"),
    pins.map((rests, channel) => rests !== "" && part(PROBES[channel], pin(rival, channel, rests), (move) => move.piece === PROBES[channel])));
}

/** @param {Move} move */
function drawPreview({ verb, piece: chosen, seat }) {
  let drawing = owned("cap", seat);
  if (verb === "crown") drawing = owned("crown", seat, { y: -58 });
  if (verb === "probe") drawing = svg("g", {}, pin(seat, PROBES.indexOf(chosen), ""));
  return svg("g", { class: "preview", "data-key": "preview" }, drawing);
}
