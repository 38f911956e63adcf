// The table of a game whose views lay out a tabletop. Its only state is the move
// in hand, the piece being asked about, and how much of the log has been read.

import { html } from "/static/dom.js";
import { confirmBar, focusOn, garden, listen, nextStep, settled } from "/static/garden.js";
import { redraw } from "/static/redraw.js";
import { Choice } from "./choice.js";
import { drawFelt, spotHelp, spotWords, trackKey } from "./felt.js";
import { Fitter } from "./fit.js";
import { slide } from "./motion.js";
import { drawBanner, drawNews, latestCells } from "./news.js";
import { Scene } from "./scene.js";
import { drawKey, drawTray } from "./tray.js";

/** @import { Host, Mount, Snapshot } from "foxfire/table" */
/** @import { Child } from "/static/dom.js" */
/** @import { Marks } from "./felt.js" */
/** @import { Line } from "./types.js" */

/** Milliseconds for which a spectator, who need press nothing, is shown the end of a round. */
const READING_TIME = 4500;
/** Pixels of the window's height that the page needs for itself. */
const TAKEN = { inPlay: 62, withResult: 110, inReview: 130 };

/** @type {Mount<unknown>} */
export function mount(root, host) {
  /** @type {Tabletop | undefined} */
  let table;
  return {
    update: (snapshot, seen) => (table ??= new Tabletop(root, host, snapshot, seen)).update(snapshot, seen),
    describe: (index, snapshot) => new Scene(snapshot).log.filter(({ move }) => move === index + 1).map(({ text }) => text).join(" ") || snapshot.history[index],
    log: (snapshot) => new Scene(snapshot).log.map(({ text, move, seat, ends_round }) => ({ text, index: move - 1, seat, major: Boolean(ends_round) })),
    phrase: (move, snapshot) => new Scene(snapshot).phrase(move),
    suggest: (move) => table?.suggest(move),
    destroy: () => table?.destroy(),
  };
}

