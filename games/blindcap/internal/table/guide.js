// The lessons of a first game. Each is a rule, which comes with its round, and
// advice, which follows the position. So a learner who ignores the advice still
// meets every rule once, and is told nothing untrue.

/** @import { Move, Mushroom, Position, View } from "./view.js" */
import { legalMoves, placeOf } from "./view.js";
import { couldBe, one } from "./words.js";

/** @typedef {{ text: string, move?: Move }} Lesson */

/**
 * By phase and round. The learner starts the odd rounds.
 *
 * @type {Record<string, string | undefined>}
 */
const RULES = {
  "plant 1": "A turn has two steps. First, plant in any empty socket.",
  "act 1": "Second, probe or crown a rival mushroom.",
  "plant 2": "Stars mark your rival’s last moves.",
  "plant 3": "You take it in turns to start a round, so each moves twice running.",
  "act 3": "You must use all your probes and crowns, in any order.",
  "plant 4": "A grove that your rival has crowned scores for them, whoever adds to it.",
  "act 4": "One crown is always kept for the end.",
  "plant 5": "This is your last mushroom.",
  "act 5": "After this round, only the last crowns remain.",
};

/**
 * What to tell the learner now, and the move that it recommends.
 *
 * @param {Position} position
 * @returns {Lesson | undefined} Nothing while the rival moves.
 */
export function lessonFor(position) {
  const { view } = position;
  if (view.harvest) {
    return { text: "The harvest! Each outline is a grove. One player’s crown earns its size times itself; with both, each earns its size. The table below adds them up. You know the whole game now." };
  }
  if (position.outcome) return { text: "" };
  const legal = legalMoves(position);
  if (legal.length === 0) return undefined;
  if (view.phase === "seed") {
    return { move: legal[0], text: `To begin, you each seed one mushroom in secret, in the middle of the field. Choose the ${legal[0].piece} in your tray, then press Seed.` };
  }
  // The mushrooms that the learner knows most about come first.
  const rivals = view.mushrooms.filter(({ owner }) => owner !== position.seat).sort((a, b) => a.could.length - b.could.length);
  const { move, text } = view.phase === "plant" ? planting(view, legal, rivals) : acting(view, legal, rivals);
  const rule = RULES[`${view.phase} ${view.round}`];
  return { move, text: rule ? `${rule} ${text}` : text };
}

/**
 * @param {View} view
 * @param {Move[]} legal
 * @param {Mushroom[]} rivals
 * @returns {Lesson}
 */
function planting(view, legal, rivals) {
  const safe = legal.filter((plant) => !mayJoinRivalsGrove(view, plant));
  const plants = safe.length > 0 ? safe : legal;
  const beside = (/** @type {Mushroom} */ { socket, could }) => plants.find((plant) => could.includes(plant.piece) && distance(plant.socket, socket) === 1);

  for (const known of rivals.filter(({ could }) => could.length === 1)) {
    const move = beside(known);
    if (!move) continue;
    const contest = safe.includes(move) ? "" : ", though your rival’s crown may share it";
    const grove = `${known.crowned ? "the grove that you have crowned" : "a grove that you can crown"}${contest}`;
    const doubled = view.key.some((row) => row.species === move.piece && row.double) ? " It scores double, too." : "";
    return { move, text: `The pins show that ${known.socket} ${couldBe(known.could)}. Plant your own beside it, in ${move.socket}, to grow ${grove}. Diagonals do not join.${doubled}` };
  }

  const studied = rivals.find(({ could }) => could.length === 2);
  // Species are worth saving only until a second probe could have settled it.
  const gamble = studied && view.round > 2 && beside(studied);
  if (gamble) {
    return { move: gamble, text: `The cap in ${studied.socket} ${couldBe(studied.could)}, so ${one(gamble.piece)} beside it, in ${gamble.socket}, may grow a grove.` };
  }

  const spare = (/** @type {Move} */ move) => (studied?.could.includes(move.piece) ? 0 : 10) + (view.key.find((row) => row.species === move.piece)?.in_tray ?? 0);
  const room = (/** @type {Move} */ move) => Math.min(...view.mushrooms.map(({ socket }) => distance(socket, move.socket)));
  const [move] = plants.toSorted((a, b) => spare(b) - spare(a) || room(b) - room(a));
  const advice = `${one(move.piece)} in ${move.socket}`;
  if (view.round === 1) return { move, text: `Your rival can crown your mushrooms, so keep them apart for now: try ${advice}, then press Plant.` };
  if (studied && view.round === 2 && !studied.could.includes(move.piece)) {
    return { move, text: `Your pin shows that ${studied.socket} ${couldBe(studied.could)}: see the pictures under its cap. Save those until you know which, and for now put ${advice}.` };
  }
  return { move, text: `With no sure grove to add to, try ${advice}.` };
}

/**
 * @param {View} view
 * @param {Move[]} legal
 * @param {Mushroom[]} rivals
 * @returns {Lesson}
 */
