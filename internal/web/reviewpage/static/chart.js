// The chart of winning chances, and the gauge beside the table.

import { find, html, percent, svg } from "/static/dom.js";
import { seatMark } from "/static/garden.js";
import { isFault } from "./verdict.js";

/** @import { Cursor, Go, Review } from "./types.js" */

const chart = find("#chart", HTMLElement);
const caption = find("#chances figcaption", HTMLElement);
const gauge = find("#gauge", HTMLElement);

/**
 * Seat 0's chance is up. A seat's own view is drawn over a dotted line of the truth.
 *
 * @param {Review} review
 * @param {Cursor} cursor
 */
export function drawChart({ chart: points, moves, players, exact, finished, decided_by: reason }, { step, side }) {
  const chances = points.map(({ seen, truth }) => (side === null ? truth : seen[side]));
  const width = Math.max(1, moves.length);
  const line = (/** @type {number[]} */ values) => values.map((value, i) => `${i},${1 - value}`).join(" ");
  const at = (/** @type {number} */ i) => ({ cx: `${(100 * i) / width}%`, cy: `${100 * (1 - chances[i])}%` });
  const area = (/** @type {number} */ seat) => svg("svg", { y: `${50 * seat}%`, height: "50%", viewBox: `0 ${seat / 2} ${width} 0.5`, preserveAspectRatio: "none" },
    svg("polygon", { class: `lead-${seat}`, points: `0,0.5 ${line(chances)} ${moves.length},0.5` }));

  chart.replaceChildren(svg("svg", { "aria-hidden": "true" },
    area(0), area(1),
    svg("svg", { class: "lines", viewBox: `0 0 ${width} 1`, preserveAspectRatio: "none" },
      svg("path", { class: "level", d: `M0 .5H${width}` }),
      side !== null && svg("polyline", { class: "truth", points: line(points.map(({ truth }) => truth)) }),
      svg("polyline", { points: line(chances) }),
      svg("path", { class: "now", d: `M${step} 0V1` })),
    moves.map(({ number, decision }) => isFault(decision) && svg("circle", { class: `fault ${decision?.grade}`, r: 4.5, ...at(number) })),
    svg("circle", { class: "now", r: 3, ...at(step) })));

  const shares = [chances[step], 1 - chances[step]];
  const figure = (/** @type {number} */ seat) => html("b", { title: players[seat].name }, seatMark(seat), percent(shares[seat]));
  const playedOut = finished && reason !== "resign" && reason !== "forfeit";
  const precision = playedOut && step === moves.length ? "The result" : exact ? "Exact chances" : "Estimated chances";
  caption.replaceChildren(figure(0), html("small", {}, precision, html("br"), side === null ? "given every secret" : "in this view (dots: the truth)"), figure(1));
  gauge.style.setProperty("--chance", `${100 * shares[0]}%`);
  gauge.classList.toggle("flipped", side === 1);
  chart.setAttribute("aria-valuemax", String(moves.length));
  chart.setAttribute("aria-valuenow", String(step));
  chart.setAttribute("aria-valuetext", `After move ${step}: ${players.map(({ name }, seat) => `${name} ${percent(shares[seat])}`).join(", ")}`);
}

/**
 * Lets a press or a drag on the chart pick the move.
 *
 * @param {Review} review
 * @param {Go} go
 */
export function scrub(review, go) {
  const pick = (/** @type {PointerEvent} */ event) => {
    const { left, width } = chart.getBoundingClientRect();
    go({ step: Math.round((review.moves.length * (event.clientX - left)) / width) });
  };
  chart.addEventListener("pointerdown", (event) => {
    chart.setPointerCapture(event.pointerId);
    pick(event);
  });
  chart.addEventListener("pointermove", (event) => chart.hasPointerCapture(event.pointerId) && pick(event));
}
