// What this browser remembers: its player's name, and the tables it has keys to.

import { recall, remember } from "/static/storage.js";

/**
 * @typedef {object} Ticket
 * @property {string} id
 * @property {string[]} keys To one seat, or to both.
 */

/** As many as the server will list at once. */
const MOST_TICKETS = 100;

/** @returns {Ticket[]} The most recently used first. */
export function tickets() {
  const stored = recall("tickets");
  return Array.isArray(stored) ? stored : [];
}

/** @param {string} id */
export function keysTo(id) {
  return [...new Set(tickets().filter((ticket) => ticket.id === id).flatMap((ticket) => ticket.keys))];
}

/**
 * Adds to the keys that this browser has to a table.
 *
 * @param {Ticket} ticket
 */
export function keepTicket({ id, keys }) {
  remember("tickets", [{ id, keys: [...new Set([...keys, ...keysTo(id)])] }, ...othersThan(id)].slice(0, MOST_TICKETS));
}

/** @param {string} id */
export function dropTickets(id) {
  remember("tickets", othersThan(id));
}

/** @param {string} id */
function othersThan(id) {
  return tickets().filter((ticket) => ticket.id !== id);
}

/**
 * Warns the host's tabs that this browser is taking the other seat. They hear of
 * the guest from the server before the guest's ticket is here.
 *
 * @param {string | null} id
 */
export function markAccepting(id) {
  remember("accepting", id);
}

/** @param {string} id */
export function isAccepting(id) {
  return recall("accepting") === id;
}

/**
 * The keys follow the #, which a browser sends to no server and in no referrer.
 *
 * @param {Ticket} ticket
 */
export function seatPath({ id, keys }) {
  return `/tables/${id}${keys.length ? "#" : ""}${keys.join("-")}`;
}

/** Returns the keys in this page's address, without any punctuation that a chat added. */
export function keysInAddress() {
  return location.hash.toUpperCase().match(/[A-Z2-7]+/g) ?? [];
}

export function playerName() {
  return String(recall("name") ?? "");
}

/** @param {string} name */
export function keepPlayerName(name) {
  remember("name", name);
}
