// The coach's perfect mix for the exchange at the present score.

/** @import { Position } from "./view.js" */
import { html, percent } from "/static/dom.js";
import { nameOf, seatMark } from "/static/garden.js";

/**
 * @typedef {object} Mix
 * @property {number} truth How often the Caller claims the route flown.
 * @property {number} echo How often the Watcher repeats the claim.
 */

/**
 * @param {Position} position
 * @param {Mix} mix
 * @param {boolean} upcoming Whether the exchange before it is still on the table.
 */
export function drawMix(position, { truth, echo }, upcoming) {
  const { scores, current } = position.view;
  if (!current) return false;
  const { caller } = current, near = position.seat ?? 0;
  /**
   * @param {number} seat
   * @param {string} role
   * @param {string[]} names
   * @param {number} share That of the first name.
   */
  const row = (seat, role, [plain, tricky], share) => {
    const bar = html("span", { class: "split" }, html("span", {}, `${plain} ${percent(share)}`), " ", html("span", {}, `${tricky} ${percent(1 - share)}`));
    bar.style.setProperty("--share", `${100 * share}%`);
    return html("p", {}, html("span", { class: "who" }, seatMark(seat), html("b", {}, nameOf(position, seat)), " ", html("small", {}, role)), " ", bar);
  };
  return html("section", { class: "mix", "data-key": "mix" },
    html("h2", {}, `${upcoming ? "Next: the" : "The"} perfect mix at ${scores[near]}–${scores[1 - near]}`),
    row(caller, "Caller", ["Truth", "Bluff"], truth),
    row(1 - caller, "Watcher", ["Echo", "Mimic"], echo));
}
