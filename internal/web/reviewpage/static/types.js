// A review, as internal/play/review and this page's route encode it. Types only.

/** @import { Advice, Choice, Insight } from "/static/play/hint.js" */
/** @import { Tabletop } from "/static/play/tabletop/types.js" */

/**
 * @typedef {object} Review
 * @property {string} game
 * @property {Record<string, unknown>} [set] The options that were changed.
 * @property {Record<string, number | boolean | string>} options
 * @property {string} title
 * @property {string} result
 * @property {boolean} finished
 * @property {0 | 1 | null} winner
 * @property {[number, number]} scores
 * @property {string} decided_by
 * @property {[Player, Player]} players
 * @property {boolean} exact
 * @property {string[]} notes
 * @property {Move[]} moves
 * @property {Point[]} chart Before the first move, and after each.
 * @property {Frame[]} frames Likewise.
 * @property {string[]} games The titles of all the games in the file.
 *
 * @typedef {{ name: string, decisions: number, mean_cost: number, grades: Record<string, number>, costliest: number[], habits?: Habits }} Player
 * @typedef {{ number: number, move: string, seat: 0 | 1 | null, decision?: Decision }} Move
 * @typedef {Advice & { played: Choice, cost: number, grade: string }} Decision
 * @typedef {{ seen: [number, number], truth: number }} Point Seat 0's chance.
 * @typedef {{ seen: [Sight, Sight], truth: Sight }} Frame
 * @typedef {{ view: unknown, history: string[], insight: Insight, tabletop?: Tabletop }} Sight
 * @typedef {{ games: number, tendencies: Tendency[], exploitability: number, low: number, high: number, verdict: string }} Habits
 * @typedef {{ name: string, count: number, of: number, expected: number, remedy?: string }} Tendency
 */

/**
 * Where the reader is in a review.
 *
 * @typedef {object} Cursor
 * @property {number} step How many moves have been made.
 * @property {0 | 1 | null} side Whose view is shown; null for the truth.
 * @property {string} [instead] A choice to show in place of the step's move,
 *   on the table as its player saw it beforehand.
 */

/** @typedef {(change: Partial<Cursor>) => void} Go */

/** @typedef {(number: number, move: string) => string} Phrase Words a choice that the player of a move had. */

export {};