class Tabletop {
  #table = html("div");
  #key = html("div");
  #closed = new AbortController();
  #timer = 0;
  /** What the viewer has to decide. It outlasts the rival's half of a simultaneous turn. */
  #decision = "";
  /** The key of something that was touched only to learn what it is. */
  #asked = "";
  /** @type {string[]} */
  #suggested = [];
  #hasMoved = false;
  /** Lets a shared device pass to the other player. @type {(() => void) | null} */
  #pass = null;

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   * @param {Snapshot<unknown>} snapshot
   * @param {number} seen
   */
  constructor(root, host, snapshot, seen) {
    this.root = root;
    this.host = host;
    this.scene = new Scene(snapshot);
    this.choice = new Choice(this.scene, [], 0);
    this.fitter = new Fitter(this.#table);
    // A player who reopens the table may have been away for the end of a round.
    const isReopened = seen === snapshot.history.length && snapshot.seat !== null;
    /** The ends of rounds have been read up to this move. */
    this.read = isReopened ? this.scene.lastMoveOf(snapshot.seat) - 1 : seen;

    root.classList.add("tt");
    root.append(this.#table, html("details", { class: "tt-key" }, html("summary", {}, "What the pieces do"), this.#key));
    listen(root, (key, byKeyboard) => this.#press(key, byKeyboard));
    root.addEventListener("keydown", (event) => event.key === "Escape" && this.choice.touched.length > 0 && this.#press("undo:", true));
    addEventListener("resize", () => this.#fit(), { signal: this.#closed.signal });
  }

  /**
   * @param {Snapshot<unknown>} snapshot
   * @param {number} seen
   */
  async update(snapshot, seen) {
    const before = this.scene, scene = this.scene = new Scene(snapshot), { legal, held, seat, history } = snapshot;
    const decision = JSON.stringify([legal, held, scene.lastMoveOf(seat), snapshot.review && history.length]);
    const touched = decision === this.#decision && !snapshot.review ? this.choice.touched : [];
    if (touched.length === 0) this.#suggested = [];
    this.#decision = decision;
    this.#asked = "";
    this.choice = new Choice(scene, legal, scene.near);
    this.choice.follow(touched);

    const news = scene.log.filter(({ move }) => move > seen);
    if (news.length > 0) this.host.announce([...news.map(({ text }) => text), legal.length > 0 ? scene.prompt : ""].join(" ").trim());
    if (seat === null && news.some((line) => line.ends_round)) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#press("confirm", false), READING_TIME);
    }
    const passed = this.#showsMoverSomething(before, news) && new Promise((resolve) => (this.#pass = () => resolve(null)));
    redraw(this.#key, drawKey(scene));
    const draw = () => nextStep(this.root, () => this.#draw());
    if (this.host.reducedMotion) draw();
    else slide(this.root, before, scene, draw);
    await (passed || (snapshot.outcome && settled(this.root)));
  }

  /**
   * On one device, a side is covered as soon as the turn passes. So if a move has
   * shown its player anything, such as the rival's card, the table holds on.
   *
   * @param {Scene} before
   * @param {Line[]} news
   */
  #showsMoverSomething(before, news) {
    const { mode, legal, outcome } = this.scene.snapshot;
    if (mode !== "device" || !this.#hasMoved || legal.length > 0 || outcome) return false;
    const known = before.facesInSight;
    return this.#endings.length > 0 || news.some((line) => line.pieces) || this.scene.facesInSight.some((face) => !known.includes(face));
  }

  /** The ends of rounds that the viewer has yet to read; the end of the game has a card of its own. */
  get #endings() {
    const { review, outcome } = this.scene.snapshot;
    return review || outcome ? [] : this.scene.log.filter((line) => line.ends_round && line.move > this.read).slice(-2);
  }

  /** @param {string} move */
  suggest(move) {
    const { scene } = this;
    if (scene.snapshot.review) this.choice = new Choice(scene, [move], scene.near);
    this.read = scene.snapshot.history.length;
    this.choice.select(move);
    this.#suggested = this.choice.touched;
    this.#asked = "";
    this.#draw();
  }

  destroy() {
    clearTimeout(this.#timer);
    this.#closed.abort();
    this.#pass?.();
  }

  /**
   * @param {string} key
   * @param {boolean} byKeyboard
   */
  #press(key, byKeyboard) {
    const { choice } = this;
    this.#asked = "";
    if (key === "confirm") return this.#confirm();
    if (key === "undo:") choice.undo();
    else if (this.scene.snapshot.review || !choice.touch(key)) this.#asked = key;
    this.#draw();
    if (this.#asked) this.host.announce(this.root.querySelector("#confirm-text")?.textContent ?? "");
    else if (byKeyboard) focusOn(this.root, "[data-autofocus]");
  }

  #confirm() {
    if (this.#endings.length === 0 && !this.#pass) {
      this.#hasMoved = true;
      if (this.choice.move) void this.host.play(this.choice.move);
      return;
    }
    this.read = this.scene.snapshot.history.length;
    this.#pass?.();
    this.#pass = null;
    nextStep(this.root, () => this.#draw());
  }

  #draw() {
    const { scene, choice } = this, endings = this.#endings, isPaused = endings.length > 0;
    const isOver = scene.snapshot.outcome !== null && !scene.snapshot.review;
    const next = isPaused ? [] : choice.next.flatMap(({ keys }) => keys);
    /** @type {Marks} */
    const marks = {
      open: new Set(next), chosen: scene.snapshot.held ? this.#touchesOf(scene.snapshot.held) : choice.touched,
      suggested: this.#suggested, latest: latestCells(scene), focus: next[0] ?? "",
    };
    redraw(this.#table, garden(
      drawFelt(scene, marks, isPaused && drawBanner(scene, endings)),
      html("div", { class: `tt-dock beside${isOver ? " tt-last-word" : ""}`, "data-key": "dock" }, !isPaused && [drawNews(scene, this.read), drawTray(scene, choice.buttons, marks)]),
      this.#bar(isPaused)));
    this.#fit();
  }

  #fit() {
    const { review, outcome } = this.scene.snapshot;
    this.fitter.fit(review ? TAKEN.inReview : outcome ? TAKEN.withResult : TAKEN.inPlay);
  }

  /** @param {string} move */
  #touchesOf(move) {
    const choice = new Choice(this.scene, [move], this.scene.near);
    choice.select(move);
    return choice.touched;
  }

  /** @param {boolean} isPaused */
  #bar(isPaused) {
    const { choice } = this, { legal } = this.scene.snapshot;
    if (isPaused || this.#pass) {
      const text = this.#answer() ?? (this.#pass ? "Look before you pass the device on." : "The round is over.");
      return confirmBar([html("span", { class: "visually-hidden" }, this.#endings.map((line) => `${line.text} `)), ...[text].flat()], { label: "Go on", ready: true, autofocus: true });
    }
    const isReady = choice.move !== "";
    const bar = confirmBar(this.#answer() ?? this.#standing(), legal.length > 0 ? { label: "Confirm", ready: isReady, autofocus: isReady } : null);
    if (legal.length > 0 && choice.touched.length > 0) {
      bar.lastElementChild?.before(html("button", { class: "button quiet tt-undo", "data-key": "undo:", "aria-label": "Undo the last touch", title: "Undo (Esc)" }));
    }
    return bar;
  }

  /**
   * Says what the thing is that the player asked about.
   *
   * @returns {Child[] | null}
   */
  #answer() {
    const { scene } = this;
    const spot = scene.allSpots.find(({ key }) => key === this.#asked), track = scene.tracks.find((other) => trackKey(other) === this.#asked);
    if (!spot && !track) return null;
    const [name, help] = spot ? [spotWords(scene, spot), spotHelp(scene, spot)] : [track && scene.title(track), scene.say(track?.help)];
    // The button still sends the move in hand, so that stays in sight.
    return [html("strong", {}, `${name}.`), " ", help, this.choice.move && html("span", { class: "tt-in-hand" }, ` Your move: ${scene.phrase(this.choice.move)}.`)];
  }

  /** @returns {Child[]} */
  #standing() {
    const { scene, choice } = this, { legal, held, turn, players, outcome, review } = scene.snapshot;
    if (choice.move || choice.touched.length > 0) {
      const spot = scene.allSpots.findLast(({ key, cell }) => !cell && choice.touched.includes(key));
      const isForced = choice.touched.length === 0;
      const help = (isForced && scene.prompt) || (spot && spotHelp(scene, spot)) || scene.say(scene.action(choice.words.split(" ")[0]).help);
      const asks = new Set(choice.next.map(({ ask, button }) => (button ? "" : ask))), [ask] = asks.size === 1 ? asks : [""];
      return [choice.words && html("strong", {}, scene.phrase(choice.words), choice.move ? ". " : "… "), ask ? `${ask}.` : help || (choice.move ? "" : scene.prompt || "Choose how to go on.")];
    }
    if (legal.length > 0) return [scene.prompt || (choice.next.some(({ button }) => !button) ? "Touch something that glows." : "Choose your move.")];
    if (outcome) return ["The game is over."];
    if (review || turn.length === 0) return ["Touch a piece to read about it."];
    return [held && html("strong", {}, `You chose: ${scene.phrase(held)}. `), `Waiting for ${turn.map((seat) => players[seat].name).join(" and ")}.`];
  }
}
