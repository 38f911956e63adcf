// The tray: two rows of docks, the screen between them, and the claim. It draws
// any exchange, finished or not, with or without a move in hand.

/** @import { Exchange, Position } from "./view.js" */
import { html, svg } from "/static/dom.js";
import { nameOf } from "/static/garden.js";
import { icon, piece } from "./pieces.js";
import { ROUTES } from "./view.js";
import { stakeLabel } from "./words.js";

/**
 * @typedef {object} Hand
 * @property {string[]} open The routes that the viewer may choose now.
 * @property {string} chosen The route in hand, or "".
 * @property {string} suggested The route to point at, or "".
 */

/**
 * @param {Position} position
 * @param {Exchange} exchange
 * @param {Hand} hand
 */
export function drawTray(position, exchange, hand) {
  const near = position.seat ?? 0, lifted = exchange.award !== undefined;
  const claim = exchange.claim ?? (position.view.phase === "claim" ? hand.chosen : "");
  return html("div", { class: "clearing centrepiece among-ferns", "data-key": "tray" },
    html("div", { class: `tray ${lifted ? "lifted" : ""}` },
      html("div", { class: "docks far", "aria-hidden": "true" }, ROUTES.map((route) =>
        html("div", { class: dockClass(exchange, route, 1 - near) }, dockPicture(exchange, route, 1 - near, false)))),
      html("div", { class: "screen" }, !lifted && !position.outcome && html("p", {}, behindScreen(position, exchange, 1 - near))),
      html("div", { class: "lane" }, claim && drawClaim(position, exchange, claim)),
      html("div", { class: "docks near", role: "group", "aria-label": "The routes", "data-columns": ROUTES.length },
        ROUTES.map((route) => nearDock(position, exchange, route, hand)))));
}

/**
 * @param {Position} position
 * @param {Exchange} exchange
 * @param {number} far
 */
function behindScreen(position, { caller, committed, flown }, far) {
  const name = nameOf(position, far);
  if (caller !== far) return `${name} is watching`;
  return committed ? `${name} has flown ${flown ?? "in secret"}` : `${name} is choosing a route`;
}

/**
 * @param {Position} position
 * @param {Exchange} exchange
 * @param {string} route
 */
function drawClaim(position, { caller, claim, flown, award }, route) {
  const bluffed = award !== undefined && flown !== claim;
  const lantern = html("p", { class: `claim ${claim ? "" : "preview"} ${bluffed ? "false" : ""}`, "data-key": route },
    icon("lantern"),
    html("span", {}, html("small", {}, award ? `${bluffed ? "false" : "true"} claim` : caller === position.seat ? "you claim" : "the claim"), " ", route));
  lantern.style.gridColumn = String(ROUTES.indexOf(route) + 1);
  return lantern;
}

/**
 * @param {Position} position
 * @param {Exchange} exchange
 * @param {string} route
 * @param {Hand} hand
 */
function nearDock(position, exchange, route, { open, chosen, suggested }) {
  const near = position.seat ?? 0, note = dockNote(position, exchange, route, open.includes(route));
  return html("button", {
    type: "button",
    class: `${dockClass(exchange, route, near)} ${suggested === route && chosen !== route ? "suggested" : ""}`,
    "data-key": route,
    "data-autofocus": route === (suggested || open[0]),
    "aria-label": note ? `${route}: ${note}` : route,
    "aria-pressed": String(chosen === route),
    "aria-disabled": String(!open.includes(route)),
  },
  dockPicture(exchange, route, near, chosen === route && position.view.phase !== "claim"),
  html("span", { class: "name" }, route, html("span", { class: "pips" }, "•".repeat(ROUTES.indexOf(route) + 1))),
  html("span", { class: "note" }, note));
}

/**
 * @param {Position} position
 * @param {Exchange} exchange
 * @param {string} route
 * @param {boolean} open
 */
function dockNote({ view, seat }, exchange, route, open) {
  if (route === exchange.forbidden) return "forbidden";
  if (open && view.phase === "claim") return route === exchange.flown ? "the truth" : "a bluff";
  const stake = exchange.award ? undefined : view.replies.find((reply) => reply.route === route);
  if (stake) return stakeLabel(stake);
  const near = seat ?? 0;
  if (route !== docked(exchange, near)) return "";
  return near === exchange.caller ? "the flight" : "the reply";
}

/**
 * The route where a seat's selector is seen to be, if it is.
 *
 * @param {Exchange} exchange
 * @param {number} seat
 */
function docked({ caller, flown, reply }, seat) {
  return seat === caller ? flown : reply;
}

/**
 * @param {Exchange} exchange
 * @param {string} route
 * @param {number} seat
 */
function dockClass(exchange, route, seat) {
  return `dock ${route === exchange.forbidden ? "forbidden" : ""} ${docked(exchange, seat) === route ? "taken" : ""}`;
}

/**
 * @param {Exchange} exchange
 * @param {string} route
 * @param {number} seat
 * @param {boolean} previewed Whether the seat's selector hovers here, unconfirmed.
 */
function dockPicture(exchange, route, seat, previewed) {
  const selector = (previewed || docked(exchange, seat) === route) &&
    svg("g", { class: `selector of-${seat} ${previewed ? "preview" : ""}`, "data-key": "selector" },
      piece(seat === exchange.caller ? "flight" : "reply", { transform: "translate(31 15) scale(.86)" }));
  return svg("svg", { viewBox: "-60 -42 120 90", "aria-hidden": "true" },
    svg("ellipse", { class: "dish", cy: 34, rx: 52, ry: 12 }),
    piece(route, { class: "route" }),
    route === exchange.forbidden && piece("bramble"),
    selector);
}
