// The page around a table.

import { RequestError } from "/static/api.js";
import { find } from "/static/dom.js";
import { showConnection } from "./bar.js";
import { Seats } from "./seats.js";
import { Sitting } from "./sitting.js";

const page = find("#page", HTMLElement);
addEventListener("hashchange", () => location.reload());

try {
  const seats = new Seats(page.dataset.id ?? ""), watching = "watching" in page.dataset;
  const [{ mount }] = await Promise.all([import(page.dataset.module ?? ""), watching || seats.take("owner" in page.dataset)]);
  find("#keyless", HTMLElement).hidden = watching || seats.keys.length > 0;
  const sitting = new Sitting(seats, mount);
  find("#share", HTMLElement).addEventListener("click", () => sitting.showLinks());
  find("#resign", HTMLElement).addEventListener("click", () => sitting.resign());
  find("#hint", HTMLElement).addEventListener("click", () => sitting.hint());
} catch (error) {
  showConnection(error instanceof RequestError ? error.message : "The table did not load. Try reloading.");
  if (!(error instanceof RequestError)) throw error;
}
