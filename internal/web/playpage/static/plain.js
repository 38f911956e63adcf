// The table of a game that brings none: its view as cards, and its moves as buttons.

import { html } from "/static/dom.js";

/** @import { Mount, Snapshot } from "foxfire/table" */

/** With more moves than this, a move is chosen a word at a time. */
const MOST_AT_ONCE = 12;

/** @param {string} name A JSON field's, in any common style. */
function label(name) {
  const words = name.includes(" ") ? name : name.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " ").toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * @param {unknown} value
 * @returns {HTMLElement}
 */
function draw(value) {
  if (value === null || value === "" || (typeof value === "object" && Object.keys(value).length === 0)) {
    return html("span", { class: "plain-none", role: "img", "aria-label": "none" }, "–");
  }
  if (Array.isArray(value)) {
    if (value.every(isRecord)) return drawRecords(value);
    return html("ul", { class: value.some(Array.isArray) ? "plain-rows" : "plain-list" }, value.map((item) => html("li", {}, draw(item))));
  }
  if (typeof value === "object") {
    return html("dl", {}, Object.entries(value).map(([name, field]) => html("div", {}, html("dt", {}, label(name)), html("dd", {}, draw(field)))));
  }
  if (value === "?") return html("span", { class: "plain-piece plain-hidden", role: "img", "aria-label": "hidden" }, "?");
  const text = typeof value === "boolean" ? (value ? "yes" : "no") : String(value);
  return html("span", { class: text.length > 16 ? "plain-text" : "plain-piece" }, text);
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {Record<string, unknown>[]} records */
function drawRecords(records) {
  const names = [...new Set(records.flatMap(Object.keys))];
  return html("div", { class: "plain-records" }, html("table", {},
    html("tr", {}, names.map((name) => html("th", { scope: "col" }, label(name)))),
    records.map((record) => html("tr", {}, names.map((name) => html("td", {}, draw(record[name] ?? null)))))));
}

/**
 * Draws a view, less its note of whose it is. A field called "players" with an
 * entry for each seat goes first, under the players' names.
 *
 * @param {Snapshot<unknown>} snapshot
 */
function drawView(snapshot) {
  if (!isRecord(snapshot.view)) return [draw(snapshot.view)];
  const fields = Object.entries(snapshot.view).filter(([name]) => !/^(seat|viewer)$/i.test(name));
  const sides = fields.find(([name]) => /^players$/i.test(name))?.[1];
  if (!Array.isArray(sides) || sides.length !== 2) return [draw(Object.fromEntries(fields))];
  const drawSide = (/** @type {0 | 1} */ seat) => html("section", { class: snapshot.turn.includes(seat) ? "plain-side plain-moving" : "plain-side" },
    html("h2", {}, nameOf(snapshot, seat)), draw(sides[seat]));
  const shared = fields.filter(([, value]) => value !== sides);
  return [html("div", { class: "plain-sides" }, drawSide(0), drawSide(1)), ...(shared.length > 0 ? [draw(Object.fromEntries(shared))] : [])];
}

/**
 * Returns the choices after the words chosen so far: whole moves if they are
 * few, or else the ways to go on by one word.
 *
 * @param {string[]} legal
 * @param {string} chosen "" or words that end in a space.
 */
function choices(legal, chosen) {
  const open = legal.filter((move) => move.startsWith(chosen));
  if (open.length <= MOST_AT_ONCE) return open;
  return [...new Set(open.map((move) => move.slice(0, move.indexOf(" ", chosen.length) + 1) || move))];
}

/**
 * @param {Snapshot<unknown>} snapshot
 * @param {0 | 1 | null} who Null is chance.
 */
function nameOf({ players, seat }, who) {
  if (who === null) return "Chance";
  return who === seat ? "You" : players[who].name;
}

/** @type {Mount<unknown>} */
export function mount(root, host) {
  const view = html("section", { class: "plain-view", "aria-label": "The table" });
  const latest = html("p", { class: "plain-latest" });
  const moves = html("div", { class: "plain-moves", role: "group", "aria-label": "Your moves", tabindex: -1, "data-autofocus": true });
  root.append(html("div", { class: "plain" }, view, html("div", { class: "plain-hand" }, latest, moves)));
  // The second half of a double click would land on whatever the first one brought up.
  moves.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);

  /**
   * @param {Snapshot<unknown>} snapshot
   * @param {string} chosen
   */
  function offer(snapshot, chosen) {
    const hadFocus = moves.contains(document.activeElement);
    const buttons = choices(snapshot.legal, chosen).map((choice) => choice.endsWith(" ")
      ? html("button", { class: "button", onclick: () => offer(snapshot, choice) }, `${choice}…`)
      : html("button", { class: "button primary", "data-move": choice, onclick: () => host.play(choice) }, choice));
    if (chosen) buttons.push(html("button", { class: "button quiet", onclick: () => offer(snapshot, "") }, "Back"));
    moves.replaceChildren(...buttons);
    if (snapshot.held) moves.append(`You chose ${snapshot.held}.`);
    if (hadFocus) moves.focus();
  }

  return {
    update(snapshot, seen) {
      const { history } = snapshot;
      const lines = history.map((entry, i) => `${nameOf(snapshot, snapshot.movers[i] ?? null)}: ${entry}`);
      view.replaceChildren(...drawView(snapshot));
      latest.replaceChildren(...lines.slice(Math.max(0, Math.min(seen, lines.length - 1))).slice(-4).map((line) => html("span", {}, line)));
      offer(snapshot, "");
      if (seen < lines.length) host.announce(lines.slice(seen).join(". "));
    },
    suggest(move) {
      const button = [...moves.querySelectorAll("button")].find((other) => other.dataset.move === move);
      button?.focus();
    },
  };
}
