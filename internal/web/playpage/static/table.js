// The page around a table. It follows one place at a time: a seat, or the
// spectator's. On one device it is the spectator between turns, so that the
// server sends no secret until the next player asks for theirs.

import { messageOf, request } from "/static/api.js";
import { find } from "/static/dom.js";
import { complain, hush, markTab, showConnection, showPlayers, showTurn } from "./bar.js";
import { hideCards, showHandover, showLobby, showResult } from "./cards.js";
import { showLinks } from "./links.js";
import { Live } from "./live.js";
import { Stage, announce } from "./stage.js";
import { keepTicket, keysInAddress, seatPath, tickets } from "./tickets.js";

/** @import { Mount } from "foxfire/table" */
/** @import { State } from "./live.js" */
/** @import { Ticket } from "./tickets.js" */

const page = find("#page", HTMLElement);
const resign = find("#resign", HTMLButtonElement);
const confirmResign = find("#confirm-resign", HTMLDialogElement);

/** @returns {Promise<Ticket>} With no keys, for a spectator. */
async function findTicket() {
  const id = page.dataset.id ?? "";
  const none = { id, keys: [] };
  if ("watching" in page.dataset) return none;
  if (keysInAddress().length) return { id, keys: keysInAddress() };
  const kept = tickets().find((ticket) => ticket.id === id);
  if (kept || !("owner" in page.dataset)) return kept ?? none;
  return request("POST", `/api/tables/${id}/keys`).catch(() => none);
}

class Sitting {
  #ticket;
  #mount;
  #shared;
  #live;
  /** @type {Stage | null} */
  #stage = null;
  /** The newest state that is not yet drawn. @type {State | null} */
  #pending = null;
  #drawing = false;
  /** How much of a game's history each seat has seen, by "game seat". @type {Map<string, number>} */
  #seen = new Map();
  /** The turn for which a move is on its way, so that a double click sends one. */
  #sent = "";
  /** On one device, the game for which the player at the screen asked to see their side. */
  #unlockedGame = 0;

  /**
   * @param {Ticket} ticket
   * @param {Mount<unknown>} mount
   */
  constructor(ticket, mount) {
    this.#ticket = ticket;
    this.#mount = mount;
    this.#shared = ticket.keys.length > 1;
    this.#live = this.#connect(this.#shared ? "" : (ticket.keys[0] ?? ""));
  }

  /** @param {string} key */
  #connect(key) {
    return new Live(this.#ticket.id, key, { onState: (state) => this.#receive(state), onConnection: showConnection });
  }

