// What the page itself has to say. The text may quote a pattern or a link, so it is only ever set as text.
import { element } from './dom.js';

const dialog = element('message', HTMLDialogElement);
let stopped = false;

/** @param {unknown} error */
export function reasonOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {string} headline
 * @param {string} detail
 * @param {string} [toCopy] Shown in a field of its own.
 */
export function tell(headline, detail, toCopy = '') {
  if (stopped) return;
  element('headline', HTMLElement).textContent = headline;
  element('detail', HTMLElement).textContent = detail.charAt(0).toUpperCase() + detail.slice(1);
  Object.assign(element('answer', HTMLElement), { textContent: 'Close', onclick: null });
  const field = element('copy', HTMLTextAreaElement);
  field.value = toCopy;
  field.hidden = toCopy === '';
  if (!dialog.open) dialog.showModal();
  if (toCopy !== '') field.select();
}

/**
 * @param {string} headline
 * @param {string} answer
 * @param {() => void} act Is called as that is pressed.
 */
export function offer(headline, answer, act) {
  tell(headline, '');
  if (!stopped) Object.assign(element('answer', HTMLElement), { textContent: answer, onclick: act });
}

/**
 * Says why the program cannot go on, and offers to load it again. Only the first reason is shown.
 * @param {string} headline
 * @param {string} detail
 */
export function stop(headline, detail) {
  tell(headline, detail);
  stopped = true;
  element('progress', HTMLElement).hidden = true;
  element('answer', HTMLElement).textContent = 'Reload';
  dialog.onclose = () => location.reload();
}

export function hasStopped() {
  return stopped;
}

export function showsMessage() {
  return dialog.open;
}
