// This browser's own games, and the habits that they show.

import { request } from "/static/api.js";
import { find, html } from "/static/dom.js";
import { failure } from "/static/form.js";
import { tickets } from "/static/play/tickets.js";
import { asViewed, resultWords } from "/static/play/words.js";
import { drawHabits } from "./habits.js";

/** @import { Standing } from "/static/play/words.js" */
/** @import { Habits } from "./types.js" */

const MOST_LISTED = 12;

/** @param {string} game */
export async function listFinished(game) {
  const list = find("#finished div", HTMLElement);
  try {
    const rows = await finishedRows(game);
    list.replaceChildren(rows.length > 0 ? html("ul", {}, rows.slice(0, MOST_LISTED))
      : html("p", { class: "soft" }, "None yet. ", html("a", { href: `/games/${game}` }, "Play one"), ", and it will be here."));
  } catch (error) {
    list.replaceChildren(failure("Your games could not be listed.", error, () => listFinished(game)));
  }
}

/** @param {string} game */
async function finishedRows(game) {
  /** @type {(Standing & {id: string, keys: string[], name: string, game: number, updated: string})[]} */
  const tables = await request("POST", "/api/tables/list", { body: { tickets: tickets() } });
  return tables.filter(({ name }) => name === game).map(asViewed).flatMap((table) => {
    const finished = table.game - (table.outcome ? 0 : 1);
    const day = new Date(table.updated).toLocaleDateString("en", { day: "numeric", month: "short" });
    return Array.from({ length: finished }, (_, ago) => {
      const number = finished - ago, latest = number === table.game;
      // Each rematch swaps the seats.
      const seat = table.seat === null ? "" : (table.seat + table.game - number) % 2;
      return html("li", {}, html("a", { href: `?table=${table.id}&game=${number}&seat=${seat}` },
        html("b", {}, table.players.map(({ name }) => name).join(" and ")),
        html("small", {}, [table.game > 1 && `game ${number}`, latest && table.outcome && resultWords(table, table.outcome), day].filter(Boolean).join(" · "))));
    });
  });
}

/**
 * @param {string} game
 * @param {Record<string, unknown>} [set]
 * @returns {Promise<Habits | null>} Null if the game's coach reads none.
 */
export async function ownHabits(game, set) {
  return (await request("POST", `/api/games/${game}/habits`, { body: { tickets: tickets(), set } })).habits;
}

/** @param {string} game */
export async function showOwnHabits(game) {
  const section = find("#own-habits", HTMLElement);
  try {
    const habits = await ownHabits(game);
    section.hidden = !habits?.games;
    if (habits) section.replaceChildren(drawHabits("Your habits", habits));
  } catch (error) {
    section.hidden = false;
    section.replaceChildren(failure("Your habits could not be read.", error, () => showOwnHabits(game)));
  }
}
