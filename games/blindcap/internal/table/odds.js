// The coach's chance of each species under each rival cap.

/** @import { View } from "./view.js" */
import { html, percent } from "/static/dom.js";
import { portrait } from "./pieces.js";

/**
 * One cap, as the coach encodes it. Both lists are in the order of the key.
 *
 * @typedef {object} Odds
 * @property {string} socket
 * @property {number[]} chances Estimates, from the pins and the rival's moves.
 * @property {number[]} by_pins Exact, from the pins alone.
 */

/**
 * The label under a cap that is still in doubt: its likeliest species, over a
 * bar that all of them share.
 *
 * @param {View} view
 * @param {Odds[]} all
 * @param {string} socket
 */
export function oddsPlate({ key }, all, socket) {
  const odds = all.find((cap) => cap.socket === socket);
  if (!odds || odds.by_pins.includes(1)) return undefined;
  const most = Math.max(...odds.chances);
  const shares = odds.chances.map((chance, i) => {
    const share = html("i", { class: key[i].species });
    share.style.width = `${100 * chance}%`;
    return share;
  });
  return html("span", { class: "plate odds-plate", "data-key": "odds" },
    portrait(key[odds.chances.indexOf(most)].species), percent(most), html("span", { class: "shares" }, shares));
}

/**
 * @param {View} view
 * @param {Odds[]} all
 */
export function drawOdds({ key }, all) {
  if (all.length === 0) return false;
  const cell = (/** @type {Odds} */ { chances, by_pins: byPins }, /** @type {number} */ i) => {
    if (byPins[i] === 0) return html("td", { class: "ruled-out" }, "–");
    const figures = html("td", { class: key[i].species }, html("b", {}, percent(chances[i])), " ", html("small", {}, percent(byPins[i])));
    figures.style.setProperty("--chance", `${100 * chances[i]}%`);
    return figures;
  };
  return html("table", { class: "odds", "data-key": "odds" },
    html("caption", {}, "Under the rival’s caps ", html("small", {}, html("b", {}, "Bold"), ": estimated from pins and moves. Small: exact, by the pins alone.")),
    html("thead", {}, html("tr", {}, html("td"), all.map(({ socket }) => html("th", { scope: "col" }, socket)))),
    html("tbody", {}, key.map(({ species }, i) =>
      html("tr", {}, html("th", { scope: "row" }, html("span", {}, portrait(species), species)), all.map((odds) => cell(odds, i))))));
}
