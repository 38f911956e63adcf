// Where a part or a scene is shown: in 3D if that can be had, or else as a picture.

import { request, send } from "/static/api.js";
import { find } from "/static/dom.js";
import { ZOOM_STEP } from "./orbit.js";
import { Viewer } from "./viewer.js";

/** @import { View } from "./model.js" */

export class Stage {
  #canvas = find("#stage canvas", HTMLCanvasElement);
  #picture = find("#stage img", HTMLImageElement);
  #explode = find("#explode", HTMLInputElement);
  #viewer;
  #subject = "";

  /**
   * @param {boolean} hasMeshes Whether the server will send them.
   * @param {() => void} onLost Called when the 3D view dies, and a picture is needed.
   */
  constructor(hasMeshes, onLost) {
    this.#viewer = hasMeshes ? Viewer.on(this.#canvas) : null;
    this.#canvas.addEventListener("webglcontextlost", () => {
      this.#viewer = null;
      onLost();
    });
    this.#explode.addEventListener("input", () => this.#viewer?.explode(this.#explode.valueAsNumber));
    find("#zoom-in", HTMLElement).addEventListener("click", () => this.#viewer?.orbit.zoomBy(ZOOM_STEP));
    find("#zoom-out", HTMLElement).addEventListener("click", () => this.#viewer?.orbit.zoomBy(1 / ZOOM_STEP));
    find("#reset", HTMLElement).addEventListener("click", () => this.#viewer?.orbit.reset());
  }

  /**
   * Fetches a subject, and returns the function that shows it.
   *
   * @param {string} base The address of a set of parts.
   * @param {string} subject Like "scene/play" or "part/lid".
   * @param {string} title
   */
  async fetch(base, subject, title) {
    if (this.#viewer) {
      const view = await request("GET", `${base}/views/${subject}`);
      return () => this.#showView(view, subject);
    }
    const address = `${base}/pictures/${subject}`;
    await send("GET", address); // An image would not say why it failed.
    return () => {
      Object.assign(this.#picture, { src: address, alt: title });
      this.#reveal();
    };
  }

  /** @type {(view: View, subject: string) => void} */
  #showView(view, subject) {
    this.#viewer?.show(view);
    if (subject !== this.#subject) { // A new clearance keeps the camera, to compare.
      this.#subject = subject;
      this.#explode.valueAsNumber = 0;
      this.#viewer?.explode(0);
      this.#viewer?.orbit.reset(view);
    }
    find("#explode-control", HTMLElement).hidden = view.items.every(({ explode }) => explode.every((x) => x === 0));
    this.#reveal();
  }

  #reveal() {
    for (const id of ["#stage canvas", "#tools", "#steering"]) find(id, HTMLElement).hidden = !this.#viewer;
    for (const id of ["#stage img", "#still"]) find(id, HTMLElement).hidden = Boolean(this.#viewer);
  }
}