function acting(view, legal, rivals) {
  const options = (/** @type {string} */ verb) => rivals.flatMap((mushroom) => {
    const move = legal.find((action) => action.verb === verb && action.socket === mushroom.socket);
    return move ? { ...mushroom, move } : [];
  });
  const crowns = options("crown").sort((a, b) => promise(view, b) - promise(view, a));
  const crown = crowns.find((target) => target.could.length === 1 && promise(view, target) > 0) ?? crowns[0];
  const probes = options("probe");
  const probe = probes.find(({ could }) => could.length > 1) ?? probes[0];

  if (view.phase === "close") {
    return { move: crown.move, text: `Every mushroom is planted, and you each place one last crown. A second crown adds nothing to your own grove, but one in your rival’s cuts it down to its size. Try ${crown.socket}.` };
  }
  if (crown?.could.length === 1 && promise(view, crown) > 0) {
    return { move: crown.move, text: `You know that ${crown.socket} is ${one(crown.could[0])}. ${crowning(view, crown)} Choose the crown, then ${crown.socket}.` };
  }
  if (!probe) {
    return { move: crown.move, text: `Your probes are spent, so crown a rival cap beside mushrooms that may match it. The one in ${crown.socket} ${couldBe(crown.could)}.` };
  }
  const { move, socket } = probe;
  if (view.round === 1) {
    return { move, text: `You know nothing yet, so choose the ${move.piece} probe and then ${socket}. Press Probe, and watch whether it sinks.` };
  }
  if (!probe.pins.some(Boolean)) return { move, text: `Try the ${move.piece} probe on ${socket}, or on any rival cap that you wonder about.` };
  if (view.round > 2) return { move, text: `The ${move.piece} probe would settle what is in ${socket}.` };
  return { move, text: `One pin halves the possibilities, and a second settles them. Put the ${move.piece} probe into ${socket}, then compare both pins with the patterns in your tray.` };
}

/**
 * What a crown would do on a rival mushroom whose species is known.
 *
 * @param {View} view
 * @param {Mushroom} target
 */
function crowning(view, { socket, owner, could: [species] }) {
  const rivalsCrown = (/** @type {Mushroom[]} */ grove) => grove.find((mushroom) => mushroom.crowned && mushroom.owner !== owner)?.socket;
  const sure = rivalsCrown(sureGrove(view, socket, species)), possible = rivalsCrown(possibleGrove(view, socket, species));
  if (sure) return `Your rival has crowned its grove, at ${sure}. Crown it too: a contested grove earns each of you its size, not its size times itself.`;
  if (possible) return `Crown it for its grove. If that reaches your rival’s crown at ${possible}, it is contested, and earns each of you only its size.`;
  return "Crown it to claim its whole grove, with any mushrooms that join it later.";
}

/**
 * Whether a plant could add to a grove that the rival has crowned.
 *
 * @param {View} view
 * @param {Move} plant
 */
function mayJoinRivalsGrove(view, { seat, piece, socket }) {
  return possibleGrove(view, socket, piece).some((mushroom) => mushroom.owner === seat && mushroom.crowned);
}

/**
 * @param {View} view
 * @param {string} socket
 * @param {string} kind
 */
function possibleGrove(view, socket, kind) {
  return joined(socket, view.mushrooms.filter(({ species, could }) => (species ? species === kind : could.includes(kind))));
}

/**
 * @param {View} view
 * @param {string} socket
 * @param {string} kind
 */
function sureGrove(view, socket, kind) {
  return joined(socket, view.mushrooms.filter(({ species, could }) => (species ? species === kind : could.length === 1 && could[0] === kind)));
}

/**
 * The mushrooms that a path through them links to a socket.
 *
 * @param {string} socket
 * @param {Mushroom[]} alike
 */
function joined(socket, alike) {
  const grove = new Set([socket]);
  for (const reached of grove) {
    for (const mushroom of alike) if (distance(mushroom.socket, reached) === 1) grove.add(mushroom.socket);
  }
  return alike.filter((mushroom) => grove.has(mushroom.socket));
}

/**
 * A rough guess at the worth of a crown: how likely the neighbours are to match,
 * less those that the learner has crowned already.
 *
 * @param {View} view
 * @param {Mushroom} target
 */
function promise(view, target) {
  const isMine = (/** @type {Mushroom} */ { crowned, owner }) => crowned && owner === target.owner;
  if (target.could.length === 1 && sureGrove(view, target.socket, target.could[0]).some(isMine)) return -1;
  let worth = 1 / target.could.length;
  for (const { socket, could, crowned, owner } of view.mushrooms) {
    if (distance(socket, target.socket) !== 1) continue;
    const match = could.filter((species) => target.could.includes(species)).length / (could.length * target.could.length);
    worth += crowned && owner === target.owner ? -2 * match : match;
  }
  return worth;
}

/**
 * @param {string} from
 * @param {string} to
 */
function distance(from, to) {
  const a = placeOf(from), b = placeOf(to);
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
