// What the coach says of one move.

import { html, percent } from "/static/dom.js";
import { seatMark } from "/static/garden.js";

/** @import { Choice } from "/static/play/hint.js" */
/** @import { Cursor, Decision, Go, Phrase, Review } from "./types.js" */

/** @type {Record<string, { title: string, mark?: string }>} */
const GRADES = {
  forced: { title: "Forced" },
  best: { title: "Best", mark: "★" },
  sound: { title: "Sound" },
  inaccuracy: { title: "Inaccuracy", mark: "?!" },
  mistake: { title: "Mistake", mark: "?" },
  blunder: { title: "Blunder", mark: "??" },
};

const NOT_JUDGED = "No player chose this, so it is not judged.";
const SECRET = "The reasons would give away secrets from the other side of the table.";

/** @param {Decision | undefined} decision */
export function isFault(decision) {
  return ["inaccuracy", "mistake", "blunder"].includes(decision?.grade ?? "");
}

/** @param {Decision | undefined} decision */
export function gradeMark(decision) {
  if (!decision) return false;
  const { title, mark } = GRADES[decision.grade];
  return mark !== undefined && html("b", { class: `grade ${decision.grade}`, role: "img", "aria-label": title, title }, mark);
}

/**
 * What each mark in this review means.
 *
 * @param {Review} review
 */
export function drawLegend({ moves }) {
  return Object.entries(GRADES)
    .filter(([grade, { mark }]) => mark && moves.some(({ decision }) => decision?.grade === grade))
    .map(([grade, { title, mark }]) => html("span", {}, html("b", { class: `grade ${grade}` }, mark), " ", title));
}

/** @param {number} cost */
export function costWords(cost) {
  return `−${Math.round(100 * cost)}%`;
}

/**
 * The verdict in one line.
 *
 * @param {Review} review
 * @param {number} step
 */
export function headline({ moves, players }, step) {
  const { seat, decision } = moves[step - 1] ?? {};
  if (typeof seat !== "number" || !decision) return [html("span", {}, step === 0 ? "The start" : `Move ${step}`)];
  return [seatMark(seat), html("span", { class: "who" }, `${step}. ${players[seat].name}`),
    html("span", { class: `grade ${decision.grade}` }, GRADES[decision.grade].title, isFault(decision) && ` ${costWords(decision.cost)}`)];
}

/**
 * Whether the reasons for a seat's move would tell the chosen view a secret.
 *
 * @param {Cursor} cursor
 * @param {number} seat
 */
function isSecret({ side, instead }, seat) {
  return side !== null && side !== seat && !instead;
}

/**
 * The verdict in a few lines, to keep in view on a narrow screen.
 *
 * @param {Review} review
 * @param {Cursor} cursor
 * @param {Phrase} phrase
 * @returns {(Node | string)[]}
 */
export function gist({ moves, result }, cursor, phrase) {
  const move = moves[cursor.step - 1];
  if (!move) return [result];
  const { seat, decision } = move;
  if (seat === null || !decision) return [NOT_JUDGED];
  if (isSecret(cursor, seat)) return [SECRET];
  const { played, choices } = decision;
  const other = choices.find(({ move }) => move === cursor.instead) ?? (isFault(decision) ? choices[0] : played);
  const line = (/** @type {string} */ label, /** @type {Choice} */ choice) => html("b", {}, `${label}: ${phrase(cursor.step, choice.move)}, ${percent(choice.chance)}. `);
  const instead = other.move === played.move ? [] : [html("br"), line(isFault(decision) && other.chance > played.chance ? "Better" : "Or", other)];
  return [line("Played", played), ...instead, other.reason];
}

/**
 * @param {Review} review
 * @param {Cursor} cursor
 * @param {Phrase} phrase
 * @param {Go} go
 * @returns {Node[]}
 */
export function drawVerdict(review, { step, side, instead }, phrase, go) {
  const move = review.moves[step - 1];
  if (!move) {
    return [html("h2", {}, review.title), html("p", {}, review.result),
      html("p", { class: "soft" }, "Step through the moves with the buttons.", html("span", { class: "keys" }, " The keys ← and → do the same, and V changes the view."))];
  }
  const { seat, decision } = move;
  const heading = html("h2", { class: "headline" }, headline(review, step));
  if (seat === null || !decision) return [heading, html("p", { class: "soft" }, NOT_JUDGED)];
  if (isSecret({ step, side, instead }, seat)) {
    return [heading, html("p", { class: "soft" }, SECRET),
      html("button", { class: "button", onclick: () => go({ side: seat }) }, "See it from that side")];
  }

  const others = decision.choices.filter((choice) => choice.move !== decision.played.move);
  /**
   * @param {Choice} choice
   * @param {string} label
   * @param {boolean} explained
   */
  const row = (choice, label, explained) => html("button", {
    class: "choice", "aria-pressed": String(instead === choice.move), title: "Show it on the table, as its player saw things",
    onclick: () => go({ instead: instead === choice.move ? undefined : choice.move }),
  },
  html("small", {}, label), html("b", {}, phrase(step, choice.move)), html("span", { class: "chance" }, percent(choice.chance)),
  (explained || instead === choice.move) && html("span", { class: "reason" }, choice.reason));
  const better = (/** @type {Choice} */ choice) => isFault(decision) && choice.chance > decision.played.chance;
  return [heading, row(decision.played, "Played", true),
    ...others.slice(0, 2).map((choice, i) => row(choice, better(choice) ? "Better" : "Or", i === 0 && better(choice))),
    html("p", { class: "method" }, `${decision.exact ? "Exact" : "Estimated"} chances to win. ${decision.method}`)];
}
