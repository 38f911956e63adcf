// The analysis board: the game's own table, and a cursor that everything follows.

import { find, html } from "/static/dom.js";
import { seatMark } from "/static/garden.js";
import { faceKeeper } from "/static/play/tabletop/stream.js";
import { rememberStep } from "./address.js";
import { drawChart, scrub } from "./chart.js";
import { drawCostly, drawSummary } from "./summary.js";
import { drawLegend, drawVerdict, gist, gradeMark, headline } from "./verdict.js";

/** @import { Mount, Snapshot, Table } from "foxfire/table" */
/** @import { Cursor, Go, Phrase, Review } from "./types.js" */

/** @type {Cursor["side"][]} */
const SIDES = [0, null, 1];

const stage = find("#stage", HTMLElement);
const moves = find("#moves", HTMLElement);
const sides = find("#sides", HTMLElement);
const verdict = find("#verdict", HTMLElement);
const costly = find("#costly", HTMLElement);
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Review} review
 * @param {Mount<unknown>} mount
 * @param {Cursor["side"]} side
 */
export function openBoard(review, mount, side) {
  const restoreFaces = faceKeeper();
  for (const { seen, truth } of review.frames) for (const { tabletop } of [...seen, truth]) restoreFaces(tabletop);
  const board = new Board(review, mount, side);
  /** @type {Go} */
  const go = (change) => board.go(change);
  const first = () => go({ step: 0 }), last = () => go({ step: Infinity });
  const back = () => go({ step: board.cursor.step - 1 }), forward = () => go({ step: board.cursor.step + 1 });
  const turn = () => go({ side: SIDES[(SIDES.indexOf(board.cursor.side) + 1) % SIDES.length] });

  for (const [id, action] of Object.entries({ first, back, forward, last })) find(`#${id}`, HTMLElement).addEventListener("click", action);
  /** @type {Record<string, () => void>} */
  const keys = { Home: first, ArrowLeft: back, ArrowRight: forward, End: last, v: turn };
  document.addEventListener("keydown", (event) => {
    const taken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.target instanceof HTMLSelectElement;
    if (taken || !Object.hasOwn(keys, event.key)) return;
    event.preventDefault();
    keys[event.key]();
  });
  scrub(review, go);
  sides.replaceChildren(...SIDES.map((seat) => html("button", { "data-side": seat ?? "truth", onclick: () => go({ side: seat }) },
    seat !== null && seatMark(seat), html("span", {}, seat === null ? "The truth" : review.players[seat].name))));
  moves.replaceChildren(...review.moves.map(({ number, seat, decision }) => html("li", {},
    html("button", { tabindex: -1, onclick: () => go({ step: number }) },
      html("small", {}, number), seat === null ? html("span") : seatMark(seat), html("span", { class: "deed" }), gradeMark(decision)))));
  find("#legend", HTMLElement).replaceChildren(...drawLegend(review));
  /** @type {Go} */
  const showOnTable = (change) => {
    go(change);
    scrollTo({ top: 0, behavior: calm.matches ? "instant" : "smooth" });
  };
  costly.replaceChildren(...drawCostly(review, showOnTable));
  go({ step: Math.trunc(Number(location.hash.slice(1))) || 0 });
  drawSummary(review, board.phrase, showOnTable);
}

class Board {
  /** @type {{ side: Cursor["side"], table: Table<unknown> } | undefined} */
  #mounted;
  #animated = false;

  /**
   * @param {Review} review
   * @param {Mount<unknown>} mount
   * @param {Cursor["side"]} side
   */
  constructor(review, mount, side) {
    this.review = review;
    this.mount = mount;
    /** @type {Cursor} */
    this.cursor = { step: 0, side };
  }

  /** @type {Phrase} */
  phrase = (number, move) => this.#mounted?.table.phrase?.(move, this.#snapshot(number - 1, this.review.moves[number - 1].seat)) ?? move;

