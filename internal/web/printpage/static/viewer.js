// The 3D view: a canvas that redraws only when something has changed.

import { arrange, decode } from "./model.js";
import { Orbit } from "./orbit.js";
import { Renderer } from "./renderer.js";

/** @import { Mesh, View } from "./model.js" */

export class Viewer {
  orbit;
  #canvas;
  #renderer;
  /** @type {{view: View, meshes: Mesh[]} | null} */
  #shown = null;
  #apart = 0;
  #frame = 0;

  /**
   * Returns a viewer, or null if this browser cannot draw one.
   *
   * @param {HTMLCanvasElement} canvas
   */
  static on(canvas) {
    const gl = canvas.getContext("webgl2");
    try {
      return gl && new Viewer(canvas, new Renderer(gl));
    } catch (error) {
      console.warn(error);
      return null;
    }
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Renderer} renderer
   */
  constructor(canvas, renderer) {
    this.#canvas = canvas;
    this.#renderer = renderer;
    this.orbit = new Orbit(canvas, () => this.#redraw());
    new ResizeObserver(() => this.#redraw()).observe(canvas);
  }

  /** @param {View} view */
  show(view) {
    this.#shown = { view, meshes: view.meshes.map(decode) };
    this.#renderer.load(this.#shown.meshes);
    this.#redraw();
  }

  /** @param {number} apart From 0, assembled, to 1, exploded. */
  explode(apart) {
    this.#apart = apart;
    this.#redraw();
  }

  #redraw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      const canvas = this.#canvas;
      if (!this.#shown || !canvas.clientHeight) return;
      const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((x) => Math.round(x * Math.min(devicePixelRatio, 2)));
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const model = arrange(this.#shown.view, this.#shown.meshes, this.#apart);
      this.#renderer.draw(model, this.orbit.camera(model));
    });
  }
}
