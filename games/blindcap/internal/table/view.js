// The view as rules/view.go and rules/harvest.go encode it, and move names taken apart.

/** @import { Snapshot } from "foxfire/table" */

/**
 * @typedef {object} View
 * @property {"seed" | "plant" | "act" | "close" | "over"} phase
 * @property {number} round 0 for the seeds, 1 to 5, then 6 for the closing crowns.
 * @property {KeyRow[]} key
 * @property {[string, string]} seed_sockets
 * @property {Mushroom[]} mushrooms
 * @property {[Supply, Supply]} supplies
 * @property {Harvest} [harvest]
 *
 * @typedef {{ species: string, pins: string[], double: boolean, copies: number, in_tray: number }} KeyRow
 * @typedef {{ socket: string, owner: number, species?: string, could: string[], pins: string[], crowned: boolean }} Mushroom
 * @typedef {{ mushrooms: number, probes: number, crowns: number }} Supply
 * @typedef {{ groves: Grove[], rows: Row[], winner: number | null }} Harvest
 * @typedef {{ species: string, sockets: string[], crowned_by: boolean[], points: number[], double: boolean, sum: string }} Grove
 * @typedef {{ name: string, label: string, values: number[], decides: boolean }} Row
 * @typedef {Snapshot<View>} Position
 */

/**
 * Every move puts one piece at one socket.
 *
 * @typedef {object} Move
 * @property {string} name
 * @property {string} verb "seed", "plant", "probe" or "crown".
 * @property {number} seat
 * @property {string} piece A species, "?" for an unseen one, one of PROBES, or "crown".
 * @property {string} socket
 * @property {string} [rests] "low" or "high", for a probe that has been made.
 */

export const COLUMNS = [..."abcdef"];
export const ROWS = [..."123"];
export const SOCKETS = ROWS.flatMap((row) => COLUMNS.map((column) => column + row));

/** The probe for each channel, as a piece. */
export const PROBES = ["one-dot", "two-dot"];

/**
 * @param {string} name A move or a history entry.
 * @param {number} seat
 * @param {View} view
 * @returns {Move}
 */
export function readMove(name, seat, view) {
  const [verb, first, second, rests] = name.split(" ");
  const move = { name, verb, seat };
  if (verb === "seed") return { ...move, piece: first, socket: view.seed_sockets[seat] };
  if (verb === "plant") return { ...move, piece: first, socket: second };
  if (verb === "probe") return { ...move, piece: PROBES[Number(second) - 1], socket: first, rests };
  return { ...move, piece: "crown", socket: first };
}

/** @param {Position} position */
export function legalMoves({ legal, seat, view }) {
  return legal.map((name) => readMove(name, seat ?? 0, view));
}

/** @param {Position} position */
export function pastMoves({ history, movers, view }) {
  return history.map((name, i) => readMove(name, movers[i] ?? 0, view));
}

/**
 * @param {View} view
 * @param {string} socket
 */
export function mushroomAt(view, socket) {
  return view.mushrooms.find((mushroom) => mushroom.socket === socket);
}

/**
 * A socket's column and row, from 0.
 *
 * @param {string} socket
 */
export function placeOf(socket) {
  return { x: COLUMNS.indexOf(socket[0]), y: ROWS.indexOf(socket[1]) };
}
