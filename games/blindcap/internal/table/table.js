// Blindcap's table. A move is a piece from the tray, a socket, and a confirmation.

/** @import { Host, Mount } from "foxfire/table" */
/** @import { Odds } from "./odds.js" */
/** @import { Move, Position, View } from "./view.js" */
import { html, sleep } from "/static/dom.js";
import { confirmBar, focusOn, garden, listen, nextStep, settled } from "/static/garden.js";
import { autofocus, redraw } from "/static/redraw.js";
import { recall, remember } from "/static/storage.js";
import { drawField } from "./field.js";
import { lessonFor } from "./guide.js";
import { drawRecord } from "./harvest.js";
import { drawOdds } from "./odds.js";
import { PRIMER, drawPrimer } from "./primer.js";
import { drawSky, drawTray } from "./tray.js";
import { SOCKETS, legalMoves, pastMoves, readMove } from "./view.js";
import { deed, phrase, proposal, socketLabel, story, task, verdict } from "./words.js";

/** Milliseconds to look at a pin that has come to rest. */
const PIN_TIME = 400;

/** Only the last few of many new moves are played out. */
const LONGEST_REPLAY = 4;

const AID_SETTING = "blindcap.aid";

/** @type {Mount<View>} */
export function mount(root, host) {
  /** @type {Turn | undefined} */
  let turn;
  listen(root, (key, byKeyboard) => turn?.press(key, byKeyboard));
  root.classList.add("blindcap");
  return {
    update(position, seen) {
      const before = turn;
      turn = new Turn(root, host, position, seen);
      // The rival's seed may come while the viewer is choosing one.
      if (before?.position.view.phase === "seed" && position.view.phase === "seed" && position.legal.length > 0) {
        turn.piece = before.piece;
        turn.suggested = before.suggested;
        turn.odds = before.odds;
        turn.primerPage = before.primerPage;
      }
      return turn.begin();
    },
    describe: (index, position) => deed(pastMoves(position)[index]),
    phrase: (name, { seat, view }) => phrase(readMove(name, seat ?? 0, view)),
    suggest: (name) => turn?.suggest(name),
    explain: (odds) => turn?.explain(odds),
  };
}

/** One position on the table, and the move that the viewer is making of it. */
class Turn {
  piece = "";
  socket = "";
  /** @type {Move | undefined} */
  suggested;
  /** @type {Odds[]} */
  odds = [];

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   * @param {Position} position
   * @param {number} seen
   */
  constructor(root, host, position, seen) {
    this.root = root;
    this.host = host;
    this.position = position;
    this.legal = legalMoves(position);
    this.past = pastMoves(position);
    this.news = this.past.slice(seen).slice(-LONGEST_REPLAY);
    this.aid = recall(AID_SETTING) !== false;
    this.primerPage = position.guided && position.view.phase === "seed" && this.legal.length > 0 ? 0 : PRIMER.length;
    this.socket = sole(this.legal.map((move) => move.socket));
    this.piece = sole(this.legal.map((move) => move.piece));
  }

  async begin() {
    const { position, host, news } = this;
    const { harvest } = position.view;
    this.step();
    if (news.length === 0) return;
    host.announce(`${story(position, news)} ${harvest ? verdict(position, harvest) : ""}`);
    if (host.reducedMotion) return;
    await settled(this.root);
    if (news.at(-1)?.rests) await sleep(PIN_TIME);
  }

  /** Draws, and says what to do next. */
  step() {
    const { position, host, legal } = this;
    const page = PRIMER.at(this.primerPage);
    if (legal.length > 0) host.prompt(page ? "First, how to play" : task(position.view, legal));
    if (position.guided) {
      const lesson = lessonFor(position);
      this.suggested = lesson?.move;
      if (lesson) host.coach(page?.lesson ?? lesson.text);
    }
    nextStep(this.root, () => this.draw());
  }

  /** @param {string} name */
  suggest(name) {
    const { seat, view } = this.position;
    this.suggested = readMove(name, seat ?? 0, view);
    if (this.legal.length > 0) ({ piece: this.piece, socket: this.socket } = this.suggested);
    this.draw();
  }

  /** @param {Odds[]} odds */
  explain(odds) {
    this.odds = odds;
    this.draw();
  }

  /** The legal move that the piece and socket in hand make, if they make one. */
  get move() {
    return this.legal.find(({ piece, socket }) => piece === this.piece && socket === this.socket);
  }

