// The seats that this browser holds at a table, through its address and its tickets.

import { RequestError, request } from "/static/api.js";
import { sleep } from "/static/dom.js";
import { insist } from "./outbox.js";
import { isAccepting, keepTicket, keysInAddress, keysTo, seatPath } from "./tickets.js";

/** @import { State } from "./live.js" */

export class Seats {
  host = "";
  guest = "";
  /** The keys that the server has sorted out. @type {string[]} */
  #asked = [];

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  get keys() {
    return [this.host, this.guest].filter(Boolean);
  }

  /**
   * Whether two people may be at this screen: it holds both seats, or is about to.
   *
   * @param {State} state
   */
  isShared({ mode }) {
    if (this.keys.length === 0) return false;
    return mode === "device" || this.keys.length > 1 || isAccepting(this.id) || this.#unsorted().length > 0;
  }

  /**
   * @param {State} state
   * @param {number | null} seat
   * @returns {string} "" if this browser does not hold the seat.
   */
  keyOf(state, seat) {
    if (seat === null) return "";
    return seat === state.host_seat ? this.host : this.guest;
  }

  /**
   * Takes the seats at the opening of a page, and remembers them.
   *
   * @param {boolean} isOwner
   * @throws {RequestError} If the address holds a key that fits neither seat.
   */
  async take(isOwner) {
    /** @type {string[]} */
    const given = keysInAddress();
    if (given.length === 0 && keysTo(this.id).length === 0 && isOwner) given.push(...(await ownersKeys(this.id)));
    await this.#sort([...given, ...keysTo(this.id)]);
    if (this.keys.length === 0) return;
    keepTicket({ id: this.id, keys: this.keys });
    // A link to one seat stays one, so that copying it never gives away the other.
    const linked = this.keys.filter((key) => given.includes(key));
    history.replaceState(null, "", seatPath({ id: this.id, keys: linked.length > 0 ? linked : this.keys }));
  }

  /** Takes any seat that another tab has gained since. */
  async refresh() {
    if (this.keys.length > 0 && this.#unsorted().length > 0) await this.#sort([...this.keys, ...keysTo(this.id)]);
  }

  #unsorted() {
    return keysTo(this.id).filter((key) => !this.#asked.includes(key));
  }

  /** @param {string[]} keys */
  async #sort(keys) {
    if (keys.length === 0) return;
    try {
      ({ host: this.host, guest: this.guest } = await insist(`/api/tables/${this.id}/seats`, { body: { keys } }));
      this.#asked = keys;
    } catch (error) {
      if (!(error instanceof RequestError) || ![429, 503].includes(error.status)) throw error;
      await sleep(2000); // The server is busy.
      await this.#sort(keys);
    }
  }
}

/**
 * Gets the server's owner new keys to a table of their own.
 *
 * @param {string} id
 * @returns {Promise<string[]>} None, if the table is a visitor's.
 */
export async function ownersKeys(id) {
  try {
    return (await request("POST", `/api/tables/${id}/keys`)).keys;
  } catch (error) {
    if (error instanceof RequestError && error.status === 403) return [];
    throw error;
  }
}
