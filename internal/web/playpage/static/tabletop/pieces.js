// Draws a card, a token or a die, and says what it is.

import { html } from "/static/dom.js";
import { seatMark } from "/static/garden.js";
import { seatOf } from "./scene.js";

/** @import { Scene } from "./scene.js" */
/** @import { Face, Piece } from "./types.js" */

const SHAPES = ["card", "token", "die"];
/** Each is dark enough for white to be read on it. */
const COLOURS = ["#a8481c", "#2c6a8f", "#35703f", "#7a4594", "#8a6410", "#1f7370", "#a33a5e", "#4a53a8", "#6b4c35", "#566a1c"];
/** Which of a die's nine places have a pip, by its number. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];

const LONGEST_ON_A_CARD = 64;

/** @type {Map<string, string>} */
const pictures = new Map();

/**
 * An SVG in an image can run no script and load nothing.
 *
 * @param {string} art
 */
function picture(art) {
  if (!pictures.has(art)) pictures.set(art, `data:image/svg+xml;charset=utf-8,${encodeURIComponent(art)}`);
  return html("img", { src: pictures.get(art), alt: "", draggable: "false" });
}

/**
 * @param {Scene} scene
 * @param {Piece} piece
 */
export function shapeOf(scene, piece) {
  return SHAPES[(piece.face ? scene.face(piece.face).shape : piece.back) ?? 0] ?? "card";
}

/**
 * @param {Scene} scene
 * @param {Piece} piece
 */
export function drawPiece(scene, piece) {
  const shape = shapeOf(scene, piece), seat = seatOf(piece);
  const element = html("span", { class: `tt-piece tt-${shape}${piece.face ? "" : " tt-back"}`, "data-seat": seat, "aria-hidden": "true" });
  if (piece.face) {
    const face = scene.face(piece.face);
    paint(element, scene, face, shape === "die" || (shape === "token" && seat !== null));
    element.append(...(shape === "card" ? cardFace(scene, face) : [emblem(scene, face, shape === "die")]));
  } else if (shape !== "card") {
    element.append(printed("tt-emblem", "?"));
  }
  if (seat !== null && shape !== "token") element.append(seatMark(seat));
  if (piece.exposed) element.append(html("span", { class: "tt-eye" }));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Scene} scene
 * @param {Face} face
 * @param {boolean} hasDefault Whether the style sheet colours it when the game does not.
 */
function paint(element, scene, face, hasDefault) {
  const own = /^#([\da-f]{3}){1,2}$/i.test(face.colour ?? "") ? face.colour : undefined;
  if (!own && hasDefault) return;
  const colour = own ?? COLOURS[Math.max(0, scene.faces.indexOf(face)) % COLOURS.length];
  element.style.setProperty("--colour", colour);
  element.style.setProperty("--on-colour", isLight(colour) ? "#000" : "#fff");
}

/**
 * Whether a large white mark would have too little contrast on a colour, by WCAG's formula.
 *
 * @param {string} colour
 */
function isLight(colour) {
  const digits = colour.length === 4 ? colour.replaceAll(/\w/g, "$&$&") : colour;
  const [red, green, blue] = [1, 3, 5].map((at) => ((parseInt(digits.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.3;
}

/**
 * @param {Scene} scene
 * @param {Face} face
 */
function cardFace(scene, face) {
  const title = scene.title(face), sign = signOf(scene, face), help = !face.art && face.help && face.help.length <= LONGEST_ON_A_CARD && face.help;
  const longestWord = Math.max(...title.split(" ").map((word) => word.length));
  return [
    html("span", { class: "tt-window" }, emblem(scene, face, false), help && printed("tt-help", help)),
    ...(face.mark || title === sign ? [printed("tt-corner", sign)] : []),
    ...(title === sign ? [] : [fitted("tt-name", title, Math.max(longestWord, title.length / 2))]),
  ];
}

/**
 * @param {Scene} scene
 * @param {Face} face
 * @param {boolean} isDie
 */
function emblem(scene, face, isDie) {
  if (face.art) return picture(face.art);
  const number = face.mark || face.name;
  if (isDie && /^[1-9]$/.test(number)) {
    return html("span", { class: "tt-pips" }, Array.from({ length: 9 }, (_, place) => html("i", { class: PIPS[Number(number)].includes(String(place)) && "tt-pip" })));
  }
  const sign = signOf(scene, face), letters = [...sign].length;
  // A word is mostly in small letters, which are narrow.
  return fitted("tt-emblem", sign, /\p{Ll}{2}/u.test(sign) ? letters * 0.76 : letters);
}

/**
 * What is printed on a piece is part of its picture. The style sheet shows it, and the
 * piece's label says it in words.
 *
 * @param {string} name A class.
 * @param {string} text
 */
function printed(name, text) {
  return html("span", { class: name, "data-printed": text });
}

/**
 * @param {string} name A class whose type shrinks as its text grows.
 * @param {string} text
 * @param {number} letters
 */
function fitted(name, text, letters) {
  const element = printed(name, text);
  element.style.setProperty("--letters", String(letters));
  return element;
}

/**
 * A face's mark. Without one, a card has its initial, since it bears its name too; a
 * die has a short word whole; and the rest have the fewest letters that tell them apart.
 *
 * @param {Scene} scene
 * @param {Face} face
 */
function signOf(scene, face) {
  if (face.mark) return face.mark;
  const letters = [...scene.title(face)];
  if (letters.length <= 3 && /\d/.test(letters.join(""))) return letters.join("");
  if (!face.shape) return letters[0];
  if (SHAPES[face.shape] === "die" && letters.length <= 6) return letters.join("");
  const others = scene.faces.filter((other) => other !== face && other.shape === face.shape).map((other) => scene.title(other));
  const initials = scene.title(face).split(" ").map((word) => [...word][0]).slice(0, 3).join("");
  return [letters[0], initials.toUpperCase(), letters.slice(0, 2).join("")].find((sign) => !others.some((other) => other.startsWith(sign))) ?? letters.slice(0, 3).join("");
}

/**
 * @param {Scene} scene
 * @param {Piece} piece
 */
export function pieceWords(scene, piece) {
  const seat = seatOf(piece), whose = seat === null ? "" : `${scene.snapshot.players[seat].name}'s `;
  const face = piece.face ? scene.face(piece.face) : null;
  const what = face ? scene.title(face) + (face.mark && !scene.title(face).includes(face.mark) ? ` (${face.mark})` : "") : `hidden ${shapeOf(scene, piece)}`;
  return whose + what + (piece.exposed ? ", seen by the rival" : "");
}
