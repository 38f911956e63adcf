// False Lantern's table. A move is a route and a confirmation. A reveal stays up
// until the viewer has read it, though the next exchange may have begun.

/** @import { Host, Mount, Table } from "foxfire/table" */
/** @import { Mix } from "./mix.js" */
/** @import { Exchange, Position, View } from "./view.js" */
import { html } from "/static/dom.js";
import { confirmBar, focusOn, garden, listen, nextStep, settled } from "/static/garden.js";
import { redraw } from "/static/redraw.js";
import { drawExchanges } from "./exchanges.js";
import { lessonFor } from "./guide.js";
import { drawMix } from "./mix.js";
import { drawTray } from "./tray.js";
import { routeOf } from "./view.js";
import { drawVine } from "./vine.js";
import { TASKS, account, deed, headline, proposal, situation } from "./words.js";

const BUTTONS = { fly: "Fly", claim: "Claim", reply: "Reply", over: "" };

/** @type {Mount<View>} */
export function mount(root, host) {
  return new LanternTable(root, host);
}

/** @param {string} entry */
function isReveal(entry) {
  return /^(reply|foul)/.test(entry);
}

/**
 * A player who reopens the table may have been away for the last reveal.
 *
 * @param {Position} position
 */
function hasNotMovedSinceReveal({ history, movers, seat, outcome }) {
  const reveal = history.findLastIndex(isReveal);
  return reveal >= 0 && !outcome && !movers.slice(reveal + 1).includes(seat);
}

/** @implements {Table<View>} */
class LanternTable {
  /** @type {Position | undefined} */
  position;
  /** Whether the last finished exchange is on the table, in place of the current one. */
  revealing = false;
  chosen = "";
  suggested = "";
  /** @type {Mix | undefined} */
  mix;

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(root, host) {
    this.root = root;
    this.host = host;
    root.classList.add("lantern");
    listen(root, (key, byKeyboard) => this.position && this.press(this.position, key, byKeyboard));
  }

  /**
   * @param {Position} position
   * @param {number} seen
   */
  async update(position, seen) {
    const news = position.history.slice(seen);
    const revealed = news.some(isReveal);
    // A spectator follows along without pressing anything.
    const unread = this.position ? this.revealing : hasNotMovedSinceReveal(position);
    this.revealing = revealed || (unread && position.seat !== null && !position.review);
    this.mix = undefined;
    this.position = position;
    this.show(position);
    if (revealed || (news.length > 0 && !this.revealing)) this.announce(position);
    if (revealed) await settled(this.root);
  }

  /**
   * @param {number} index
   * @param {Position} position
   */
  describe(index, position) {
    return deed(position.history[index]);
  }

  /** @param {string} move */
  suggest(move) {
    if (!this.position) return;
    if (this.revealing) {
      this.revealing = false;
      this.show(this.position);
    }
    this.suggested = routeOf(move);
    if (this.position.legal.includes(move)) this.chosen = this.suggested;
    this.draw(this.position);
  }

  /** @param {Mix} mix */
  explain(mix) {
    this.mix = mix;
    if (this.position) this.draw(this.position);
  }

  /**
   * @param {Position} position
   * @param {string} key
   * @param {boolean} byKeyboard
   */
  press(position, key, byKeyboard) {
    if (key !== "confirm") {
      this.chosen = key;
      this.draw(position);
      if (byKeyboard) focusOn(this.root, "[data-key=confirm]");
    } else if (this.revealing) {
      this.revealing = false;
      this.show(position);
      this.announce(position);
    } else {
      void this.host.play(`${position.view.phase} ${this.chosen}`);
    }
  }

  /**
   * The exchange on the table.
   *
   * @param {Position} position
   */
  exchange({ view: { current, exchanges } }) {
    return current && !this.revealing ? current : exchanges[exchanges.length - 1];
  }

  /**
   * Draws a new step, with nothing in hand.
   *
   * @param {Position} position
   */
  show(position) {
    const lesson = position.guided ? lessonFor(position, this.exchange(position)) : undefined;
    if (lesson) this.host.coach(lesson.text);
    if (position.legal.length > 0) this.host.prompt(this.revealing ? "See the reveal" : TASKS[position.view.phase]);
    this.chosen = "";
    this.suggested = lesson?.route ?? "";
    nextStep(this.root, () => this.draw(position));
  }

  /** @param {Position} position */
  announce(position) {
    const exchange = this.exchange(position);
    this.host.announce(exchange.award ? `${headline(exchange)} ${account(position, exchange)}` : situation(position, exchange));
  }

  /** @param {Position} position */
  draw(position) {
    const exchange = this.exchange(position), near = position.seat ?? 0;
    const open = exchange.award ? [] : position.legal.map(routeOf);
    redraw(this.root, garden(
      drawVine(position, 1 - near, exchange),
      drawTray(position, exchange, { open, chosen: this.chosen, suggested: this.suggested }),
      drawVine(position, near, exchange),
      this.bar(position, exchange),
      this.mix && drawMix(position, this.mix, this.revealing),
      drawExchanges(position)));
  }

  /**
   * @param {Position} position
   * @param {Exchange} exchange
   */
  bar(position, exchange) {
    const { chosen } = this;
    if (exchange.award) {
      const text = [html("strong", {}, headline(exchange)), " ", account(position, exchange)];
      return confirmBar(text, position.review ? null : position.view.current && { label: "Go on", ready: true, autofocus: true });
    }
    const text = chosen ? html("strong", {}, proposal(position, exchange, chosen)) : situation(position, exchange);
    return confirmBar(text, position.legal.length > 0 ? { label: BUTTONS[position.view.phase], ready: chosen !== "" } : null);
  }
}
