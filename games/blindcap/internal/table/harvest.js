// The harvest: groves outlined on the field, and the record that adds them up.

/** @import { Grove, Harvest, Position, View } from "./view.js" */
import { html, svg } from "/static/dom.js";
import { counted, nameOf, seatMark } from "/static/garden.js";
import { portrait } from "./pieces.js";
import { COLUMNS, ROWS, mushroomAt, placeOf } from "./view.js";

const SEATS = [0, 1];

/**
 * One shape behind each grove, in a drawing of 100 units a socket.
 *
 * @param {Grove[]} groves
 */
export function groveOutlines(groves) {
  const viewBox = `0 0 ${100 * COLUMNS.length} ${100 * ROWS.length}`;
  return svg("svg", { class: "groves", viewBox, preserveAspectRatio: "none", "aria-hidden": "true", "data-key": "groves" },
    groves.map((grove, i) => {
      // Filling over the stroked blocks leaves only their common outline.
      const shape = svg("g", { class: `grove ${grove.species} ${grove.sum ? "" : "uncrowned"}` },
        svg("g", { class: "edge" }, blocks(grove)), svg("g", { class: "bed" }, blocks(grove)));
      shape.style.setProperty("--grove", String(i));
      return shape;
    }));
}

/**
 * Every rectangle of up to 2 by 2 sockets that lies within a grove.
 *
 * @param {Grove} grove
 */
function blocks({ sockets }) {
  const places = sockets.map(placeOf);
  return places.flatMap(({ x, y }) => [[1, 1], [2, 1], [1, 2], [2, 2]]
    .filter(([wide, high]) => places.filter((p) => p.x >= x && p.x < x + wide && p.y >= y && p.y < y + high).length === wide * high)
    .map(([wide, high]) => svg("rect", { x: 100 * x + 5, y: 100 * y + 4, width: 100 * wide - 10, height: 100 * high - 8, rx: 14 })));
}

/**
 * A grove's points, shown under each player's first crown in it.
 *
 * @param {View} view
 * @param {Grove} grove
 * @param {string} socket
 */
export function groveTag(view, grove, socket) {
  const scorer = SEATS.find((seat) => socket === grove.sockets.find((at) => {
    const mushroom = mushroomAt(view, at);
    return mushroom?.crowned && mushroom.owner !== seat;
  }));
  if (scorer === undefined) return html("span", { class: "plate" });
  return html("span", { class: `plate sum for-${scorer}`, "data-key": "sum" }, seatMark(scorer), `+${grove.points[scorer]}`);
}

/**
 * The points grove by grove, then each tiebreak as far as the one that decided.
 *
 * @param {Position} position
 * @param {Harvest} harvest
 */
export function drawRecord(position, { groves, rows }) {
  const decider = rows.findIndex((row) => row.decides);
  const uncrowned = groves.filter((grove) => !grove.sum).length;
  return html("table", { class: "record", "data-key": "record" },
    html("thead", {}, html("tr", {},
      html("th", { scope: "col" }, "The harvest"),
      SEATS.map((seat) => html("th", { scope: "col" }, seatMark(seat), " ", nameOf(position, seat))))),
    html("tbody", {},
      groves.filter((grove) => grove.sum).sort((a, b) => Math.max(...b.points) - Math.max(...a.points)).map(groveLine),
      uncrowned > 0 && html("tr", { class: "soft" }, html("th", { scope: "row" }, `${counted(uncrowned, "grove")} with no crown`), SEATS.map(() => html("td", {}, 0)))),
    html("tfoot", {}, (decider < 0 ? rows : rows.slice(0, decider + 1)).map((row, i) =>
      html("tr", { class: `${i === 0 ? "total" : "tiebreak"} ${row.decides ? "decides" : ""}` },
        html("th", { scope: "row" }, i > 0 && `Tiebreak ${i}: `, row.label, " ", html("span", { class: "tag" }, row.decides ? "decides" : "level")),
        row.values.map((value) => html("td", {}, value))))));
}

/** @param {Grove} grove */
function groveLine({ species, sockets, crowned_by: crownedBy, points, sum }) {
  const notes = [sockets.join(" "), crownedBy.every(Boolean) && "contested"].filter(Boolean);
  return html("tr", {},
    html("th", { scope: "row" }, html("div", { class: "grove-line" },
      portrait(species),
      html("span", {}, counted(sockets.length, species), " ", html("small", { class: "soft" }, notes.join(" · "))),
      html("span", { class: "working" }, " ", sum))),
    SEATS.map((seat) => html("td", {}, crownedBy[seat] ? points[seat] : "–")));
}
