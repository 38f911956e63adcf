// Runs a playtest on the server.

import { find } from "/static/dom.js";
import { JobPanel } from "/static/job.js";
import { chosenOptions, fillOptions, watchOptions } from "/static/options.js";
import { loadReports } from "./reports.js";

/** @typedef {{set: Record<string, unknown>, bots: string[] | null, games: number, seed: number | null, tables?: boolean}} Order */

const { game = "" } = find("#playtest", HTMLElement).dataset;
const form = find("#playtest form", HTMLFormElement);
const match = find("#match", HTMLFieldSetElement);
/** @param {string} name */
const field = (name) => find(`input[name=${name}]`, HTMLInputElement, form);

const plan = () => find("[name=plan]:checked", HTMLInputElement, form).value;

function showPlan() {
  match.hidden = match.disabled = plan() !== "match";
  find("#run", HTMLButtonElement).textContent = plan() === "tables" ? "Make the report" : "Run the playtest";
}

/** @returns {Order} */
function order() {
  const fields = new FormData(form);
  const tables = plan() === "tables";
  return {
    set: chosenOptions(form),
    bots: fields.getAll("bot").map(String),
    games: Number(fields.get("games")),
    seed: fields.get("seed") && !tables ? Number(fields.get("seed")) : null,
    tables,
  };
}

/**
 * Has the form describe the playtest that is running.
 *
 * @param {Order} running
 */
function showOrder({ set, bots, games, seed, tables }) {
  const played = bots?.length ? "match" : "suite";
  find(`[name=plan][value=${tables ? "tables" : played}]`, HTMLInputElement, form).checked = true;
  for (const [i, bot] of (bots ?? []).entries()) match.querySelectorAll("select")[i].value = bot;
  if (games > 0) field("games").valueAsNumber = games;
  field("seed").value = String(seed ?? "");
  fillOptions(form, set);
  showPlan();
}

const panel = new JobPanel({
  topic: `playtest/${game}`, form, unit: "games", stopLabel: "Stop, and report so far",
  onFollow: ({ input }) => showOrder(input),
  // A server that was stopped part way has stored a report too.
  onEnd: (job) => loadReports(game, job?.result.id),
});
form.after(panel.element);

form.addEventListener("change", showPlan);
watchOptions(form);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  void panel.start(`/api/games/${game}/playtest`, order());
});
addEventListener("pageshow", showPlan);

find("#run", HTMLButtonElement).disabled = false;
void panel.resume();
void loadReports(game);
