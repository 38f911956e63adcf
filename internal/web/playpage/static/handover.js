// Passes a shared screen from one player to the other. A side is shown only
// straight after its player's own tap.

import { messageOf, request } from "/static/api.js";
import { find, html } from "/static/dom.js";
import { PATIENCE } from "./waiting.js";
import { deliberateButton, present } from "./cards.js";

/** @import { State } from "./live.js" */

/** Milliseconds for which a tap still means that its player is alone at the screen. */
const STRAIGHT_AFTER = 3000;

const card = find("#handover", HTMLElement);

/**
 * @param {State} state The public one.
 * @param {0 | 1} seat
 * @param {{path: string, key: string}} place Where to ask for that seat's state.
 * @param {(side: State) => void} onReady
 */
export function showHandover(state, seat, { path, key }, onReady) {
  const [next, other] = [state.players[seat].name, state.players[seat ? 0 : 1].name];
  present(card, `${state.game} ${seat} ${state.history.length}`, `Pass to ${next}`, () => {
    const label = `I am ${next}: show my side`;
    const note = html("p", { class: "soft", role: "status" }, `No secrets are showing. ${other}, look away now.`);
    const button = deliberateButton({ class: "button primary" }, label, tap);
    /** An answer that came too late waits here, so that the next tap needs no network. @type {State | undefined} */
    let side;

    async function tap() {
      if (side) return onReady(side);
      const tapped = performance.now();
      button.textContent = "Fetching your side…";
      button.ariaDisabled = "true";
      try {
        side = await request("GET", path, { token: key, timeout: PATIENCE });
        note.textContent = `That took a while, so nothing is showing yet. Press again when ${other} is looking away.`;
      } catch (error) {
        note.textContent = `${messageOf(error)} No secrets are showing. Press again to retry.`;
      }
      button.textContent = label;
      button.ariaDisabled = null;
      const stillHere = button.isConnected && !card.hidden && !document.hidden;
      if (side && stillHere && performance.now() - tapped < STRAIGHT_AFTER) onReady(side);
    }
    return [note, button];
  });
}

export function hideHandover() {
  card.hidden = true;
  card.replaceChildren();
}
