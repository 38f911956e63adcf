// The little linear algebra that the viewer needs. Matrices are in WebGL's
// order, column by column.

/** @typedef {number[]} Vec Three numbers. */
/** @typedef {number[]} Matrix Sixteen numbers. */

/** @type {(a: Vec, b: Vec, times?: number) => Vec} */
export const add = (a, b, times = 1) => a.map((x, i) => x + times * b[i]);

/** @type {(a: Vec, b: Vec) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Vec, b: Vec) => Vec} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** @type {(m: Matrix, p: Vec) => Vec} */
export const apply = (m, p) => [0, 1, 2].map((i) => m[i] * p[0] + m[4 + i] * p[1] + m[8 + i] * p[2] + m[12 + i]);

/** @type {(m: Matrix, by: Vec) => Matrix} */
export const shifted = (m, by) => [...m.slice(0, 12), ...add(m.slice(12, 15), by), 1];

/** @type {(a: Matrix, b: Matrix) => Matrix} */
export const multiply = (a, b) =>
  b.map((_, i) => [0, 1, 2, 3].reduce((sum, k) => sum + a[4 * k + (i % 4)] * b[i - (i % 4) + k], 0));

/**
 * Returns the axes of an eye that looks at the origin. At azimuth 0 it stands
 * on the -y side, and it moves toward +x as that grows.
 *
 * @param {number} azimuth In degrees.
 * @param {number} elevation In degrees.
 */
export function axes(azimuth, elevation) {
  const [a, e] = [azimuth, elevation].map((degrees) => (degrees * Math.PI) / 180);
  const right = [Math.cos(a), Math.sin(a), 0];
  const back = [Math.sin(a) * Math.cos(e), -Math.cos(a) * Math.cos(e), Math.sin(e)];
  return { right, up: cross(back, right), back };
}

/** @typedef {ReturnType<typeof axes>} Axes */

/** @type {(eye: Vec, axes: Axes) => Matrix} */
export function lookFrom(eye, { right, up, back }) {
  const rows = [right, up, back];
  return [...[0, 1, 2].flatMap((i) => [...rows.map((row) => row[i]), 0]), ...rows.map((row) => -dot(row, eye)), 1];
}

/**
 * @param {number} slope Half the height of the view, at distance 1.
 * @param {number} aspect Width over height.
 * @param {number} near
 * @param {number} far
 * @returns {Matrix}
 */
export function perspective(slope, aspect, near, far) {
  const depth = near - far;
  return [1 / slope / aspect, 0, 0, 0, 0, 1 / slope, 0, 0, 0, 0, (far + near) / depth, -1, 0, 0, (2 * far * near) / depth, 0];
}

/**
 * Returns the parallel projection of a cube about the eye.
 *
 * @param {number} half Half of its side.
 * @returns {Matrix}
 */
export const parallel = (half) => [1 / half, 0, 0, 0, 0, 1 / half, 0, 0, 0, 0, -1 / half, 0, 0, 0, 0, 1];

/**
 * Returns the lowest and highest corners of the box round some points.
 *
 * @param {Vec[]} points
 */
export function bounds(points) {
  return [Math.min, Math.max].map((pick) => points.reduce((best, p) => best.map((x, i) => pick(x, p[i]))));
}
