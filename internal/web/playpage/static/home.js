// The home page, and its list of games to go back to.

import { messageOf, request } from "/static/api.js";
import { find, html } from "/static/dom.js";
import { offerLessons } from "./start.js";
import { dropTicket, seatPath, tickets } from "./tickets.js";
import { resultWords, turnWords } from "./words.js";

/** @import { Standing } from "./words.js" */
/** @typedef {Standing & {id: string, keys: string[], title: string, updated: string}} Listed */

const SHOWN_AT_FIRST = 6;

const section = find("#yours", HTMLElement);
const showAll = find(":scope > button", HTMLButtonElement, section);
const problem = find(".site-problem", HTMLElement, section);
let most = SHOWN_AT_FIRST;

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
function awaitsMe(table) {
  return table.turn.some((seat) => table.mode === "device" || seat === table.seat);
}

/** @param {Listed | undefined} table */
function offerResume(table) {
  const link = find("#resume", HTMLAnchorElement);
  link.hidden = !table;
  if (!table) return;
  link.href = seatPath(table);
  link.textContent = `Your move in ${table.title} →`;
}

/** @param {Listed} table */
function row(table) {
  const shared = table.mode === "device";
  const viewed = shared ? { ...table, seat: null } : table;
  const rivals = table.players.filter((_, seat) => seat !== viewed.seat).map((player) => player.name);
  const company = table.waiting ? "by invitation" : `${shared ? "" : "with "}${rivals.join(" and ")}`;
  return html("li", { class: awaitsMe(table) && "yours" },
    html("a", { href: seatPath(table) },
      html("span", {}, html("b", {}, table.title), html("small", {}, `${company} · ${ago(table.updated)}`)),
      html("em", {}, table.outcome ? resultWords(viewed, table.outcome) : turnWords(viewed))),
    html("button", { "aria-label": `Remove ${table.title}, ${company}, from this list`, onclick: () => remove(table) }, "×"));
}

/** @param {Listed} table */
async function remove(table) {
  if (!table.outcome && !confirm("This game is not over. Without its link you cannot come back to it. Remove it?")) return;
  try {
    if (document.querySelector("[data-owner]")) await request("POST", `/api/tables/${table.id}/disown`);
    dropTicket(table);
    await list();
    find("h2", HTMLElement, section).focus();
  } catch (error) {
    problem.textContent = messageOf(error);
  }
}

async function list() {
  try {
    /** @type {Listed[]} */
    const tables = await request("POST", "/api/tables/list", { body: { tickets: tickets() } });
    tables.sort((a, b) => Number(!!a.outcome) - Number(!!b.outcome));
    find("ul", HTMLElement, section).replaceChildren(...tables.slice(0, most).map(row));
    offerResume(tables.find(awaitsMe));
    section.hidden = tables.length === 0;
    showAll.hidden = tables.length <= most;
    problem.textContent = "";
  } catch (error) {
    problem.textContent = messageOf(error);
  }
}

showAll.addEventListener("click", () => {
  most = Infinity;
  list();
});
addEventListener("pageshow", list);
document.addEventListener("visibilitychange", () => document.hidden || list());
offerLessons();
