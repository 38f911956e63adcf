// Follows one place at a time: a seat, or the spectator's. On a shared screen it
// is the spectator between turns, so that the server sends no secret until the
// next player asks for theirs.

import { messageOf } from "/static/api.js";
import { find } from "/static/dom.js";
import { ask } from "/static/form.js";
import { complain, hush, markTab, showConnection, showPlayers, showTurn } from "./bar.js";
import { hideHandover, showHandover } from "./handover.js";
import { refreshOrigin, showLinks } from "./links.js";
import { LOST, Live } from "./live.js";
import { showLobby } from "./lobby.js";
import { Outbox } from "./outbox.js";
import { showResult } from "./result.js";
import { Stage, announce, lockStage } from "./stage.js";

/** @import { Mount } from "foxfire/table" */
/** @import { State } from "./live.js" */
/** @import { Act } from "./outbox.js" */
/** @import { Seats } from "./seats.js" */

export class Sitting {
  #seats;
  #mount;
  #live;
  #outbox;
  /** @type {Stage | null} */
  #stage = null;
  /** The last state that the server sent for this place. @type {State | null} */
  #latest = null;
  /** The last state that was drawn, or is being. @type {State | null} */
  #shown = null;
  #stale = false;
  #drawing = false;
  /** What is wrong with the connection, or "". */
  #trouble = "";
  /** How much of a game's history each seat has seen, by "game seat". @type {Map<string, number>} */
  #seen = new Map();
  /**
   * On a shared screen, the side that its player asked to see. It lasts up to
   * this move, which only a move made on this page puts forward.
   *
   * @type {Pick<State, "game" | "seat" | "number"> | null}
   */
  #unlocked = null;