  /** @param {string} key */
  #changePlace(key) {
    this.#live.close();
    this.#pending = null;
    this.#clear();
    this.#live = this.#connect(key);
  }

  #clear() {
    const stage = this.#stage;
    if (stage) this.#seen.set(`${stage.state.game} ${stage.state.seat}`, stage.seen);
    stage?.clear();
    this.#stage = null;
    resign.hidden = true;
    confirmResign.close();
    hideCards();
    hush();
  }

  /** @param {State} state */
  async #receive(state) {
    if (state.seat !== null) keepTicket(this.#ticket);
    markTab(state);
    this.#pending = state;
    if (this.#drawing) return;
    this.#drawing = true;
    while (this.#pending) {
      const next = this.#pending;
      this.#pending = null;
      await this.#draw(next);
    }
    this.#drawing = false;
  }

  /** @param {State} state */
  async #draw(state) {
    // A rematch may deal secrets while both players are looking.
    if (this.#shared && state.seat !== null && state.game !== this.#unlockedGame) return this.#changePlace("");
    // A turn comes round again if the server is restored from a backup.
    if (turnOf(state) !== this.#sent) this.#sent = "";
    const before = this.#stage?.state;
    if (before && before.game !== state.game) this.#clear();
    showTurn(state);
    showLobby(state, this.#ticket);
    if (!state.outcome || !this.#stage) showPlayers(state);
    resign.hidden = state.seat === null || state.waiting || state.outcome !== null;
    if (state.waiting) return;
    if (before && !this.#shared) announcePresence(before, state);

    const live = this.#live;
    await this.#showTable(state, before !== undefined);
    if (live !== this.#live) return;
    showPlayers(state);
    showResult(state, this.#ticket, () => this.#act("rematch", { game: state.game }, this.#ticket.keys[0]));
    if (this.#shared) this.#passDevice(state);
  }

  /**
   * @param {State} state
   * @param {boolean} continuing Whether the viewer was here before this state.
   */
  async #showTable(state, continuing) {
    try {
      const isNew = !this.#stage;
      this.#stage ??= new Stage(this.#mount, state, this.#seenBy(state, continuing), (move) => this.#play(move));
      const shown = this.#stage.show(state);
      if (isNew && state.seat !== null && (continuing || this.#shared)) this.#stage.focus();
      await shown;
    } catch (error) {
      complain("The table could not be drawn. Your game is safe; try reloading.");
      reportError(error);
    }
  }

  /**
   * @param {State} state
   * @param {boolean} continuing
   */
  #seenBy({ game, seat, history }, continuing) {
    if (continuing) return 0;
    return seat === null ? history.length : (this.#seen.get(`${game} ${seat}`) ?? history.length);
  }

  /** @param {State} state */
  #passDevice(state) {
    const [next] = state.turn;
    if (next === undefined) return;
    if (state.seat === null) {
      showHandover(state, next, () => {
        this.#unlockedGame = state.game;
        this.#changePlace(this.#ticket.keys[next === state.host_seat ? 0 : 1] ?? "");
      });
    } else if (!state.turn.includes(state.seat)) {
      this.#changePlace("");
    }
  }

  /** @param {string} move */
  async #play(move) {
    if (!this.#stage) return false;
    const { game, number } = this.#stage.state;
    const sending = turnOf(this.#stage.state);
    if (this.#sent === sending) return false;
    this.#sent = sending;
    const accepted = await this.#act("moves", { game, number, move });
    if (!accepted) this.#sent = "";
    return accepted;
  }

  showLinks() {
    const state = this.#stage?.state;
    showLinks(this.#ticket, state ? state.game - (state.outcome ? 0 : 1) : 0);
  }

  hint() {
    hush();
    this.#stage?.hint(this.#ticket).catch((error) => complain(messageOf(error)));
  }

  resign() {
    if (this.#stage) this.#act("resign", { game: this.#stage.state.game });
  }

  /** @param {Parameters<Live["send"]>} args */
  async #act(...args) {
    hush();
    try {
      await this.#live.send(...args);
      return true;
    } catch (error) {
      complain(messageOf(error));
      return false;
    }
  }
}

/** @param {State} state */
function turnOf({ game, seat, number }) {
  return `${game} ${seat} ${number}`;
}

/**
 * @param {State} before
 * @param {State} now
 */
function announcePresence(before, now) {
  if (now.mode !== "link" || before.game !== now.game) return;
  now.players.forEach(({ name, connected }, seat) => {
    if (seat !== now.seat && connected !== before.players[seat]?.connected) announce(`${name} is ${connected ? "here" : "away"}.`);
  });
}

try {
  const [ticket, { mount }] = await Promise.all([findTicket(), import(page.dataset.module ?? "")]);
  if (ticket.keys.length) history.replaceState(null, "", seatPath(ticket));
  const sitting = new Sitting(ticket, mount);
  find("#share", HTMLElement).addEventListener("click", () => sitting.showLinks());
  find("#really-resign", HTMLElement).addEventListener("click", () => sitting.resign());
  find("#hint", HTMLElement).addEventListener("click", () => sitting.hint());
  resign.addEventListener("click", () => confirmResign.showModal());
  addEventListener("hashchange", () => location.reload());
} catch (error) {
  showConnection("The table did not load. Try reloading.");
  throw error;
}
