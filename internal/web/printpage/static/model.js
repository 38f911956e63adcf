// Turns a view, as the server sends it, into what the renderer draws.

import { add, apply, bounds, cross, dot, shifted } from "./matrix.js";

/** @import { Matrix, Vec } from "./matrix.js" */

/**
 * @typedef {object} View
 * @property {{vertices: string, triangles: string}[]} meshes Little-endian 32-bit numbers, in base 64.
 * @property {{mesh: number, pose: Matrix, explode: Vec, colour: string, above: string, change_mm: number, section: boolean}[]} items
 * @property {number} azimuth
 * @property {number} elevation
 */

/** @typedef {ReturnType<typeof decode>} Mesh */
/** @typedef {ReturnType<typeof arrange>} Model */

const CREASE = Math.cos((32 * Math.PI) / 180);

/** @param {View["meshes"][number]} mesh */
export function decode(mesh) {
  const vertices = new Float32Array(bytes(mesh.vertices));
  const triangles = new Uint32Array(bytes(mesh.triangles));
  const points = Array.from({ length: vertices.length / 3 }, (_, i) => [...vertices.subarray(3 * i, 3 * i + 3)]);
  const box = bounds(points);
  const corners = Array.from({ length: 8 }, (_, i) => [0, 1, 2].map((axis) => box[(i >> axis) & 1][axis]));
  return { vertices, triangles, corners, creases: creases(points, triangles) };
}

/**
 * Places a view's items.
 *
 * @param {View} view
 * @param {Mesh[]} meshes
 * @param {number} apart From 0, assembled, to 1, exploded.
 */
export function arrange(view, meshes, apart) {
  const items = view.items.map(({ mesh, pose, explode, colour, above, change_mm: change, section }) => ({
    mesh,
    pose: shifted(pose, explode.map((x) => x * apart)),
    colour: linear(colour),
    above: linear(above),
    change,
    hatch: Number(section),
  }));
  const corners = items.flatMap(({ mesh, pose }) => meshes[mesh].corners.map((corner) => apply(pose, corner)));
  const [low, high] = bounds(corners);
  const size = add(high, low, -1);
  return { items, corners, floor: low[2], centre: add(low, size, 0.5), radius: Math.hypot(...size) / 2 };
}

/** @param {string} hex */
const linear = (hex) => [1, 3, 5].map((i) => (parseInt(hex.slice(i, i + 2), 16) / 255) ** 2.2);

/** @param {string} base64 */
function bytes(base64) {
  return Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)).buffer;
}

/**
 * Returns the ends of the sharp edges. Drawn as lines, they keep a mark legible
 * when its floor is lit just like the face round it.
 *
 * @param {Vec[]} points
 * @param {Uint32Array} triangles
 */
function creases(points, triangles) {
  /** @type {Map<number, Vec>} The normal beside each edge not yet found to be smooth. */
  const edges = new Map();
  const count = points.length;
  for (let t = 0; t < triangles.length; t += 3) {
    const [a, b, c] = triangles.subarray(t, t + 3);
    const area = cross(add(points[b], points[a], -1), add(points[c], points[a], -1));
    const normal = area.map((x) => x / Math.hypot(...area));
    for (const [from, to] of [[a, b], [b, c], [c, a]]) {
      const key = Math.min(from, to) * count + Math.max(from, to);
      const beside = edges.get(key);
      if (beside && dot(beside, normal) > CREASE) edges.delete(key);
      else edges.set(key, normal);
    }
  }
  return Uint32Array.from([...edges.keys()].flatMap((key) => [Math.floor(key / count), key % count]));
}
