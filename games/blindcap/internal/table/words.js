// What the table says, on the page and to a screen reader.

/** @import { Harvest, Move, Mushroom, Position, View } from "./view.js" */
import { nameOf } from "/static/garden.js";
import { PROBES, mushroomAt } from "./view.js";

/** @param {string[]} species */
function either(species) {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(species);
}

/** @param {string} species */
export function one(species) {
  return `${/^[aeiou]/.test(species) ? "an" : "a"} ${species}`;
}

/**
 * A move that was made, without its player: "planted in b2".
 *
 * @param {Move} move
 */
export function deed({ verb, piece, socket, rests }) {
  if (verb === "crown") return `crowned ${socket}`;
  if (verb === "probe") return `probed ${socket}, ${piece}: ${rests}`;
  return `${verb}ed ${piece === "?" ? "" : `${one(piece)} `}in ${socket}`;
}

/**
 * A move that could be made: "probe e1, one-dot".
 *
 * @param {Move} move
 */
export function phrase({ verb, piece, socket }) {
  if (verb === "crown") return `crown ${socket}`;
  return verb === "probe" ? `probe ${socket}, ${piece}` : `${verb} ${one(piece)} in ${socket}`;
}

/**
 * Tells moves in sentences, one for each turn.
 *
 * @param {Position} position
 * @param {Move[]} moves
 */
export function story(position, moves) {
  const continues = (/** @type {number} */ i) => moves[i - 1]?.verb === "plant" && moves[i]?.seat === moves[i - 1].seat;
  return moves.map((move, i) => `${continues(i) ? "and" : nameOf(position, move.seat)} ${deed(move)}${continues(i + 1) ? "" : "."}`).join(" ");
}

/**
 * What the viewer has to do, beside whose turn it is.
 *
 * @param {View} view
 * @param {Move[]} legal
 */
export function task(view, legal) {
  if (view.phase === "seed") return "Seed in secret";
  if (view.phase === "plant") return "Plant a mushroom";
  if (view.phase === "close") return "Place your last crown";
  const verbs = new Set(legal.map((move) => move.verb));
  if (verbs.size > 1) return "Probe or crown";
  return verbs.has("probe") ? "Probe a rival cap" : "Crown a rival cap";
}

/**
 * What confirming a move will do.
 *
 * @param {View} view
 * @param {Move} move
 * @param {boolean} aid
 */
export function proposal(view, { verb, piece, socket }, aid) {
  const could = aid ? mushroomAt(view, socket)?.could : undefined;
  if (verb === "crown") return `Crown ${socket}, for good.${could ? ` It ${couldBe(could)}.` : ""}`;
  if (verb !== "probe") return `${verb === "seed" ? "Seed" : "Plant"} ${one(piece)} in ${socket}. Only you will know its species.`;
  const meanings = ["Low", "High"].flatMap((rests) => {
    const fits = view.key.filter((row) => row.pins[PROBES.indexOf(piece)] === rests.toLowerCase() && (could?.includes(row.species) ?? true));
    return fits.length > 0 ? `${rests}: ${either(fits.map((row) => row.species))}.` : [];
  });
  return `Probe ${socket}, ${piece} channel. ${meanings.join(" ")}`;
}

/** @param {string[]} could */
export function couldBe(could) {
  return could.length === 1 ? `must be ${one(could[0])}` : `could be ${either(could)}`;
}

/**
 * All that the viewer can see of a socket.
 *
 * @param {Position} position
 * @param {string} socket
 * @param {boolean} aid
 */
export function socketLabel(position, socket, aid) {
  const mushroom = mushroomAt(position.view, socket);
  if (!mushroom) return `${socket}: empty.`;
  const { owner, species, pins, could } = mushroom;
  const whose = owner === position.seat ? "your" : `${position.players[owner].name}’s`;
  const details = [
    `${socket}: ${whose} ${species ?? "mushroom"}`,
    ...pins.flatMap((rests, channel) => (rests ? `${PROBES[channel]} pin ${rests}` : [])),
    ...(mushroom.crowned ? [`crowned by ${crowner(position, mushroom)}`] : []),
  ];
  return `${details.join(", ")}.${aid && !species ? ` It ${couldBe(could)}.` : ""}`;
}

/**
 * @param {Position} position
 * @param {Mushroom} mushroom
 */
function crowner(position, { owner }) {
  return 1 - owner === position.seat ? "you" : position.players[1 - owner].name;
}

/**
 * Who won the harvest, and on which row.
 *
 * @param {Position} position
 * @param {Harvest} harvest
 */
export function verdict(position, { rows, winner }) {
  const decider = rows.find((row) => row.decides);
  const level = `Level at ${rows[0].values[0]}`;
  if (winner === null || !decider) return `${level}${rows.length > 1 ? ", and on every tiebreak" : ""}: the win is shared.`;
  const wins = `${nameOf(position, winner)} won`;
  const margin = `${decider.values[winner]} to ${decider.values[1 - winner]}`;
  if (decider === rows[0]) return `${wins} the harvest, ${margin}.`;
  return `${level}. ${wins} the tiebreak: ${decider.label.toLowerCase()}, ${margin}.`;
}
