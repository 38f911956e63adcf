// Holds the game's table module, for one seat of one game.

import { find, html } from "/static/dom.js";
import { giveHint, offerHint } from "./hint.js";
import { isReader } from "./words.js";

/** @import { Mount, Table } from "foxfire/table" */
/** @import { Child } from "/static/dom.js" */
/** @import { State } from "./live.js" */
/** @import { Ticket } from "./tickets.js" */

const stage = find("#stage", HTMLElement);
const prompt = find("#prompt", HTMLElement);
const coach = find("#coach", HTMLElement);
const moves = find("#moves", HTMLElement);
const announcer = find("#announcer", HTMLElement);
const calm = matchMedia("(prefers-reduced-motion: reduce)");

function showLatestMove() {
  moves.scrollTop = moves.scrollHeight;
}
new ResizeObserver(showLatestMove).observe(moves);

/**
 * Keeps every press from the table, whichever module draws it. Making it inert
 * would drop the focus.
 *
 * @param {boolean} locked
 */
export function lockStage(locked) {
  stage.ariaDisabled = locked ? "true" : null;
}

for (const type of ["click", "pointerdown", "keydown", "submit"]) {
  stage.addEventListener(type, (event) => {
    if (!stage.ariaDisabled) return;
    event.stopPropagation();
    if (type === "click" || type === "submit") event.preventDefault();
  }, true);
}

/** @param {string} text */
export function announce(text) {
  announcer.append(html("p", {}, text));
  if (announcer.childElementCount > 20) announcer.firstElementChild?.remove();
}

export class Stage {
  /** @type {Table<unknown>} */
  #table;
  #root = html("div", { tabindex: -1 });
  #position = "";
  /** What the viewer has to decide. It outlasts the rival's half of a simultaneous turn. */
  #decision = "";

  /**
   * @param {Mount<unknown>} mount
   * @param {State} state
   * @param {number} seen How much of the history the viewer has seen.
   * @param {(move: string) => Promise<boolean>} play
   */
  constructor(mount, state, seen, play) {
    this.state = state;
    this.seen = seen;
    stage.replaceChildren(this.#root);
    // A module may still be finishing an animation after it is taken away.
    const whileShown = (/** @type {(text: string) => void} */ say) => (/** @type {string} */ text) => {
      if (this.#root.isConnected) say(text);
    };
    this.#table = mount(this.#root, {
      play: async (move) => this.#root.isConnected && play(move),
      prompt: whileShown((text) => (prompt.textContent = text)),
      announce: whileShown(announce),
      coach: whileShown((text) => {
        if (coach.textContent !== text) coach.textContent = text;
        coach.hidden = !text || !this.state.guided;
      }),
      get reducedMotion() {
        return calm.matches;
      },
    });
  }

  /**
   * Draws a state, and returns when any reveal is done. Somebody connecting is
   * no news to the module, and must not disturb a half-made choice.
   *
   * @param {State} state
   */
  async show(state) {
    this.state = state;
    const position = JSON.stringify({ ...state, players: state.players.map((player) => player.name), offer: 0, declined_by: null });
    if (position === this.#position) return;
    this.#position = position;
    prompt.textContent = "";
    const decision = JSON.stringify([state.number, state.history, state.legal, state.outcome]);
    if (decision !== this.#decision) offerHint(state);
    this.#decision = decision;
    const seen = Math.min(this.seen, state.history.length);
    this.seen = state.history.length;
    const drawn = this.#table.update(state, seen);
    stage.style.minHeight = "";
    await drawn;
    if (this.#root.isConnected) this.#listMoves(state, seen);
  }

  /**
   * @param {State} state
   * @param {number} seen
   */
  #listMoves(state, seen) {
    /** @type {(index: number, seat: number | null, ...words: Child[]) => HTMLElement} */
    const row = (index, seat, ...words) => html("li", { class: index >= seen && "news" },
      html("i", { class: seat === null ? "seat-mark by-chance" : `seat-mark seat-${seat}` }), html("span", {}, words));
    const sentences = this.#table.log?.(state)?.map(({ text, index, seat, major }) => row(index, seat, major ? html("strong", {}, text) : text));
    moves.replaceChildren(...sentences ?? state.history.map((entry, i) => {
      const mover = state.movers[i] ?? null;
      return row(i, mover, html("b", {}, mover === null ? "Chance" : isReader(state, mover) ? "You" : state.players[mover].name), " ", this.#table.describe?.(i, state) ?? entry);
    }));
    showLatestMove();
  }

  /**
   * Asks the coach about the position, and shows its answer unless play has moved on.
   *
   * @param {Ticket} ticket
   */
  async hint(ticket) {
    const decision = this.#decision;
    await giveHint(ticket, this.#table, this.state, () => stage.ariaDisabled !== null, () => this.#root.isConnected && decision === this.#decision);
  }

  /** @param {string} move */
  phrase(move) {
    return this.#table.phrase?.(move, this.state) ?? move;
  }

  focus() {
    const first = this.#root.querySelector("[data-autofocus]");
    (first instanceof HTMLElement ? first : this.#root).focus({ preventScroll: true });
  }

  /** Takes out of the page everything that this seat was shown. */
  clear() {
    this.#table.destroy?.();
    stage.style.minHeight = `${stage.offsetHeight}px`;
    for (const element of [stage, prompt, coach, moves, announcer]) element.replaceChildren();
    coach.hidden = true;
  }
}
