// The choices that are not on the table, and the key to the pieces.

import { html } from "/static/dom.js";
import { drawPiece, pieceWords } from "./pieces.js";

/** @import { Button } from "./choice.js" */
/** @import { Marks } from "./felt.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @param {Scene} scene
 * @param {Button[]} buttons
 * @param {Marks} marks
 */
export function drawTray(scene, buttons, marks) {
  const groups = [...new Set(buttons.map(({ group }) => group))].sort((a, b) => Number(!a) - Number(!b));
  return buttons.length > 0 && html("div", { class: "tt-tray", "data-key": "tray", "data-columns": 1 }, groups.map((group) =>
    html("div", { role: "group", "aria-label": group || "Your moves", "data-key": `group:${group}` },
      group && html("span", { class: "tt-ask", "aria-hidden": "true" }, group),
      buttons.filter((button) => button.group === group).map(({ key, label, face, help }) => html("button", {
        class: `${face ? "tt-spot tt-open" : "button"}${marks.suggested.includes(key) ? " suggested" : ""}`,
        "data-key": key, "data-autofocus": key === marks.focus, "aria-pressed": String(marks.chosen.includes(key)),
        "aria-label": label, title: scene.say(face ? scene.face(face).help : help) || null,
      }, face ? drawPiece(scene, { face }) : label)))));
}

/**
 * Lists the faces that have help, since most are out of sight.
 *
 * @param {Scene} scene
 */
export function drawKey(scene) {
  return html("ul", {}, scene.faces.filter(({ help }) => help).map(({ name, help }) =>
    html("li", {}, drawPiece(scene, { face: name }), html("p", {}, html("b", {}, pieceWords(scene, { face: name })), " ", help))));
}
