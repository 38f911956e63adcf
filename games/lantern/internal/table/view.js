// The view as rules/view.go encodes it.

/** @import { Snapshot } from "foxfire/table" */

/**
 * @typedef {object} View
 * @property {"fly" | "claim" | "reply" | "over"} phase
 * @property {[number, number]} scores
 * @property {[string, string]} last The route that each seat's leaf points to.
 * @property {number} target
 * @property {number} echo
 * @property {number} mimic
 * @property {Exchange | null} current
 * @property {Stake[]} replies
 * @property {Exchange[]} exchanges Those that are done, oldest first.
 *
 * @typedef {object} Exchange
 * @property {number} caller
 * @property {string} forbidden
 * @property {boolean} committed
 * @property {string} [flown]
 * @property {string} [claim]
 * @property {string} [reply]
 * @property {Award} [award]
 *
 * @typedef {{ kind: "echo" | "mimic" | "foul", scorer: number, sparks: number, scores: number[] }} Award
 * @typedef {{ route: string, kind: "echo" | "mimic", sparks: number }} Stake
 * @typedef {Snapshot<View>} Position
 */

/** In the order of their pips. */
export const ROUTES = ["fern", "arch", "reed"];

/**
 * The route that a move names.
 *
 * @param {string} move
 */
export function routeOf(move) {
  return move.split(" ")[1];
}
