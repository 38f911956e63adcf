// What this browser remembers: its player's name, and the tables it has keys to.

import { recall, remember } from "/static/storage.js";

/**
 * @typedef {object} Ticket
 * @property {string} id
 * @property {string[]} keys One; or on one device the host's, then the guest's.
 */

/** As many as the server will list at once. */
const MOST_TICKETS = 100;

/** @returns {Ticket[]} The most recently used first. */
export function tickets() {
  const stored = recall("tickets");
  return Array.isArray(stored) ? stored : [];
}

/** @param {Ticket} ticket */
export function keepTicket(ticket) {
  remember("tickets", [ticket, ...othersThan(ticket)].slice(0, MOST_TICKETS));
}

/** @param {Ticket} ticket */
export function dropTicket(ticket) {
  remember("tickets", othersThan(ticket));
}

/** @param {Ticket} ticket */
function othersThan(ticket) {
  return tickets().filter((other) => seatPath(other) !== seatPath(ticket));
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
