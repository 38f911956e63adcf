// Builds a move touch by touch. Each legal move becomes a route, a list of steps,
// and each touch leaves only the routes that it fits. "play fox owl" might be:
//
//	touch a fox in the hand · "Play" · the button with an owl · done
//
// A button that is the only way on is pressed for the player, so most routes take
// fewer touches than they have steps: here, two.

/** @import { Scene } from "./scene.js" */
/** @import { Slot } from "./types.js" */

/**
 * @typedef {object} Step
 * @property {string[]} keys Touching any of these takes the step.
 * @property {string} soFar The words of the move that are settled after it.
 * @property {string} ask What to tell a player who has yet to take it.
 * @property {Button} [button] Set if the step is not on the table.
 *
 * @typedef {{ key: string, label: string, group: string, face?: string, help?: string }} Button
 * @typedef {{ move: string, steps: Step[] }} Route
 */

/** Up to this many buttons, a verb and its first word are chosen with one touch. */
const MOST_AT_ONCE = 14;

export class Choice {
  /** The keys touched so far. @type {string[]} */
  touched = [];
  /** The steps on offer before each touch, and after the last. @type {Step[][]} */
  #offers = [];
  /** The words settled so far. */
  words = "";
  /** The move, once it is whole. */
  move = "";
  #routes;

  /**
   * @param {Scene} scene
   * @param {string[]} moves
   * @param {number} mover
   */
  constructor(scene, moves, mover) {
    const isCrowded = new Set(moves.map((move) => move.split(" ", 2).join(" ")).filter((start) => startsWithButton(scene, start))).size > MOST_AT_ONCE;
    this.#routes = moves.map((move) => ({ move, steps: stepsOf(scene, move, mover, isCrowded) }));
    this.follow([]);
  }

  /** The steps that may be taken next. */
  get next() {
    return this.#offers[this.touched.length];
  }

  /** The buttons for the next step; or, once the move is whole, those of the last. */
  get buttons() {
    const steps = this.move ? (this.#offers.at(-2) ?? []) : this.next;
    return [...new Map(steps.flatMap(({ button }) => button ? [[button.key, button]] : [])).values()];
  }

  /**
   * Takes a touch as the next step, as an earlier one made afresh, or as the
   * undoing of itself. Returns false if it is none of those.
   *
   * @param {string} key
   */
  touch(key) {
    const level = this.#offers.findLastIndex((_, at) => this.#isOffered(at, key)), again = this.touched.lastIndexOf(key);
    if (level < 0) return false;
    this.follow(again >= level ? this.touched.slice(0, again) : [...this.touched.slice(0, level), key]);
    return true;
  }

  undo() {
    this.follow(this.touched.slice(0, -1));
  }

  /**
   * Makes all the touches of a move.
   *
   * @param {string} move
   */
  select(move) {
    const steps = this.#routes.find((route) => route.move === move)?.steps ?? [];
    this.follow([]);
    for (const step of steps) {
      const key = this.next.includes(step) && step.keys.find((other) => this.#isOffered(this.touched.length, other));
      if (key) this.follow([...this.touched, key]);
    }
  }

  /**
   * @param {number} level
   * @param {string} key
   */
  #isOffered(level, key) {
    // Of two like cards, the second touch must be on the other one.
    const isSpent = this.touched.slice(0, level).includes(key);
    return this.#offers[level].some(({ keys }) => keys.includes(key) && !(isSpent && keys.length > 1));
  }

  /**
   * Starts again, and makes as many of these touches as still fit.
   *
   * @param {string[]} keys
   */
  follow(keys) {
    let routes = this.#routes;
    this.touched = [];
    this.#offers = [];
    this.words = this.move = "";
    for (let depth = 0; routes.length > 0 && depth < routes[0].steps.length; depth++) {
      const steps = routes.map((route) => route.steps[depth]), [first] = steps;
      const isForced = steps.every(({ button }) => button && button.key === first.button?.key);
      const key = isForced ? first.keys[0] : keys[this.touched.length];
      if (!isForced) this.#offers.push(steps);
      routes = routes.filter((route) => route.steps[depth].keys.includes(key));
      if (routes.length === 0) return;
      if (!isForced) this.touched.push(key);
      const settled = new Set(routes.map((route) => route.steps[depth].soFar));
      if (settled.size === 1) [this.words] = settled;
    }
    this.#offers.push([]);
    this.move = routes[0]?.move ?? "";
  }
}

/**
 * @param {Scene} scene
 * @param {string} start A verb, and its first word if it has one.
 */
function startsWithButton(scene, start) {
  const { zone, slots } = scene.action(start.split(" ")[0]);
  return !zone && !slots?.[0]?.zone;
}

/**
 * @param {Scene} scene
 * @param {string} move
 * @param {number} mover
 * @param {boolean} isCrowded
 * @returns {Step[]}
 */
function stepsOf(scene, move, mover, isCrowded) {
  const [verb, ...words] = move.split(" "), action = scene.action(verb), { label, help } = action;
  /** @type {(button: Button, soFar: string, ask?: string) => Step} */
  const press = (button, soFar, ask = "") => ({ keys: [button.key], soFar, ask, button });
  const steps = words.map((word, i) => {
    const slot = action.slots?.[i] ?? {}, soFar = [verb, ...words.slice(0, i + 1)].join(" "), ask = scene.say(slot.label);
    const keys = placesOf(scene, slot, word, mover);
    if (keys.length > 0) return { keys, soFar, ask };
    const face = slot.faces || (slot.zone && scene.faces.some(({ name }) => name === word)) ? word : undefined;
    const group = i > 0 ? ask : ask && words.length > 1 ? `${label}: ${ask[0].toLowerCase()}${ask.slice(1)}` : label;
    return press({ key: soFar, label: face ? scene.title(scene.face(word)) : word, group, face, help }, soFar, ask);
  });
  const zone = scene.zone(action.zone, mover), button = { key: verb, label, group: "", help };
  if (zone) steps.unshift({ keys: scene.spots(zone).map(({ key }) => key), soFar: verb, ask: "" }, press(button, verb));
  else if (steps[0] && !steps[0].button) steps.splice(1, 0, press(button, steps[0].soFar));
  else if (steps.length === 0 || isCrowded) steps.unshift(press(button, verb));
  // This last step tells a move from a longer one that begins like it.
  return [...steps, press({ key: `${move}.`, label: scene.phrase(move), group: "" }, move)];
}

/**
 * The keys of the spots where a slot's word can be touched.
 *
 * @param {Scene} scene
 * @param {Slot} slot
 * @param {string} word
 * @param {number} mover
 */
function placesOf(scene, slot, word, mover) {
  const zone = scene.zone(slot.zone, mover), spots = zone ? scene.spots(zone) : [];
  const cell = spots.find((spot) => spot.cell === word);
  if (cell) return [cell.key];
  return spots.filter(({ pieces }) => (zone?.stacked ? pieces.slice(-1) : pieces).some(({ face }) => face === word)).map(({ key }) => key);
}
