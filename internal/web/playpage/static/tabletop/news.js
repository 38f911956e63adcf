// What has happened lately: the last moves, where they touched, and the end of a round.

import { html } from "/static/dom.js";
import { drawPiece, pieceWords } from "./pieces.js";

/** @import { Scene, Told } from "./scene.js" */
/** @import { Line } from "./types.js" */

const MOST_LINES = 3, MOST_OF_ONE_MOVE = 8;

/**
 * The move that matters most: the rival's last, or for an onlooker anybody's.
 *
 * @param {Scene} scene
 */
function latestMove(scene) {
  const { seat, review, outcome } = scene.snapshot;
  return scene.lastMoveOf(seat === null || review || outcome ? null : 1 - seat);
}

/**
 * @param {Scene} scene
 * @param {number} read How many moves are in rounds whose end the viewer has read.
 */
export function drawNews(scene, read) {
  const { seat, review, outcome, history, movers } = scene.snapshot, latest = latestMove(scene);
  const from = review ? history.length : outcome ? latest : scene.lastMoveOf(seat);
  const ended = review || outcome ? 0 : scene.log.findLastIndex((line) => line.ends_round && line.move <= read);
  const lines = scene.log.filter((line, i) => line.move >= from && i >= ended);
  // A turn may take several moves.
  const isLatest = (/** @type {Line} */ { move }) => move === latest || (seat !== null && move > from && movers[move - 1] === 1 - seat);
  const shown = lines.filter((line, i) => isLatest(line) || i >= lines.length - MOST_LINES).slice(-MOST_OF_ONE_MOVE);
  return html("p", { class: "tt-news", "data-key": "news" }, shown.map((line) =>
    html("span", { class: (isLatest(line) || line.ends_round) && "tt-headline", "data-key": `${line.move} ${line.text}` }, line.text, drawShown(scene, line), " ")));
}

/**
 * @param {Scene} scene
 * @param {Line} line
 */
function drawShown(scene, { pieces = [] }) {
  return pieces.length > 0 && html("span", { class: "tt-shown", role: "img", "aria-label": pieces.map((piece) => pieceWords(scene, piece)).join(", ") },
    pieces.map((piece) => drawPiece(scene, piece)));
}

/**
 * Tells how each round ended: the lines of the move that ended it, and of the
 * players' moves that led there.
 *
 * @param {Scene} scene
 * @param {Told[]} endings
 */
export function drawBanner(scene, endings) {
  const { movers, history } = scene.snapshot, last = endings[endings.length - 1];
  const cause = movers.slice(0, last.move).findLastIndex((mover) => mover !== null) + 1;
  // An answer makes no sense without what it answered.
  const isAnswer = movers[cause - 2] === 1 - (movers[cause - 1] ?? NaN) && !history[cause - 2].startsWith("?")
    && !scene.log.some((line) => line.ends_round && line.move === cause - 1);
  const lines = scene.log.slice(0, scene.log.indexOf(last) + 1).filter((line) => endings.includes(line) || [cause - Number(isAnswer), cause, last.move].includes(line.move));
  return html("div", { class: "tt-banner", "data-key": `banner ${last.move}`, tabindex: 0, role: "group", "aria-label": "The end of the round" },
    html("div", {}, lines.map((line) => html("p", { class: line.ends_round && "tt-headline" }, html("span", {}, line.text), drawShown(scene, line)))));
}

/**
 * The keys of the cells named in the latest move, and in its player's moves just before.
 *
 * @param {Scene} scene
 */
export function latestCells(scene) {
  const { history, movers } = scene.snapshot, latest = latestMove(scene), mover = movers[latest - 1] ?? null;
  if (mover === null) return [];
  const start = movers.slice(0, latest).findLastIndex((other) => other === 1 - mover) + 1;
  return history.slice(start, latest).filter((_, i) => movers[start + i] === mover).flatMap((entry) => {
    const [verb, ...words] = entry.split(" ");
    return (scene.action(verb).slots ?? []).flatMap((slot, i) => {
      const zone = scene.zone(slot.zone, mover);
      return zone ? scene.spots(zone).filter(({ cell }) => cell === words[i]).map(({ key }) => key) : [];
    });
  });
}
