// The stored reports: their list, and the one on show, which the address names.

import { messageOf, request } from "/static/api.js";
import { find, html } from "/static/dom.js";
import { ask, failure, sending } from "/static/form.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} folder
 * @property {string} made
 * @property {string} rules
 * @property {string[]} [bots]
 * @property {boolean} [tables]
 * @property {string} seed
 * @property {number} games
 * @property {boolean} partial
 * @property {string} verdict
 * @property {string} command
 * @property {string} [problem]
 */

const list = find("#report-list", HTMLElement);
const problem = find("#reports > .site-problem", HTMLElement);
const result = find("#result", HTMLElement);
const frame = find("iframe", HTMLIFrameElement, result);

/** @type {Entry[]} */
let entries = [];
let shown = "";

/**
 * @param {string} game
 * @param {string} [fresh] The ID of a report that has just been made.
 */
export async function loadReports(game, fresh) {
  try {
    entries = await request("GET", `/api/games/${game}/playtests`);
  } catch (error) {
    list.replaceChildren(failure("The reports could not be listed.", error, () => loadReports(game, fresh)));
    return;
  }
  if (fresh) open(fresh);
  else draw();
}

/** @param {string | null} id */
function addressOf(id) {
  const address = new URL(location.href);
  if (id) address.searchParams.set("report", id);
  else address.searchParams.delete("report");
  return address.href;
}

const wanted = () => new URLSearchParams(location.search).get("report");

/** @param {string} id */
function open(id) {
  if (id !== wanted()) history.pushState(null, "", addressOf(id));
  if (id === shown) result.scrollIntoView();
  else frame.addEventListener("load", () => result.scrollIntoView(), { once: true });
  draw();
  result.focus({ preventScroll: true });
}

function draw() {
  const id = wanted();
  const current = entries.find((entry) => !entry.problem && (!id || entry.id === id));
  problem.textContent = id && !current ? "The report at this address is no longer stored." : "";
  list.replaceChildren(entries.length > 0
    ? html("ul", {}, entries.map((entry) => drawEntry(entry, entry === current)))
    : html("p", { class: "soft" }, "None yet."));
  result.hidden = !current;
  if (!current || current.id === shown) return;
  shown = current.id;
  // The last report must not stand in for this one while it loads.
  frame.classList.add("loading");
  // Setting src would add to the browser's history.
  frame.contentWindow?.location.replace(`${current.folder}report.html`);
  for (const link of result.querySelectorAll("a")) link.href = current.folder + link.dataset.file;
  find("code", HTMLElement, result).textContent = current.command;
  find("#command", HTMLElement).hidden = !current.command;
}

/** @param {Entry} entry */
function details({ tables, bots, games, partial, seed, made }) {
  const when = new Date(made).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const played = `${games.toLocaleString("en")} ${games === 1 ? "game" : "games"}${partial ? ", stopped early" : ""}`;
  if (tables) return ["Your finished games", played, when].join(" · ");
  return [bots?.join(" against ") ?? "Standard suite", played, `seed ${seed}`, when].join(" · ");
}

/**
 * @param {Entry} entry
 * @param {boolean} current
 */
function drawEntry(entry, current) {
  const about = entry.problem ?? `${entry.rules} · ${details(entry)}`;
  const button = html("button", { class: "button quiet", onclick: (event) => remove(entry, about, event.currentTarget) },
    "Delete", html("span", { class: "visually-hidden" }, ` ${about}`));
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(entry.id);
  };
  return html("li", {}, entry.problem
    ? html("span", { class: "site-problem" }, entry.problem)
    : html("a", { href: addressOf(entry.id), "aria-current": current && "true", onclick },
      html("b", {}, entry.rules), " ", html("span", { class: `verdict ${entry.verdict}` }, entry.verdict), " ", html("small", {}, details(entry))),
  button);
}

/**
 * @param {Entry} entry
 * @param {string} about
 * @param {HTMLButtonElement} button
 */
async function remove({ id }, about, button) {
  if (!await ask("Delete this report?", about, "Delete")) return;
  try {
    await sending(list, button, "Deleting…", () => request("DELETE", `/api/playtests/${id}`));
  } catch (error) {
    problem.textContent = `The report may still be stored. ${messageOf(error)}`;
    return;
  }
  entries = entries.filter((entry) => entry.id !== id);
  if (id === wanted()) history.replaceState(null, "", addressOf(null));
  draw();
  find("#reports h2", HTMLElement).focus();
}

// The frame is as tall as its report, so that only the page scrolls.
frame.addEventListener("load", () => {
  frame.classList.remove("loading");
  const report = frame.contentDocument?.body;
  if (!report) {
    shown = "";
    result.hidden = true;
    problem.textContent = "The report could not be loaded. Choose it to try again.";
    return;
  }
  report.classList.add("framed");
  const fit = () => (frame.style.height = `${Math.ceil(report.getBoundingClientRect().height)}px`);
  fit();
  new ResizeObserver(fit).observe(report);
});
addEventListener("popstate", draw);
