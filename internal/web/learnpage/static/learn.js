// Trains a game's expert on the server.

import { request } from "/static/api.js";
import { find, html } from "/static/dom.js";
import { failure } from "/static/form.js";
import { JobPanel } from "/static/job.js";
import { chosenOptions, fillOptions, watchOptions } from "/static/options.js";

/** @typedef {{small: boolean, games: number, problem?: string, model: string}} Standing */

const { game = "" } = find("#learn", HTMLElement).dataset;
const form = find("#learn form", HTMLFormElement);
const minutes = find("[name=minutes]", HTMLInputElement, form);
const standing = find("#standing", HTMLElement);

/** Counts the questions about the model, so that a slow answer cannot replace a later one. */
let asked = 0;

/**
 * @param {Standing} found
 * @param {string} query
 */
function describe({ small, games, problem, model }, query) {
  const play = html("a", { href: `/games/${game}?${query}&rival=Fox` }, "Play against it");
  if (small) return [html("p", {}, "Under these rules the game is small enough to solve, so the expert needs no training. ", play, ".")];
  if (problem) {
    return [
      html("p", { class: "site-problem" }, `The saved model cannot be used. ${problem}.`),
      html("label", {}, html("input", { type: "checkbox", name: "afresh", required: true }), " Replace it, and start again"),
    ];
  }
  if (games === 0) return [html("p", {}, "It has not learnt these rules yet.")];
  return [
    html("p", {}, `It has learnt these rules from ${games.toLocaleString()} games, and more training goes on from there. `, play, "."),
    html("small", { class: "soft" }, "The model is ", html("code", {}, model)),
  ];
}

/** @param {Record<string, unknown>} set */
async function showStanding(set) {
  const query = String(new URLSearchParams(Object.entries(set).map(([name, value]) => [`set.${name}`, String(value)])));
  const question = ++asked;
  /** @type {Element[]} */
  let shown;
  try {
    shown = describe(await request("GET", `/api/games/${game}/model?${query}`), query);
  } catch (error) {
    shown = [failure("The model could not be looked for.", error, () => showStanding(set))];
  }
  if (question === asked) standing.replaceChildren(...shown);
}

const panel = new JobPanel({
  topic: `learn/${game}`, form, unit: "seconds", stopLabel: "Stop, and keep what it has learnt",
  onFollow: ({ input }) => {
    minutes.valueAsNumber = input.minutes;
    fillOptions(form, input.set);
    void showStanding(input.set);
  },
  onEnd: () => showStanding(chosenOptions(form)),
});
form.after(panel.element);

watchOptions(form);
form.addEventListener("change", ({ target }) => {
  if (target !== minutes && !standing.contains(/** @type {Node} */ (target))) void showStanding(chosenOptions(form));
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const afresh = new FormData(form).has("afresh");
  void panel.start(`/api/games/${game}/learn`, { set: chosenOptions(form), minutes: minutes.valueAsNumber, afresh });
});

find("#run", HTMLButtonElement).disabled = false;
void showStanding(chosenOptions(form));
void panel.resume();
