// One snapshot's tabletop, made ready to draw: its defaults filled in, and a key
// for each place that can be touched.

/** @import { Snapshot } from "foxfire/table" */
/** @import { Action, Face, Line, Piece, Track, Zone } from "./types.js" */

/**
 * A piece in a row, a whole stack, a cell, a screen, or an empty zone.
 *
 * @typedef {{ key: string, zone: Zone, cell: string, pieces: Piece[] }} Spot
 */

/** @typedef {Line & { seat: 0 | 1 | null }} Told A line with the names put in, and the player with whom it begins. */

/** @param {string} name */
export function titled(name) {
  const words = name.replaceAll(/(?<=\p{L})[-_]/gu, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * @param {{ owner?: number }} thing
 * @returns {0 | 1 | null}
 */
export function seatOf({ owner }) {
  return owner === 1 ? 0 : owner === 2 ? 1 : null;
}

export class Scene {
  /** @type {Map<Zone, Spot[]>} */
  #spots = new Map();
  /** @type {Told[] | undefined} */
  #log;

  /** @param {Snapshot<unknown>} snapshot */
  constructor(snapshot) {
    const { faces = [], actions = [], zones = [], tracks = [], prompt = "" } = snapshot.tabletop ?? {};
    this.snapshot = snapshot;
    this.faces = faces;
    this.actions = actions;
    this.zones = zones;
    this.tracks = tracks;
    this.prompt = this.say(prompt).replace(/[\p{L}\p{N}]$/u, "$&.");
    /** The seat at the foot of the table. */
    this.near = snapshot.seat ?? 0;
  }

  /**
   * Puts the players' names into a game's text.
   *
   * @param {string} [text]
   */
  say(text = "") {
    return text.replaceAll(/\{([01])\}/g, (_, seat) => this.snapshot.players[seat].name);
  }

  /** @param {Zone | Track | Face} thing */
  title(thing) {
    return this.say(thing.title) || titled(thing.name);
  }

  /**
   * @param {string} name
   * @returns {Face}
   */
  face(name) {
    return this.faces.find((face) => face.name === name) ?? { name };
  }

  /**
   * @param {string} verb
   * @returns {Action & { label: string }}
   */
  action(verb) {
    const action = this.actions.find((other) => other.verb === verb) ?? { verb };
    return { ...action, label: this.say(action.label) || titled(verb) };
  }

  /**
   * The zone that a mover means by a name.
   *
   * @param {string | undefined} name
   * @param {number} mover
   */
  zone(name, mover) {
    const named = this.zones.filter((zone) => zone.name === name);
    return named.find((zone) => seatOf(zone) === mover) ?? named.find((zone) => !zone.owner) ?? named.at(0);
  }

  /** @param {Zone} zone */
  spots(zone) {
    const spots = this.#spots.get(zone) ?? spotsOf(zone);
    this.#spots.set(zone, spots);
    return spots;
  }

  get allSpots() {
    return this.zones.flatMap((zone) => this.spots(zone));
  }

  /** Each face that the viewer can see, wherever it lies: "fox:1", "fox:2". */
  get facesInSight() {
    const number = numberer();
    return this.zones.flatMap(({ pieces = [] }) => pieces.flatMap(({ face }) => face ? number(face) : []));
  }

  /**
   * Reads out a move, or as much of one as is known: "Step a1 to b1".
   *
   * @param {string} move
   */
  phrase(move) {
    const [verb, ...words] = move.split(" "), { label, slots = [] } = this.action(verb);
    return label + words.map((word, i) => {
      const slot = slots.at(i), lead = !slot?.before ? " " : /^[,:;]/.test(slot.before) ? `${slot.before} ` : ` ${slot.before} `;
      const isCell = this.zones.some((zone) => zone.name === slot?.zone && zone.cells?.some((row) => row.includes(word)));
      const isFace = (slot?.zone || slot?.faces) && !isCell && word !== "?";
      return this.say(lead) + (isFace ? this.title(this.face(word)) : word);
    }).join("");
  }

  /** The game's log, and a line for each player's move that it passes over. */
  get log() {
    if (this.#log) return this.#log;
    const { history, movers, tabletop } = this.snapshot, lines = tabletop?.log ?? [];
    const told = new Set(lines.map((line) => line.move));
    /** @type {Line[]} */
    const untold = history.flatMap((entry, i) => told.has(i + 1) || movers[i] === null ? [] : 
      { text: entry.startsWith("?") ? `{${movers[i]}} chooses in secret.` : `{${movers[i]}}: ${this.phrase(entry)}.`, move: i + 1 });
    this.#log = [...lines, ...untold].sort((a, b) => a.move - b.move)
      .map((line) => ({ ...line, text: this.say(line.text), seat: line.text.startsWith("{0}") ? 0 : line.text.startsWith("{1}") ? 1 : null }));
    return this.#log;
  }

  /**
   * How many moves had been made once a seat made its latest.
   *
   * @param {number | null} seat Null is either player.
   */
  lastMoveOf(seat) {
    return this.snapshot.movers.findLastIndex((mover) => mover !== null && mover === (seat ?? mover)) + 1;
  }
}

/**
 * @param {Zone} zone
 * @returns {Spot[]}
 */
function spotsOf(zone) {
  const { pieces = [], cells = [] } = zone, key = `${zone.name}:${zone.owner ?? 0}`;
  if (cells.length > 0) {
    return cells.flat().filter(Boolean).map((cell) => ({ key: `${key}:${cell}`, zone, cell, pieces: pieces.filter((piece) => piece.cell === cell) }));
  }
  if (zone.stacked || pieces.length === 0) return [{ key, zone, cell: "", pieces }];
  const number = numberer();
  const spots = pieces.map((piece) => ({ key: `${key}:${number(piece.face ?? "")}`, zone, cell: "", pieces: [piece] }));
  return zone.screened ? [...spots, { key, zone, cell: "", pieces: [] }] : spots;
}

/** Returns a function that tells equal names apart: "fox:1", "owl:1", "fox:2". */
export function numberer() {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return (/** @type {string} */ name) => {
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${name}:${counts.get(name)}`;
  };
}
