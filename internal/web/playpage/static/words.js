// How the pages say where a game stands.

/** @import { Outcome } from "foxfire/table" */
/** @import { State } from "./live.js" */
/** @typedef {Pick<State, "mode" | "seat" | "players" | "turn" | "waiting" | "outcome"> & {cancelled?: boolean}} Standing */

/**
 * A browser that holds both seats is one device, and neither seat is "you".
 *
 * @template {Standing & {keys: string[]}} T
 * @param {T} table
 * @returns {T}
 */
export function asViewed(table) {
  return table.mode === "device" || table.keys.length > 1 ? { ...table, mode: "device", seat: null } : table;
}

/** @param {Standing} table */
export function turnWords({ mode, seat, players, turn, waiting, cancelled }) {
  const next = turn[0];
  if (cancelled) return "Cancelled";
  if (waiting) return "Waiting for a guest";
  if (next === undefined) return "Game over";
  if (seat !== null && turn.includes(seat)) return mode === "device" ? `Your move, ${players[seat].name}` : "Your move";
  if (turn.length > 1) return "Both are choosing";
  return players[next].bot ? `${players[next].name} is thinking` : `${players[next].name} to move`;
}

/**
 * On one device both players read the result, so neither is "you".
 *
 * @param {Standing} table
 * @param {number} who
 */
export function isReader({ mode, seat }, who) {
  return who === seat && mode !== "device";
}

/**
 * @param {Standing} table
 * @param {Outcome} outcome
 */
export function resultWords(table, { winner }) {
  if (winner === null) return "A shared win";
  return isReader(table, winner) ? "You win" : `${table.players[winner].name} wins`;
}

/**
 * @param {Standing} table
 * @returns {string} "" if no rematch is on offer.
 */
export function offerWords(table) {
  const offerer = table.players.findIndex((player) => player.wants_rematch);
  if (offerer < 0) return "";
  return isReader(table, offerer) ? "You have offered a rematch" : `${table.players[offerer].name} offers a rematch`;
}

/**
 * @param {State} table
 * @param {Outcome} outcome
 */
export function reasonWords(table, { winner, scores, decided_by: reason }) {
  const { players, payoffs } = table, loser = winner === 0 ? 1 : 0;
  if (reason === "resign") return `${isReader(table, loser) ? "You" : players[loser].name} resigned.`;
  if (reason === "forfeit") return `${players[loser].name} could not move, and forfeits.`;
  const tally = (/** @type {number[]} */ figures) => `${players.map(({ name }, seat) => `${figures[seat]?.toLocaleString("en")} for ${isReader(table, seat) ? "you" : name}`).join(", ")}.`;
  const forStakes = payoffs?.some((payoff) => ![0, 0.5, 1].includes(payoff));
  const points = scores.some(Boolean) ? tally(scores) : payoffs && forStakes ? `Payoffs: ${tally(payoffs)}` : "";
  return winner === null || reason === "score" ? points : `${points} Decided by ${table.reason}.`;
}
