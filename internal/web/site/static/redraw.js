// Lets a table draw itself afresh for every change, and still keep the focus,
// a screen reader's place and any animation that is under way.

/**
 * Changes root's children to match the given ones. An element is kept when the
 * new drawing has one of the same tag and data-key in the same order. Listeners
 * are not copied, so listen on root.
 *
 * If the focused element goes, the focus passes to root's [data-autofocus].
 *
 * @param {Element} root
 * @param {...Node} children
 */
export function redraw(root, ...children) {
  const hadFocus = root.contains(document.activeElement);
  patchChildren(root, children);
  if (hadFocus && !root.contains(document.activeElement)) autofocus(root);
}

/**
 * Focuses the element where the player's next step begins.
 *
 * @param {Element} root
 */
export function autofocus(root) {
  const next = root.querySelector("[data-autofocus]");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function patchChildren(parent, wanted) {
  const spare = [...parent.childNodes];
  for (const node of wanted) {
    const at = spare.findIndex((old) => identity(old) === identity(node));
    if (at < 0) {
      parent.insertBefore(node, spare[0] ?? null);
      continue;
    }
    patch(spare[at], node);
    for (const skipped of spare.splice(0, at + 1).slice(0, -1)) skipped.remove();
  }
  for (const old of spare) old.remove();
}

/** @param {Node} node */
function identity(node) {
  return node instanceof Element ? `${node.tagName} ${node.getAttribute("data-key")}` : node.nodeName;
}

/**
 * @param {Node} old
 * @param {Node} wanted
 */
function patch(old, wanted) {
  if (old.isEqualNode(wanted)) return;
  if (!(old instanceof HTMLElement || old instanceof SVGElement) || !(wanted instanceof Element)) {
    old.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The content security policy refuses the attribute, but allows the property.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  patchChildren(old, [...wanted.childNodes]);
}