  /**
   * @param {Seats} seats
   * @param {Mount<unknown>} mount
   */
  constructor(seats, mount) {
    this.#seats = seats;
    this.#mount = mount;
    this.#live = new Live(seats.id, this.#restingKey(), {
      onState: (state) => this.#receive(state),
      onConnection: (trouble) => this.#noteConnection(trouble),
    });
    this.#outbox = new Outbox(this.#live, () => this.#showStanding());
    addEventListener("storage", () => this.#reviewSeats());
    // Whoever comes back to this tab may be the other player.
    document.addEventListener("visibilitychange", () => document.hidden ? this.#unlocked && this.#cover() : this.#reviewSeats());
  }

  /** The key to follow while nobody has asked for their side. */
  #restingKey() {
    const { keys } = this.#seats;
    return keys.length === 1 && !(this.#latest && this.#seats.isShared(this.#latest)) ? keys[0] : "";
  }

  /** Follows another tab's taking of the other seat, or its failing to. */
  async #reviewSeats() {
    const review = () => {
      if (this.#unlocked) return;
      if (this.#live.key !== this.#restingKey()) this.#cover();
      else void this.#redraw();
    };
    review();
    await this.#seats.refresh().catch((error) => complain(messageOf(error)));
    review();
  }

  /** @param {string} trouble */
  async #noteConnection(trouble) {
    const isBack = this.#trouble !== "" && !trouble;
    this.#trouble = trouble;
    this.#showTrouble();
    if (isBack && (await refreshOrigin())) void this.#redraw();
  }

  /** An act that is on its way exists only in this page, so the game is not yet safe. */
  #showTrouble() {
    const advice = this.#outbox.pending ? "Keep this page open to finish sending." : "Your game is safe.";
    showConnection(this.#trouble === LOST ? `${LOST} ${advice}` : this.#trouble);
  }

  /** Takes this seat's side off the screen, at once. */
  #cover() {
    this.#unlocked = null;
    this.#changePlace(this.#restingKey());
  }

  /**
   * @param {string} key
   * @param {State} side
   */
  #uncover(key, side) {
    // Another tab may have played on since the hand-over was drawn.
    if (side.game !== this.#shown?.game || side.legal.length === 0) return this.#cover();
    this.#unlocked = { game: side.game, seat: side.seat, number: side.number };
    this.#changePlace(key);
    this.#receive(side);
  }

  /** @param {string} key */
  #changePlace(key) {
    this.#stale = false;
    this.#clear();
    this.#shown &&= { ...this.#shown, seat: null };
    this.#showStanding();
    this.#live.follow(key);
  }

  #clear() {
    const stage = this.#stage;
    if (stage) this.#seen.set(`${stage.state.game} ${stage.state.seat}`, stage.seen);
    stage?.clear();
    this.#stage = null;
    find("#result", HTMLElement).hidden = true;
    hideHandover();
    dropQuestion();
    hush();
  }

  /** @param {State} state */
  #receive(state) {
    this.#latest = state;
    this.#stale = true;
    // Drawing may wait for an animation that a tab in the background never plays.
    markTab(state, this.#outbox.pending?.isOver(state) ? null : this.#outbox.pending);
    void this.#drawLatest();
  }

  /** Draws the same state again, unless the place has changed and its first is yet to come. */
  async #redraw() {
    if (!this.#latest || this.#seats.keyOf(this.#latest, this.#latest.seat) !== this.#live.key) return;
    this.#stale = true;
    await this.#drawLatest();
  }

  async #drawLatest() {
    if (this.#drawing) return;
    this.#drawing = true;
    while (this.#stale && this.#latest) {
      this.#stale = false;
      await this.#draw(this.#latest);
    }
    this.#drawing = false;
  }

  /** @param {State} sent */
  async #draw(sent) {
    const shared = this.#seats.isShared(sent);
    /** @type {State} */
    const state = shared ? { ...sent, mode: "device" } : sent;
    this.#outbox.settle(state);
    if (shared && state.seat !== null && !this.#isUnlocked(state)) return this.#cover();
    const before = this.#stage?.state;
    if (before && before.game !== state.game) this.#clear();
    this.#shown = state;
    showLobby(state, this.#seats, () => this.#cancel());
    this.#showStanding();
    if (!state.outcome || !this.#stage) showPlayers(state);
    if (state.waiting) return;
    if (before) announcePresence(before, state);

    await this.#showTable(state, before !== undefined);
    if (this.#shown !== state) return;
    showPlayers(state);
    showResult(state, this.#seats, (route, doing) => this.#answerOffer(state, route, doing));
    this.#showStanding();
    if (shared) this.#passDevice(state);
  }

  /**
   * A rematch may deal secrets while both players are looking, and the turn may
   * have come round again in another tab.
   *
   * @param {State} state
   */
  #isUnlocked({ game, seat, number }) {
    const unlocked = this.#unlocked;
    return unlocked !== null && game === unlocked.game && seat === unlocked.seat && number <= unlocked.number;
  }

  /** Says whose turn it is, or what is being sent, and then lets nothing else be done. */
  #showStanding() {
    const state = this.#shown, act = this.#outbox.pending;
    if (!state) return;
    showTurn(state, act);
    this.#showTrouble();
    if (!this.#stale) markTab(state, act);
    lockStage(act !== null);
    find("#resign", HTMLElement).hidden = state.seat === null || state.waiting || state.outcome !== null;
    for (const button of document.querySelectorAll("[data-act]")) button.ariaDisabled = act && "true";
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
      if (isNew && state.seat !== null && (continuing || this.#unlocked)) this.#stage.focus();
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
    const key = this.#seats.keyOf(state, next ?? null);
    if (state.seat !== null) {
      if (next !== undefined && !state.turn.includes(state.seat)) this.#cover();
    } else if (key) {
      showHandover(state, next, { path: this.#live.path, key }, (side) => this.#uncover(key, side));
    } else {
      hideHandover();
    }
  }

  /** @param {string} move */
  async #play(move) {
    if (!this.#stage || this.#outbox.pending) return false;
    const { game, seat, number, history } = this.#stage.state;
    if (this.#unlocked) this.#unlocked.number = number + 1;
    return this.#send({
      route: "moves", body: { game, number, move }, keys: [this.#live.key],
      doing: "Sending…", detail: this.#stage.phrase(move),
      // The side may be covered meanwhile, and a spectator is told no move's number.
      isOver: (now) => now.game !== game || now.outcome !== null ||
        (now.seat === seat ? now.number > number : now.history.length > history.length || !now.turn.some((mover) => mover === seat)),
    });
  }

  async resign() {
    if (!this.#stage || this.#outbox.pending) return;
    const { game } = this.#stage.state, keys = [this.#live.key];
    if (!(await ask("Resign this game?", "Your rival wins, and it cannot be undone.", "Resign", "Play on"))) return;
    await this.#send({ route: "resign", body: { game }, keys, doing: "Resigning…", isOver: (now) => now.game !== game || now.outcome !== null });
  }

  /**
   * @param {State} state
   * @param {"rematch" | "no-rematch"} route
   * @param {string} doing
   */
  #answerOffer({ game, offer, mode }, route, doing) {
    const isOffered = (/** @type {State} */ now) => route === "rematch" && mode === "link" && now.seat !== null && now.players[now.seat].wants_rematch;
    void this.#send({
      route, body: { game, offer }, keys: this.#seats.keys, doing,
      isOver: (now) => now.game !== game || now.offer !== offer || isOffered(now),
    });
  }

  async #cancel() {
    if (this.#outbox.pending) return;
    if (!(await ask("Cancel the invitation?", "Its link stops working, and this table closes.", "Cancel it", "Keep it"))) return;
    await this.#send({ route: "cancel", keys: [this.#seats.host], doing: "Cancelling…", isOver: (now) => now.cancelled || !now.waiting });
  }

  /** @param {Act} act */
  async #send(act) {
    hush();
    try {
      return await this.#outbox.send(act);
    } catch (error) {
      // A refusal may quote a move, whose side may have been covered since.
      const isCovered = act.route === "moves" && act.keys[0] !== this.#live.key;
      complain(isCovered ? "The last move confirmed in this tab was refused." : messageOf(error));
      return false;
    }
  }

  showLinks() {
    showLinks(this.#seats, this.#latest);
  }

  hint() {
    if (this.#outbox.pending) return;
    hush();
    this.#stage?.hint({ id: this.#seats.id, keys: [this.#live.key] }).catch((error) => complain(messageOf(error)));
  }
}

/** Answers no to a question that has been overtaken. */
function dropQuestion() {
  const dialog = document.querySelector(".site-question");
  if (dialog instanceof HTMLDialogElement) dialog.close();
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
