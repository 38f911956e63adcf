// Slides pieces from where they were. A piece has no identity, which would give
// away secrets, so each one that arrives is paired with the likeliest that left.

import { numberer } from "./scene.js";

/** @import { Scene, Spot } from "./scene.js" */
/** @typedef {{ id: string, spot: Spot, index: number, face: string, owner: number }} Placed */

const TIMING = { duration: 420, easing: "cubic-bezier(.2, .7, .3, 1)" };
/** More than this at once is a new deal, which is not worth following piece by piece. */
const MOST_MOVING = 24;

/**
 * @param {Scene} scene
 * @returns {Map<string, Placed>}
 */
function inventory(scene) {
  const number = numberer();
  return new Map(scene.allSpots.flatMap((spot) => spot.pieces.map(({ face = "", owner = 0 }, index) => {
    const id = number(`${spot.key} ${face} ${owner}`);
    return /** @type {const} */ ([id, { id, spot, index, face, owner }]);
  })));
}

/**
 * @param {Placed} left
 * @param {Placed} came
 * @returns {number} 0 if the two cannot be one piece.
 */
function likeness(left, came) {
  if (left.face && came.face && left.face !== came.face) return 0;
  return 1 + 4 * Number(came.face !== "" && left.face === came.face) + 2 * Number(left.spot.zone.owner === came.spot.zone.owner) + Number(left.owner === came.owner);
}

/**
 * @param {HTMLElement} root
 * @param {Placed} placed
 */
function elementOf(root, { spot, index }) {
  const drawn = root.querySelectorAll(`.tt-felt [data-key="${CSS.escape(spot.key)}"] .tt-piece`);
  return drawn.item(spot.cell ? index : 0);
}

/**
 * Calls draw, and animates the difference that it makes.
 *
 * @param {HTMLElement} root
 * @param {Scene} before
 * @param {Scene} after
 * @param {() => void} draw
 */
export function slide(root, before, after, draw) {
  const [old, now] = [inventory(before), inventory(after)];
  const gone = [...old.values()].filter(({ id }) => !now.has(id)), come = [...now.values()].filter(({ id }) => !old.has(id));
  if (Math.max(gone.length, come.length) > MOST_MOVING) return draw();
  const origins = new Map(gone.map((placed) => [placed, elementOf(root, placed)?.getBoundingClientRect()]));
  draw();
  for (const came of come.sort((a, b) => Number(!a.face) - Number(!b.face))) {
    const left = [...origins.keys()].filter((other) => likeness(other, came) > 0).sort((a, b) => likeness(b, came) - likeness(a, came)).at(0);
    const from = left && origins.get(left), element = elementOf(root, came);
    if (left) origins.delete(left);
    if (!element || (came.spot.zone.stacked && came.spot.pieces.length > 1 && !came.face)) continue;
    const to = element.getBoundingClientRect();
    const shift = from ? [from.x + from.width / 2 - to.x - to.width / 2, from.y + from.height / 2 - to.y - to.height / 2] : [0, -24];
    const size = from ? from.width / to.width : 1.2, isTurned = left && left.face !== came.face;
    element.animate([{ translate: `${shift[0]}px ${shift[1]}px`, scale: `${isTurned ? 0.05 : size} ${size}`, opacity: from ? 1 : 0, zIndex: 2, offset: 0 }], TIMING);
  }
}
