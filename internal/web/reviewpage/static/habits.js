// A player's habits beside perfect play, and what a rival could make of them.

import { html, percent } from "/static/dom.js";
import { counted } from "/static/garden.js";

/** @import { Habits, Tendency } from "./types.js" */

/**
 * A track with a filled stretch and a tick, all as shares of its length.
 *
 * @param {number} from
 * @param {number} to
 * @param {number} [tick]
 */
function track(from, to, tick) {
  const element = html("span", { class: "track", "aria-hidden": "true" }, html("i"), tick !== undefined && html("b"));
  for (const [name, share] of Object.entries({ from, to, tick })) element.style.setProperty(`--${name}`, `${100 * (share ?? 0)}%`);
  return element;
}

/** @param {Tendency} tendency */
function drawTendency({ name, count, of, expected, remedy }) {
  if (of === 0) return false;
  return html("li", { class: remedy && "proven" },
    html("span", {}, name), html("small", {}, `${count} of ${of}; perfect play: ${percent(expected / of)}`),
    track(0, count / of, expected / of),
    remedy && html("strong", {}, remedy));
}

/**
 * @param {string} title
 * @param {Habits} habits
 */
export function drawHabits(title, { games, tendencies, exploitability, low, high, verdict }) {
  return html("div", { class: "habits" },
    html("h3", {}, `${title} over ${counted(games, "game")}`),
    html("ul", {}, tendencies.map(drawTendency),
      html("li", { class: low > 0 && "proven" },
        html("span", {}, "A rival who read them wins"), html("small", {}, `${percent(0.5 + low)} to ${percent(0.5 + high)}`),
        track(0.5 + low, 0.5 + high, low > 0 ? 0.5 + exploitability : undefined))),
    html("p", { class: "soft" }, verdict));
}
