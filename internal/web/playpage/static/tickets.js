// What this browser remembers: its player's name, and the tables it has keys to.

/**
 * @typedef {object} Ticket
 * @property {string} id
 * @property {string[]} keys One; or on one device the host's, then the guest's.
 */

/** As many as the server will list at once. */
const MOST_TICKETS = 100;

/**
 * Storage may be switched off or full. Play goes on without it, since a
 * table's address holds its keys.
 *
 * @param {string} name
 * @returns {unknown}
 */
function load(name) {
  try {
    return JSON.parse(localStorage.getItem(`foxfire.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function save(name, value) {
  try {
    localStorage.setItem(`foxfire.${name}`, JSON.stringify(value));
  } catch {
    // See load.
  }
}

/** @returns {Ticket[]} The most recently used first. */
export function tickets() {
  const stored = load("tickets");
  return Array.isArray(stored) ? stored : [];
}

/** @param {Ticket} ticket */
export function keepTicket(ticket) {
  save("tickets", [ticket, ...othersThan(ticket)].slice(0, MOST_TICKETS));
}

/** @param {Ticket} ticket */
export function dropTicket(ticket) {
  save("tickets", othersThan(ticket));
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
  return String(load("name") ?? "");
}

/** @param {string} name */
export function keepPlayerName(name) {
  save("name", name);
}
