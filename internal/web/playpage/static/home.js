// The home page, and its list of games to go back to.

import { messageOf, request } from "/static/api.js";
import { find, html } from "/static/dom.js";
import { ask, failure, sending } from "/static/form.js";
import { ownersKeys } from "./seats.js";
import { offerLessons } from "./start.js";
import { dropTickets, seatPath, tickets } from "./tickets.js";
import { PATIENCE } from "./waiting.js";
import { asViewed, offerWords, resultWords, turnWords } from "./words.js";

/** @import { Standing } from "./words.js" */
/** @typedef {Standing & {id: string, keys: string[], title: string, updated: string, game: number}} Listed */

const SHOWN_AT_FIRST = 6;

const section = find("#yours", HTMLElement);
const showAll = find("#show-all", HTMLElement);
const trouble = find("#trouble", HTMLElement);
const problem = find(".site-problem", HTMLElement, section);
let most = SHOWN_AT_FIRST;
/** Counts the requests for the list, so that a slow answer cannot replace a later one. */
let asked = 0;

/** @param {string} time */
function ago(time) {
  const minutes = Math.round((Date.now() - Date.parse(time)) / 60_000);
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (minutes < 1) return "just now";
  if (minutes < 60) return words.format(-minutes, "minute");
  if (minutes < 24 * 60) return words.format(-Math.round(minutes / 60), "hour");
  return words.format(-Math.round(minutes / (24 * 60)), "day");
}

/** @param {Listed} table */
function awaitsMe({ mode, seat: mine, turn, players }) {
  return turn.some((seat) => mode === "device" || seat === mine) || players.some((player, seat) => player.wants_rematch && seat !== mine);
}

/** @param {Listed | undefined} table */
function offerResume(table) {
  const link = find("#resume", HTMLAnchorElement);
  link.hidden = !table;
  if (!table) return;
  link.href = seatPath(table);
  link.textContent = `${offerWords(table) || "Your move"} in ${table.title} →`;
}

/** @param {Listed} table */
function company({ waiting, mode, seat, players }) {
  const rivals = players.filter((_, other) => other !== seat).map((player) => player.name);
  return waiting ? "by invitation" : `${mode === "device" ? "" : "with "}${rivals.join(" and ")}`;
}

/** @param {Listed} table */
function row(table) {
  const button = html("button", { "aria-label": `Remove ${table.title}, ${company(table)}, from this list` }, "×");
  button.addEventListener("click", () => remove(table, button));
  return html("li", { class: awaitsMe(table) && "yours" },
    html("a", { href: seatPath(table) },
      html("span", {}, html("b", {}, table.title), html("small", {}, `${company(table)} · ${ago(table.updated)}`)),
      html("em", {}, offerWords(table) || (table.outcome ? resultWords(table, table.outcome) : turnWords(table)))),
    button);
}

/** @param {Listed} table */
function loss(table) {
  if (table.waiting) return "This cancels the invitation, so its link stops working.";
  if (!table.outcome) return `This game is not over. Without its link you cannot come back to it${table.mode === "link" ? ", and your rival is not told" : ""}.`;
  const games = table.game > 1 ? `its ${table.game} games, their records or their reviews` : "its record or its review";
  return `Without its link you cannot come back to ${games}.${offerWords(table) ? " The offer of a rematch ends too." : ""}`;
}

/**
 * Ends whatever would leave somebody waiting at a table.
 *
 * @param {Listed} table
 */
async function endOffers(table) {
  if (!table.waiting && !offerWords(table)) return;
  const [token] = table.keys.length > 0 ? table.keys : await ownersKeys(table.id);
  const [route, body] = table.waiting ? ["cancel", undefined] : ["no-rematch", { game: table.game }];
  await request("POST", `/api/tables/${table.id}/${route}`, { token, body, timeout: PATIENCE });
}

/**
 * @param {Listed} table
 * @param {HTMLButtonElement} button
 */
async function remove(table, button) {
  if (!(await ask(`Remove ${table.title}, ${company(table)}?`, loss(table), "Remove", "Keep it"))) return;
  const line = button.closest("li"), link = line?.querySelector("a");
  problem.textContent = "";
  link?.toggleAttribute("inert", true);
  try {
    await sending(section, button, "Removing…", async () => {
      await endOffers(table);
      if (document.querySelector("[data-owner]")) await request("POST", `/api/tables/${table.id}/disown`, { timeout: PATIENCE });
    });
    dropTickets(table.id);
    line?.remove();
  } catch (error) {
    problem.textContent = `The table is still in your list. ${messageOf(error)}`;
    link?.removeAttribute("inert");
  }
  await list();
  find("h2", HTMLElement, section).focus();
}

async function list() {
  const mine = ++asked;
  try {
    /** @type {Listed[]} */
    const answer = await request("POST", "/api/tables/list", { body: { tickets: tickets() }, timeout: PATIENCE });
    if (mine !== asked) return;
    const isDone = (/** @type {Listed} */ table) => Number(table.outcome !== null && !offerWords(table));
    const tables = answer.map(asViewed).sort((a, b) => isDone(a) - isDone(b));
    find("ul", HTMLElement, section).replaceChildren(...tables.slice(0, most).map(row));
    offerResume(tables.find(awaitsMe));
    section.hidden = tables.length === 0;
    showAll.hidden = tables.length <= most;
    trouble.replaceChildren();
  } catch (error) {
    if (mine !== asked) return;
    trouble.replaceChildren(failure("Your games could not be listed.", error, list));
    section.hidden = false;
  }
}

showAll.addEventListener("click", () => {
  most = Infinity;
  list();
});
addEventListener("pageshow", list);
document.addEventListener("visibilitychange", () => document.hidden || list());
offerLessons();
