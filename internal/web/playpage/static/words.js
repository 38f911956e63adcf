// How the pages say where a game stands.

/** @import { Outcome } from "foxfire/table" */
/** @import { State } from "./live.js" */
/** @typedef {Pick<State, "mode" | "seat" | "players" | "turn" | "waiting" | "outcome">} Standing */

/** @param {Standing} table */
export function turnWords({ mode, seat, players, turn, waiting }) {
  const next = turn[0];
  if (waiting) return "Waiting for a guest";
  if (next === undefined) return "Game over";
  if (seat !== null && turn.includes(seat)) return mode === "device" ? `Your move, ${players[seat].name}` : "Your move";
  if (turn.length > 1) return "Both are choosing";
  return players[next].bot ? `${players[next].name} is thinking` : `${players[next].name} to move`;
}

/**
 * @param {Standing} table
 * @param {Outcome} outcome
 */
export function resultWords({ mode, seat, players }, { winner }) {
  if (winner === null) return "A shared win";
  return winner === seat && mode !== "device" ? "You win" : `${players[winner].name} wins`;
}

/**
 * @param {State} table
 * @param {Outcome} outcome
 */
export function reasonWords({ players, payoffs }, { winner, scores, decided_by: reason }) {
  const loser = players[winner === 0 ? 1 : 0].name;
  if (reason === "resign") return `${loser} resigned.`;
  if (reason === "forfeit") return `${loser} could not move, and forfeits.`;
  const tally = (/** @type {number[]} */ figures) => `${players.map(({ name }, seat) => `${figures[seat]?.toLocaleString("en")} for ${name}`).join(", ")}.`;
  const forStakes = payoffs?.some((payoff) => ![0, 0.5, 1].includes(payoff));
  const points = scores.some(Boolean) ? tally(scores) : payoffs && forStakes ? `Payoffs: ${tally(payoffs)}` : "";
  return winner === null || reason === "score" ? points : `${points} Decided by ${reason.replaceAll("-", " ")}.`;
}
