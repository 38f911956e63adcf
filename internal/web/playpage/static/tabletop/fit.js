// Shrinks the pieces until the whole table is in the window. No style sheet can,
// since a game may put anything on it.

const SMALLEST = 0.55, STEP = 0.05;

export class Fitter {
  #zoom = 1;
  #window = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  /**
   * Pieces grow again only with the window, so that they hold still from move to move.
   *
   * @param {number} taken How much of the window's height the page needs.
   */
  fit(taken) {
    const { root } = this, table = root.firstElementChild;
    if (!(table instanceof HTMLElement) || table.offsetHeight === 0) return;
    // Unlike innerHeight, this stays the same as a phone hides its address bar.
    const { clientWidth, clientHeight } = document.documentElement, room = clientHeight - taken;
    if (this.#window !== `${clientWidth} ${clientHeight}`) this.#zoom = 1;
    this.#window = `${clientWidth} ${clientHeight}`;
    root.style.setProperty("--room", `${room}px`);
    root.style.setProperty("--zoom", String(this.#zoom));
    while (table.offsetHeight > room && this.#zoom > SMALLEST) root.style.setProperty("--zoom", String(this.#zoom -= STEP));
  }
}
