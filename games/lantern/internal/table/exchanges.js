// The exchanges so far, newest first: all that there is to read a rival's habits from.

/** @import { Exchange, Position } from "./view.js" */
import { html } from "/static/dom.js";
import { nameOf, seatMark } from "/static/garden.js";
import { icon } from "./pieces.js";
import { KINDS } from "./words.js";

/** @param {Position} position */
export function drawExchanges(position) {
  const { exchanges } = position.view;
  return html("table", { class: "exchanges", "data-key": "exchanges", hidden: exchanges.length === 0 },
    html("caption", {}, "The exchanges so far"),
    html("thead", {}, html("tr", {}, ["Caller", "Flew", "Claimed", "Reply", "Sparks"].map((title) => html("th", { scope: "col" }, title)))),
    html("tbody", {}, exchanges.map((exchange, i) => row(position, exchange, i + 1)).reverse()));
}

/**
 * @param {Position} position
 * @param {Exchange} exchange
 * @param {number} number
 */
function row(position, { caller, flown, claim, reply, award }, number) {
  return html("tr", { "data-key": number },
    html("th", { scope: "row" }, html("small", {}, `${number}. `), seatMark(caller), " ", nameOf(position, caller)),
    routeCell(flown, ""),
    routeCell(claim, claim && flown ? (claim === flown ? "true" : "bluff") : ""),
    routeCell(reply, award ? KINDS[award.kind] : ""),
    html("td", {}, award && [seatMark(award.scorer), ` +${award.sparks}`, html("span", { class: "visually-hidden" }, ` to ${nameOf(position, award.scorer)}`)]));
}

/**
 * @param {string | undefined} route
 * @param {string} remark
 */
function routeCell(route, remark) {
  return html("td", {}, html("div", {}, route && icon(route), html("span", {}, route ?? "–", " ", html("small", {}, remark))));
}
