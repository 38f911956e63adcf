// A game.Tabletop, as JSON. Types only; game/tabletop.go explains the fields.
// An owner is 1 for seat 0 and 2 for seat 1, and a shape is 1 for a token and 2 for a die.

/**
 * @typedef {object} Tabletop
 * @property {Face[]} [faces]
 * @property {boolean} [same_faces] Whether the faces were left out, being as before.
 * @property {Action[]} [actions]
 * @property {Zone[]} [zones]
 * @property {Track[]} [tracks]
 * @property {string} [prompt]
 * @property {Line[]} [log]
 *
 * @typedef {{ name: string, title?: string, help?: string, shape?: number, mark?: string, colour?: string, art?: string }} Face
 * @typedef {{ face?: string, back?: number, owner?: number, cell?: string, exposed?: boolean }} Piece
 * @typedef {{ name: string, title?: string, help?: string, owner?: number, pieces?: Piece[], stacked?: boolean, screened?: boolean, cells?: string[][], facing?: boolean }} Zone
 * @typedef {{ name: string, title?: string, help?: string, owner?: number, value: number, text?: string, min?: number, max?: number }} Track
 * @typedef {{ verb: string, label?: string, help?: string, zone?: string, slots?: Slot[] }} Action
 * @typedef {{ label?: string, before?: string, zone?: string, faces?: boolean }} Slot
 * @typedef {{ text: string, move: number, pieces?: Piece[], ends_round?: boolean }} Line
 */

export {};
