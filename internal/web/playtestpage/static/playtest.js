// Runs a playtest on the server, and shows its report.

import { messageOf, runJob } from "/static/api.js";
import { find } from "/static/dom.js";
import { chosenOptions, watchOptions } from "/static/options.js";

const form = find("form.playtest", HTMLFormElement);
const match = find("#match", HTMLFieldSetElement);
const run = find("#run", HTMLButtonElement);
const stop = find("#stop", HTMLButtonElement);
const working = find("#working", HTMLElement);
const problem = find(".site-problem", HTMLElement, form);
const result = find("#result", HTMLElement);
const frame = find("iframe", HTMLIFrameElement, result);

function showPlan() {
  match.hidden = match.disabled = new FormData(form).get("plan") !== "match";
}

function order() {
  const fields = new FormData(form);
  return {
    set: chosenOptions(form),
    bots: fields.getAll("bot"),
    games: Number(fields.get("games")),
    seed: fields.get("seed") ? Number(fields.get("seed")) : null,
  };
}

/** @param {import("/static/api.js").JobStatus} status */
function showProgress({ state, stage, done, total }) {
  const bar = find("progress", HTMLProgressElement, working);
  if (total) bar.value = done / total;
  else bar.removeAttribute("value");
  const count = total ? `: ${done.toLocaleString()} of ${total.toLocaleString()} games` : "";
  find("#stage", HTMLElement).textContent = state === "queued" ? "Waiting for its turn" : stage + count;
}

/** @param {{folder: string, command: string}} report */
function showReport({ folder, command }) {
  // Setting src would add to the browser's history.
  frame.contentWindow?.location.replace(`${folder}report.html`);
  for (const link of result.querySelectorAll("a")) link.href = folder + link.dataset.file;
  find("code", HTMLElement, result).textContent = command;
  result.hidden = false;
}

/** @param {boolean} busy */
function setBusy(busy) {
  run.disabled = busy;
  stop.hidden = working.hidden = !busy;
}

async function playtest() {
  const stopper = new AbortController();
  stop.onclick = () => stopper.abort();
  problem.textContent = "";
  setBusy(true);
  try {
    showReport(await runJob(`/api/games/${form.dataset.game}/playtest`, order(), showProgress, stopper.signal));
    result.focus({ preventScroll: true });
    frame.addEventListener("load", () => result.scrollIntoView(), { once: true });
  } catch (error) {
    problem.textContent = messageOf(error);
  } finally {
    setBusy(false);
  }
}

// The frame is as tall as its report, so that only the page scrolls.
frame.addEventListener("load", () => {
  const report = frame.contentDocument?.body;
  if (!report) return;
  report.classList.add("framed");
  const fit = () => (frame.style.height = `${Math.ceil(report.getBoundingClientRect().height)}px`);
  fit();
  new ResizeObserver(fit).observe(report);
});
form.addEventListener("change", showPlan);
watchOptions(form);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  void playtest();
});
addEventListener("pageshow", showPlan);

const { folder, command } = result.dataset;
if (folder && command) showReport({ folder, command });
setBusy(false);
