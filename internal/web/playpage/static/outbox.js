// Sends a player's acts, one at a time. An act is pending from the press that
// confirms it until the page draws its effect, and meanwhile no other is taken.

import { RequestError, request } from "/static/api.js";
import { sleep } from "/static/dom.js";
import { PROMPTLY } from "./live.js";

/** @import { Live, State } from "./live.js" */

/**
 * @typedef {object} Act
 * @property {"moves" | "resign" | "rematch" | "no-rematch" | "cancel"} route
 * @property {object} [body]
 * @property {string[]} keys The act is made once with each.
 * @property {string} doing As in "Resigning…".
 * @property {string} [detail]
 * @property {(state: State) => boolean} isOver Whether a state has moved past the act.
 */

/**
 * Posts until the server answers. The request must be one that it can take twice.
 *
 * @param {string} url
 * @param {{body?: unknown, token?: string}} options
 * @param {() => void} [onSilence] Called after each try that gets no answer.
 * @throws {RequestError} If it is refused.
 */
export async function insist(url, options, onSilence) {
  for (let tries = 1; ; tries++) {
    try {
      return await request("POST", url, { ...options, timeout: PROMPTLY * Math.min(tries, 4) });
    } catch (error) {
      // An earlier try may yet arrive, so being told to slow down does not mean that it failed.
      const unsettled = tries > 1 ? [0, 429] : [0];
      if (error instanceof RequestError && !unsettled.includes(error.status)) throw error;
      onSilence?.();
      await sleep(1000);
    }
  }
}

export class Outbox {
  /** @type {Act | null} */
  pending = null;
  #live;
  #onChange;
  /** An act that the network has failed to deliver. @type {Act | null} */
  #stuck = null;
  #onOver = () => {};

  /**
   * @param {Live} live
   * @param {() => void} onChange
   */
  constructor(live, onChange) {
    this.#live = live;
    this.#onChange = onChange;
    addEventListener("beforeunload", (event) => {
      if (this.pending && this.pending === this.#stuck) event.preventDefault();
    });
  }

  /**
   * @param {Act} act
   * @returns {Promise<boolean>} False if an earlier act is pending.
   * @throws {RequestError} If it is refused.
   */
  async send(act) {
    if (this.pending) return false;
    this.pending = act;
    const over = new Promise((resolve) => (this.#onOver = () => resolve(null)));
    this.#onChange();
    try {
      for (const token of act.keys) {
        await insist(`${this.#live.path}/${act.route}`, { body: act.body, token }, () => {
          this.#stuck = act;
          this.#live.distrust();
        });
      }
      this.#stuck = null;
      await Promise.race([over, sleep(PROMPTLY)]);
      // The socket may be dead, or the server restored from a backup. A new one has the truth.
      if (this.pending === act) await this.#live.renew();
      return true;
    } finally {
      if (this.pending === act) {
        this.pending = null;
        this.#onChange();
      }
    }
  }

  /** @param {State} state One that is about to be drawn. */
  settle(state) {
    if (!this.pending?.isOver(state)) return;
    this.pending = null;
    this.#onOver();
  }
}