  /** @param {Partial<Cursor>} change */
  go(change) {
    const { review, cursor: before } = this;
    const { side = before.side, instead } = change;
    const step = Math.max(0, Math.min(review.moves.length, change.step ?? before.step));
    this.cursor = { step, side, instead };
    this.#animated = step === before.step + 1 && !instead;

    // An alternative is shown as its player faced it, whichever view is chosen.
    const shown = instead ? { step: step - 1, side: review.moves[step - 1].seat } : this.cursor;
    const table = this.#drawTable(shown, instead);
    drawChart(review, shown);
    for (const [i, button] of [...sides.children].entries()) button.setAttribute("aria-pressed", String(SIDES[i] === shown.side));
    this.#listMoves(table);
    const focused = [...verdict.querySelectorAll("button")].findIndex((button) => button === document.activeElement);
    verdict.replaceChildren(...drawVerdict(review, this.cursor, this.phrase, (next) => this.go(next)));
    verdict.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
    find("#brief", HTMLElement).replaceChildren(...headline(review, step));
    find("#gist", HTMLElement).replaceChildren(...gist(review, this.cursor, this.phrase));
    for (const button of costly.querySelectorAll("button")) {
      button.ariaPressed = String(Number(button.value) === step);
      if (Number(button.value) === step) costly.scrollLeft = button.offsetLeft - (costly.clientWidth - button.offsetWidth) / 2;
    }
    if (step !== before.step) rememberStep(step);
  }

  /**
   * @param {Cursor} cursor
   * @param {string | undefined} suggestion
   */
  #drawTable({ step, side }, suggestion) {
    const table = this.#tableFor(side);
    void table.update(this.#snapshot(step, side), suggestion ? step : Math.max(0, step - 1));
    if (suggestion) table.suggest?.(suggestion);
    const { data } = this.#sight(step, side).insight;
    if (data) table.explain?.(data);
    return table;
  }

  /** @param {Cursor["side"]} side */
  #tableFor(side) {
    if (this.#mounted?.side === side) return this.#mounted.table;
    this.#mounted?.table.destroy?.();
    const root = html("div"), still = () => calm.matches || !this.#animated, ignore = () => {};
    stage.replaceChildren(root);
    const table = this.mount(root, {
      play: async () => false, prompt: ignore, announce: ignore, coach: ignore,
      get reducedMotion() {
        return still();
      },
    });
    this.#mounted = { side, table };
    return table;
  }

  /**
   * @param {number} step
   * @param {Cursor["side"]} side
   */
  #sight(step, side) {
    const frame = this.review.frames[step];
    return side === null ? frame.truth : frame.seen[side];
  }

  /**
   * @param {number} step
   * @param {Cursor["side"]} side
   * @returns {Snapshot<unknown>}
   */
  #snapshot(step, side) {
    const { review } = this, { view, history, tabletop } = this.#sight(step, side);
    const next = review.moves[step]?.seat ?? null;
    return {
      seat: side, view, history, tabletop, movers: review.moves.slice(0, step).map(({ seat }) => seat),
      legal: [], turn: next === null ? [] : [next], held: "", guided: false, review: true, options: review.options,
      players: [{ name: review.players[0].name, bot: false }, { name: review.players[1].name, bot: false }],
      outcome: review.finished && step === review.moves.length ? review : null,
    };
  }

  /**
   * Words each move as the chosen side saw it when it was made.
   *
   * @param {Table<unknown>} table
   */
  #listMoves(table) {
    const { step, side } = this.cursor;
    for (const [i, row] of [...moves.querySelectorAll("button")].entries()) {
      const snapshot = this.#snapshot(i + 1, side);
      find(".deed", HTMLElement, row).textContent = table.describe?.(i, snapshot) ?? snapshot.history[i];
      row.setAttribute("aria-current", String(i + 1 === step));
    }
    const current = moves.children[Math.max(0, step - 1)];
    if (current instanceof HTMLElement) moves.scrollTop = current.offsetTop - (moves.clientHeight - current.offsetHeight) / 2;
  }
}
