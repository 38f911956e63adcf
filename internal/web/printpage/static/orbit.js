// A camera that circles a model, steered by mouse, touch or keyboard.

import { add, axes, dot, lookFrom, multiply, perspective } from "./matrix.js";

/** @import { Axes, Vec } from "./matrix.js" */

const SLOPE = 0.24; // a long lens, about 27°
const FILL = 0.9; // of the canvas, in the first view
const DEGREES_PER_PIXEL = 0.4;
const KEY_PIXELS = 25;
export const ZOOM_STEP = 1.25;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Orbit {
  #canvas;
  #onChange;
  #home = { azimuth: 0, elevation: 0 };
  #azimuth = 0;
  #elevation = 0;
  #zoom = 1;
  #offset = [0, 0, 0];
  #distance = 1;
  /** @type {Map<number, {x: number, y: number}>} */
  #pointers = new Map();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onChange
   */
  constructor(canvas, onChange) {
    this.#canvas = canvas;
    this.#onChange = onChange;
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    canvas.addEventListener("pointermove", (event) => this.#drag(event));
    canvas.addEventListener("lostpointercapture", (event) => this.#pointers.delete(event.pointerId));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("dblclick", () => this.reset());
    canvas.addEventListener("keydown", (event) => this.#press(event));
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
      this.zoomBy(Math.exp(-pixels / 500));
    }, { passive: false });
  }

  /** Goes back to the first view, which this may also change. */
  reset(home = this.#home) {
    this.#home = home;
    this.#azimuth = home.azimuth;
    this.#elevation = home.elevation;
    this.#zoom = 1;
    this.#offset = [0, 0, 0];
    this.#onChange();
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.#zoom = Math.min(Math.max(this.#zoom * factor, 0.4), 12);
    this.#onChange();
  }

  /**
   * Returns the camera for a model, at a distance where the first view just
   * holds all of it.
   *
   * @param {{corners: Vec[], centre: Vec, radius: number}} model
   */
  camera({ corners, centre, radius }) {
    const aspect = this.#canvas.width / this.#canvas.height;
    const offsets = corners.map((corner) => add(corner, centre, -1));
    /** @param {Axes} axes */
    const framing = ({ right, up, back }) => [frame(offsets, right, back, SLOPE * aspect * FILL), frame(offsets, up, back, SLOPE * FILL)];
    const first = framing(axes(this.#home.azimuth, this.#home.elevation));
    this.#distance = Math.max(...first.map(({ distance }) => distance), 2 * radius);

    const facing = axes(this.#azimuth, this.#elevation);
    const [across, upward] = framing(facing);
    const target = add(add(add(centre, this.#offset), facing.right, across.shift), facing.up, upward.shift);
    const eye = add(target, facing.back, this.#distance);
    // Zooming narrows the lens, so the eye never enters the model.
    const lens = perspective(SLOPE / this.#zoom, aspect, this.#distance / 8, this.#distance + 6 * radius);
    return { eye, facing, azimuth: this.#azimuth, elevation: this.#elevation, matrix: multiply(lens, lookFrom(eye, facing)) };
  }

  /** @type {(dx: number, dy: number) => void} */
  #turn(dx, dy) {
    this.#azimuth -= dx * DEGREES_PER_PIXEL;
    this.#elevation = Math.min(Math.max(this.#elevation + dy * DEGREES_PER_PIXEL, -90), 90);
    this.#onChange();
  }

  /** @type {(dx: number, dy: number) => void} */
  #pan(dx, dy) {
    const { right, up } = axes(this.#azimuth, this.#elevation);
    const millimetres = (2 * this.#distance * SLOPE) / this.#zoom / this.#canvas.clientHeight;
    this.#offset = add(add(this.#offset, right, -dx * millimetres), up, dy * millimetres);
    this.#onChange();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const to = { x: event.clientX, y: event.clientY };
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const other = [...this.#pointers.values()].find((pointer) => pointer !== from);
    this.#pointers.set(event.pointerId, to);
    if (other) {
      const [before, after] = [from, to].map(({ x, y }) => Math.max(1, Math.hypot(x - other.x, y - other.y)));
      this.zoomBy(after / before);
      this.#pan(dx / 2, dy / 2);
    } else if (event.shiftKey || event.buttons > 1) {
      this.#pan(dx, dy);
    } else {
      this.#turn(dx, dy);
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow && event.shiftKey) this.#pan(arrow[0] * KEY_PIXELS, arrow[1] * KEY_PIXELS);
    else if (arrow) this.#turn(arrow[0] * KEY_PIXELS, arrow[1] * KEY_PIXELS);
    else if (event.key === "+" || event.key === "=") this.zoomBy(ZOOM_STEP);
    else if (event.key === "-") this.zoomBy(1 / ZOOM_STEP);
    else if (event.key === "0" || event.key === "Home") this.reset();
    else return;
    event.preventDefault();
  }
}

/**
 * Returns how far back and to one side an eye must stand for its two edges of
 * sight to just touch some points.
 *
 * @param {Vec[]} points
 * @param {Vec} side
 * @param {Vec} back
 * @param {number} slope Of the edges of sight.
 */
function frame(points, side, back, slope) {
  const [plus, minus] = [1, -1].map((sign) =>
    points.reduce((most, p) => Math.max(most, sign * dot(p, side) + slope * dot(p, back)), -Infinity));
  return { distance: (plus + minus) / 2 / slope, shift: (plus - minus) / 2 };
}
