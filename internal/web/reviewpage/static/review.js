// The Review tab. Its address says what to review: a table's game, a file, or
// nothing yet. A file is kept in its own entry of the browser's history.

import { RequestError, messageOf, request, send } from "/static/api.js";
import { find } from "/static/dom.js";
import { failure } from "/static/form.js";
import { reopen } from "./address.js";
import { openBoard } from "./board.js";
import { listFinished, ownHabits, showOwnHabits } from "./own.js";

/** @import { Review } from "./types.js" */

const { game = "", module = "" } = find("#review", HTMLElement).dataset;
const query = new URLSearchParams(location.search);
const typed = find("#record", HTMLTextAreaElement);
const picker = find("#file", HTMLInputElement);
const problem = find("#problem", HTMLElement);

/** @param {"start" | "waiting" | "failed" | "board"} shown */
function show(shown) {
  for (const id of ["start", "waiting", "failed", "board"]) find(`#${id}`, HTMLElement).hidden = id !== shown;
}

/** @param {unknown} [error] */
function showStart(error) {
  show("start");
  problem.textContent = error ? messageOf(error) : "";
  pointAtLine(Number(/^Line (\d+)/.exec(problem.textContent)?.[1]));
  void listFinished(game);
  void showOwnHabits(game);
}

/** @param {number} line Counted from 1. */
function pointAtLine(line) {
  const lines = typed.value.split("\n");
  if (!typed.value || !(line <= lines.length)) return;
  const end = lines.slice(0, line).join("\n").length;
  typed.focus();
  typed.setSelectionRange(end - lines[line - 1].length, end);
}

/**
 * @param {Blob} file
 * @returns {Promise<Review>}
 */
function analyse(file) {
  show("waiting");
  return request("POST", `/api/review?${new URLSearchParams({ number: query.get("number") ?? "1" })}`, { body: file });
}

/** @param {Review} review */
async function present(review) {
  if (review.game !== game) return reopen("replaceState", `/games/${review.game}/review${location.search}`);
  const { mount } = await import(module);
  const seat = query.get("seat") === "0" ? 0 : query.get("seat") === "1" ? 1 : null;
  if (seat !== null && review.players[seat].habits) {
    const habits = await ownHabits(game, review.set);
    if (habits?.games) review.players[seat].habits = habits;
  }
  show("board");
  openBoard(review, mount, seat);
}

/** @param {Blob} file */
async function upload(file) {
  try {
    for (const name of [...query.keys()]) query.delete(name);
    const review = await analyse(file);
    history.pushState({ file: await file.arrayBuffer() }, "", "?file");
    await present(review);
  } catch (error) {
    showStart(error);
  }
}

/** Returns the record that the address names, if it names one. */
async function namedFile() {
  if (query.has("table")) {
    show("waiting");
    const [table, number] = [query.get("table") ?? "", query.get("game") ?? "1"].map(encodeURIComponent);
    return (await send("GET", `/api/tables/${table}/records/${number}`)).blob();
  }
  if (!query.has("file")) return null;
  if (!history.state?.file) throw new Error("This address is for a record that was opened in another tab. Open it again here.");
  return new Blob([history.state.file]);
}

find("#upload", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  upload(new Blob([typed.value]));
});
picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (!file) return;
  typed.value = "";
  await upload(file);
  picker.value = "";
});
addEventListener("popstate", () => {
  show("waiting");
  location.reload();
});

async function load() {
  try {
    const file = await namedFile();
    if (file) await present(await analyse(file));
    else showStart();
  } catch (error) {
    if (!(error instanceof RequestError && (error.status === 0 || error.status >= 429))) return showStart(error);
    show("failed");
    find("#failed", HTMLElement).replaceChildren(failure("The game could not be reviewed.", error, load));
  }
}

await load();
