// How each player did, below the board.

import { find, html, percent } from "/static/dom.js";
import { seatMark } from "/static/garden.js";
import { reopen } from "./address.js";
import { drawHabits } from "./habits.js";
import { costWords, gradeMark } from "./verdict.js";

/** @import { Go, Move, Phrase, Review } from "./types.js" */

const FAULTS = { inaccuracy: "inaccuracies", mistake: "mistakes", blunder: "blunders" };

/**
 * @param {Review} review
 * @param {Phrase} phrase
 * @param {Go} go
 */
export function drawSummary(review, phrase, go) {
  const allEven = review.exact && review.moves.every(({ decision }) => decision?.even ?? true);
  const players = review.players.map(({ name, decisions, grades, mean_cost: meanCost, costliest, habits }, seat) => html("div", { class: "panel player" },
    html("h2", {}, seatMark(seat), html("span", {}, name)),
    decisions === 0 ? html("p", { class: "soft" }, "No choice to judge.") : allEven ? html("p", { class: "soft" }, "No single move cost anything against perfect play.") : html("p", { class: "tally" },
      Object.entries(FAULTS).map(([grade, plural]) =>
        html("span", {}, html("b", { class: grades[grade] && `grade ${grade}` }, grades[grade] ?? 0), " ", grades[grade] === 1 ? grade : plural)),
      html("span", {}, html("b", {}, `${(100 * meanCost).toFixed(1)}%`), " lost per move")),
    costliest.length > 0 && html("h3", {}, "Costliest decisions"),
    costliest.map((number) => drawFault(review.moves[number - 1], phrase, go)),
    habits && drawHabits("Habits", habits)));
  find("#summary", HTMLElement).replaceChildren(...players, html("footer", {},
    html("p", { class: "soft" }, review.notes.join(" ")),
    html("div", { class: "row" }, review.games.length > 1 && gamePicker(review.games), html("a", { class: "button", href: location.pathname }, "Review another game"))));
}

/**
 * Both players' costliest decisions, worst first, as a strip for a narrow screen.
 *
 * @param {Review} review
 * @param {Go} go
 */
export function drawCostly({ players, moves }, go) {
  const faults = players.flatMap(({ costliest }) => costliest).flatMap((number) => {
    const { seat, decision } = moves[number - 1];
    return decision && seat !== null ? { number, seat, decision } : [];
  }).sort((a, b) => b.decision.cost - a.decision.cost);
  if (faults.length === 0) return [];
  return [html("small", { "aria-hidden": "true" }, "Costliest moves"), ...faults.map(({ number, seat, decision }) =>
    html("button", { value: number, onclick: () => go({ step: number, instead: decision.choices[0].move }) },
      html("span", { class: "visually-hidden" }, `${players[seat].name}, move`), seatMark(seat), number, " ",
      html("b", { class: `grade ${decision.grade}` }, costWords(decision.cost))))];
}

/**
 * @param {Move} move
 * @param {Phrase} phrase
 * @param {Go} go
 */
function drawFault({ number, move, decision }, phrase, go) {
  if (!decision) return false;
  const [better] = decision.choices;
  return html("button", { class: "choice fault", onclick: () => go({ step: number, instead: better.move }) },
    html("small", {}, `Move ${number}`), html("b", {}, phrase(number, move), " ", gradeMark(decision)), html("span", { class: `chance grade ${decision.grade}` }, costWords(decision.cost)),
    html("span", { class: "reason" }, html("b", {}, `Better: ${phrase(number, better.move)}`), ` (${percent(better.chance)} against ${percent(decision.played.chance)}). ${better.reason}`));
}

/** @param {string[]} titles */
function gamePicker(titles) {
  const current = Number(new URLSearchParams(location.search).get("number") ?? 1);
  return html("select", { "aria-label": "The games in this file", onchange: (event) => reopen("pushState", `?file&number=${event.target.value}`) },
    titles.map((title, i) => html("option", { value: i + 1, selected: i + 1 === current }, `${i + 1}. ${title}`)));
}