  /**
   * @param {string} key
   * @param {boolean} byKeyboard
   */
  press(key, byKeyboard) {
    if (key === "confirm") return this.confirm();
    if (key === "aid") {
      this.aid = !this.aid;
      remember(AID_SETTING, this.aid);
      return this.draw();
    }
    if (!SOCKETS.includes(key)) this.piece = key;
    else if (this.position.view.phase !== "seed") this.socket = key;
    this.draw();
    if (!byKeyboard) return;
    if (this.move) focusOn(this.root, "[data-key=confirm]");
    else if (key === this.piece) focusOn(this.root, ".socket[tabindex='0']");
    else if (this.legal.some(({ socket }) => socket === key)) autofocus(this.root);
  }

  confirm() {
    if (this.move) {
      void this.host.play(this.move.name);
    } else if (this.primerPage < PRIMER.length) {
      this.primerPage++;
      this.step();
    }
  }

  draw() {
    const { position, primerPage } = this;
    if (primerPage < PRIMER.length) {
      const button = { label: primerPage === PRIMER.length - 1 ? "Begin" : "Next", ready: true, autofocus: true };
      redraw(this.root, garden(drawPrimer(position.view, primerPage), confirmBar(`How to play: ${primerPage + 1} of ${PRIMER.length}`, button)));
      return;
    }
    const { harvest } = position.view;
    const fresh = this.host.reducedMotion ? [] : this.news;
    const field = drawField(position, this.overlay(fresh));
    const sky = drawSky(position, this.aid);
    if (harvest) {
      const bar = confirmBar(this.socket ? socketLabel(position, this.socket, false) : html("strong", {}, verdict(position, harvest)), null);
      redraw(this.root, garden(sky, field, bar, drawRecord(position, harvest)));
      return;
    }
    const suggested = this.suggested?.piece === this.piece ? "" : this.suggested?.piece ?? "";
    const tray = drawTray(position, { playable: this.legal.map((move) => move.piece), chosen: this.piece, suggested });
    redraw(this.root, garden(sky, field, tray, confirmBar(this.caption(), this.button()), drawOdds(position.view, this.odds)));
  }

  /** @param {Move[]} fresh */
  overlay(fresh) {
    const { position: { held, seat, view, review }, piece, socket, suggested } = this;
    return {
      aid: this.aid,
      odds: this.odds,
      fresh,
      recent: this.recent().filter((move) => review || move.seat !== seat),
      open: this.legal.filter((move) => !piece || move.piece === piece).map((move) => move.socket),
      chosen: socket,
      suggested: suggested && (review || (suggested.piece === piece && suggested.socket !== socket)) ? suggested.socket : "",
      preview: held ? readMove(held, seat ?? 0, view) : review ? suggested : this.move,
    };
  }

  /** The rival's last turn, and the viewer's own move on either side of it. */
  recent() {
    const { past, position: { seat } } = this;
    const other = seat === null ? past.at(-1)?.seat : 1 - seat;
    const end = past.findLastIndex((move) => move.seat === other);
    const start = past.findLastIndex((move, i) => i < end && move.seat !== other) + 1;
    if (this.position.review || past.length - end > 2) return past.slice(-1);
    const ownProbe = past[start - 1]?.verb === "probe" && end === past.length - 1 && seat !== null;
    return past.slice(ownProbe ? start - 1 : start, end < 0 ? undefined : end + 1);
  }

  caption() {
    const { position, move, socket, piece } = this;
    if (position.outcome) return "The game ended before the harvest, so the caps stay on.";
    if (move) return html("strong", {}, proposal(position.view, move, this.aid));
    if (position.review && this.suggested) return html("strong", {}, proposal(position.view, this.suggested, this.aid));
    if (position.held) return "Your seed is in. It will show when your rival has chosen too.";
    if (position.view.phase === "seed" && this.legal.length > 0) return `Choose a mushroom from your tray to seed in ${this.legal[0].socket}.`;
    if (socket) return `${socketLabel(position, socket, this.aid)} ${this.legal.length === 0 ? "" : this.missing()}`;
    if (piece && position.view.phase !== "close" && sole(this.legal.map((legal) => legal.piece)) === "") return this.missing();
    return story(position, this.recent()) || "The field is bare.";
  }

  /** What is left to choose before a move can be confirmed. */
  missing() {
    const planting = this.position.view.phase === "plant";
    if (!this.piece && this.legal.some((move) => move.socket === this.socket)) return `Now choose ${planting ? "a mushroom" : "a probe or a crown"} from your tray.`;
    return planting ? "Choose a glowing socket." : "Choose a glowing rival mushroom.";
  }

  button() {
    if (this.legal.length === 0) return null;
    const verb = sole(this.legal.filter((move) => !this.piece || move.piece === this.piece).map((move) => move.verb)) || "confirm";
    return { label: verb[0].toUpperCase() + verb.slice(1), ready: this.move !== undefined };
  }
}

/**
 * The one value that a list repeats, or "" if it has others or none.
 *
 * @param {string[]} values
 */
function sole(values) {
  return new Set(values).size === 1 ? values[0] : "";
}
