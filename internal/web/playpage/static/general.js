// The table of a game that has no module of its own: its tabletop, if its views
// lay one out, and otherwise the plain table.

import { mount as mountPlain } from "./plain.js";
import { mount as mountTabletop } from "./tabletop/table.js";

/** @import { Mount, Table } from "foxfire/table" */

/** @type {Mount<unknown>} */
export function mount(root, host) {
  /** @type {Table<unknown> | undefined} */
  let table;
  return {
    update(snapshot, seen) {
      table ??= (snapshot.tabletop ? mountTabletop : mountPlain)(root, host);
      return table.update(snapshot, seen);
    },
    describe: (index, snapshot) => table?.describe?.(index, snapshot) ?? snapshot.history[index],
    log: (snapshot) => table?.log?.(snapshot),
    phrase: (move, snapshot) => table?.phrase?.(move, snapshot) ?? move,
    suggest: (move) => table?.suggest?.(move),
    destroy: () => table?.destroy?.(),
  };
}
