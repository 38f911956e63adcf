// Keeps one place at a table up to date. Every message is the whole state, so
// any break, however long, is mended by connecting again.

import { RequestError } from "/static/api.js";
import { faceKeeper } from "./tabletop/stream.js";

/** @import { Player, Snapshot } from "foxfire/table" */

/** @typedef {Player & {connected: boolean, wins: number, wants_rematch: boolean}} Sitter */

/**
 * What the server sends: a table module's snapshot, and what the page adds.
 *
 * @typedef {Omit<Snapshot<unknown>, "players"> & {
 *   players: [Sitter, Sitter], mode: "bot" | "device" | "link", game: number, number: number,
 *   host_seat: 0 | 1, waiting: boolean, cancelled: boolean, shared: number,
 *   payoffs: [number, number] | null, reason: string, offer: number, declined_by: 0 | 1 | null,
 * }} State
 */

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} onState
 * @property {(trouble: string) => void} onConnection "" when all is well.
 */

/** Two of the server's heartbeats, and a little more. */
const SILENCE = 35_000;
/** How long a connection may take to open, or to show a move that was acknowledged. */
export const PROMPTLY = 6_000;
const LONGEST_WAIT = 4_000;

export const LOST = "Connection lost. Reconnecting…";

export class Live {
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  /** Those who wait for the next state. @type {(() => void)[]} */
  #waiting = [];
  #closed = new AbortController();
  #restoreFaces = faceKeeper();

  /**
   * @param {string} id
   * @param {string} key "" for a spectator.
   * @param {Listener} listener
   */
  constructor(id, key, listener) {
    this.path = `/api/tables/${id}`;
    this.key = key;
    this.#listener = listener;
    const { signal } = this.#closed;
    // After a locked screen or a change of network, a socket may look open and be dead.
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect(), { signal });
    addEventListener("online", () => this.#connect(), { signal });
    addEventListener("offline", () => this.#lose(), { signal });
    this.#connect();
  }

  /**
   * Moves to another place at the same table.
   *
   * @param {string} key
   */
  follow(key) {
    this.key = key;
    this.#connect();
  }

  /**
   * Connects afresh, and waits for the state that this brings.
   *
   * @returns {Promise<void>}
   */
  renew() {
    this.#connect();
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** Drops a socket that looks open, when a request has gone unanswered. */
  distrust() {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#lose();
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.path}/live`);
    socket.onopen = () => socket.send(JSON.stringify({ key: this.key }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#after(PROMPTLY * (1 + Math.min(this.#failures, 3)), () => this.#lose());
  }

  /** @param {State | {error: string, status: number} | {}} message An empty one is a heartbeat. */
  #receive(message) {
    this.#after(SILENCE, () => this.#lose());
    if ("view" in message) {
      this.#failures = 0;
      this.#restoreFaces(message.tabletop);
      this.#listener.onConnection("");
      this.#listener.onState(message);
      for (const wake of this.#waiting.splice(0)) wake();
    } else if ("error" in message) {
      const reason = new RequestError(message.status, message.error).message;
      if (message.status >= 500) return this.#lose(`${reason} Trying again…`);
      this.#closed.abort();
      this.#hangUp();
      this.#listener.onConnection(reason);
    }
  }

  #lose(trouble = LOST) {
    if (this.#closed.signal.aborted) return;
    this.#hangUp();
    this.#listener.onConnection(trouble);
    // The jitter keeps everyone from returning at once after a restart.
    const wait = Math.min(LONGEST_WAIT, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#after(wait, () => this.#connect());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action Replaces the one before.
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
