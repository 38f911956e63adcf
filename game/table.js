// The contract between the page and a game's table module. This file holds
// types only. A module exports one function, of type Mount:
//
//	/** @import { Mount } from "foxfire/table" */
//	/** @type {Mount<MyView>} */
//	export function mount(root, host) { return { update(snapshot) { ... } }; }
//
// The page draws everything around the table: the players, whose turn it is,
// the list of moves, the result, resigning, the rematch and the hand-over. The
// module draws the pieces, and holds no rules: what is legal is in the snapshot.
//
// The page's content security policy allows no inline script, <style> element
// or style attribute; use classes, and element.style for computed values. A
// module may import dom.js, redraw.js, garden.js, drawings.js and storage.js from
// /static/, and use /static/garden.css and the tokens in /static/theme.css.

/**
 * Draws an empty table inside root, which is 328 to 900 pixels wide and is a
 * CSS size container for its width. A table is mounted for one seat of one game:
 * a rematch or a hand-over throws it away, with root, and mounts another.
 *
 * @template View
 * @typedef {(root: HTMLElement, host: Host) => Table<View>} Mount
 */

/**
 * @template View
 * @typedef {object} Table
 * @property {(snapshot: Snapshot<View>, seen: number) => void | Promise<void>} update
 *   Draws the whole position. The viewer has already seen the first `seen`
 *   entries of the history, so the rest are news, to animate and announce. There
 *   may be several, or none. Return a promise to finish a reveal: the next
 *   update, the hand-over and the result all wait for it.
 * @property {(index: number, snapshot: Snapshot<View>) => string} [describe]
 *   Words one history entry for the list of moves, without its player's name:
 *   "planted in b2".
 * @property {(snapshot: Snapshot<View>) => Sentence[] | undefined} [log]
 *   Tells the game in whole sentences, which take the place of the list of moves.
 * @property {(move: string, snapshot: Snapshot<View>) => string} [phrase]
 *   Words a move that the viewer could make, for a hint or a review: "plant a
 *   hollow in b2". Without it, they show the move's name.
 * @property {(move: string) => void} [suggest]
 *   Puts a legal move in the viewer's hand, as a hint to confirm or change. In a
 *   review it points out one that the viewer could have made, until the next update.
 * @property {(data: any) => void} [explain]
 *   Draws the Data of the coach's game.Insight, until the next update.
 * @property {() => void} [destroy]
 *   Stops timers, and removes listeners from outside root.
 */

/**
 * All that one seat may know.
 *
 * @template View
 * @typedef {object} Snapshot
 * @property {0 | 1 | null} seat The viewer; null for a spectator, and during a hand-over.
 * @property {View} view The JSON encoding of the seat's game.View.
 * @property {string[]} history The view's history, with "?" for what is unseen.
 * @property {(0 | 1 | null)[]} movers Who made each entry of the history; null is chance.
 * @property {string[]} legal The moves that the viewer may send now, by name.
 * @property {(0 | 1)[]} turn The seats that have a move to send: both, one or none.
 * @property {string} held The viewer's simultaneous move, if it was sent first and
 *   is not yet in the view. Otherwise "".
 * @property {[Player, Player]} players By seat.
 * @property {Record<string, number | boolean | string>} options Every rule option.
 * @property {boolean} guided Whether this is a first game, to be taught by Host.coach.
 *   The learner has seat 0, and the game's gentlest rival.
 * @property {Outcome | null} outcome Null until the game is over.
 * @property {boolean} [review] Whether this is a step of a review. Then nothing is
 *   legal, an update may go back in time and is not waited for, and a spectator's
 *   view may show every secret.
 * @property {"bot" | "device" | "link"} [mode] How the rival plays; a review has none.
 * @property {import("/static/play/tabletop/types.js").Tabletop} [tabletop] The view's game.Tabletop, if it has one.
 */

/**
 * @typedef {object} Sentence
 * @property {string} text
 * @property {number} index The history entry that it tells of.
 * @property {0 | 1 | null} seat The player whom it is about, if any.
 * @property {boolean} major Whether it stands out, as the end of a round does.
 */

/**
 * @typedef {object} Player
 * @property {string} name Typed by a user: never treat it as markup.
 * @property {boolean} bot
 */

/**
 * @typedef {object} Outcome
 * @property {0 | 1 | null} winner Null for a shared win.
 * @property {[number, number]} scores
 * @property {string} decided_by One of the game's reasons; or "resign" or
 *   "forfeit", which leave the view as it was in mid-game.
 */

/**
 * What the page does for a table.
 *
 * @typedef {object} Host
 * @property {(move: string) => Promise<boolean>} play Sends one of the legal moves.
 *   Its effect comes as an update. Until then the page says that it is being sent, and
 *   keeps every press from the table. False means that it was refused, and the
 *   page has said why, or that an earlier move is still on its way.
 * @property {(text: string) => void} prompt Says what to do now, beside whose turn
 *   it is: "Plant a mushroom". It is cleared before each update.
 * @property {(text: string) => void} announce Tells a screen reader what happened.
 * @property {(text: string) => void} coach Shows a lesson above the table in a guided
 *   game, until the next lesson; "" hides it. In other games it does nothing.
 * @property {boolean} reducedMotion Whether to skip animation.
 */

export {};
