/** @import { Face, Tabletop } from "./types.js" */

/**
 * Returns a function that puts back the faces which the server leaves out of a
 * tabletop when they have not changed. Give it each tabletop in the order sent.
 */
export function faceKeeper() {
  /** @type {Face[] | undefined} */
  let faces;
  return (/** @type {Tabletop | undefined} */ tabletop) => {
    if (!tabletop) return;
    faces = tabletop.faces = tabletop.same_faces ? faces : tabletop.faces;
    delete tabletop.same_faces;
  };
}
