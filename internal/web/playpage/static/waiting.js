// How long the pages wait.

/** Milliseconds after which a request that somebody is watching gives up, and says so. */
export const PATIENCE = 20_000;

/**
 * Lasts until the page is left, so that a form stays locked up to then, and is
 * free again if Back brings it out.
 *
 * @returns {Promise<unknown>}
 */
export function untilLeft() {
  return new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
}
