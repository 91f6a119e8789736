/**
 * The element of index.html with this id.
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

export const canvas = element('world', HTMLCanvasElement);
export const touchScreen = matchMedia('(pointer: coarse)');

/** @param {MouseEvent | KeyboardEvent} event */
export function modifiersOf(event) {
  return { shift: event.shiftKey, control: event.ctrlKey || event.metaKey };
}
