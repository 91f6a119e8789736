import { canvas, element, modifiersOf, touchScreen } from './dom.js';
import { showsMessage } from './message.js';

/** With Ctrl, the program takes these. All other chords stay the browser's, and Ctrl+V comes as a paste. */
const OUR_CHORDS = /^([aceiosxyz]|Arrow\w+|Home|End|Backspace|Delete|Enter|Control|Meta|Shift)$/i;
const BROWSERS_KEYS = ['F5', 'F12'];
/** A phone's keyboard reports Backspace only if there is something to delete. */
const PADDING = ' ';

/** @param {KeyboardEvent} event */
function isOurs(event) {
  if (showsMessage() || event.isComposing || BROWSERS_KEYS.includes(event.key)) return false;
  if (isSymbol(event)) return true;
  const { control, shift } = modifiersOf(event);
  const opensConsole = control && shift && /^[cei]$/i.test(event.key);
  // A layout without Latin letters goes by the key's place.
  const name = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace('Key', '');
  return !event.altKey && !opensConsole && (!control || OUR_CHORDS.test(name));
}

/**
 * Whether it types something, as it may with AltGr or a Mac's Option key.
 * @param {KeyboardEvent} event
 */
function isSymbol(event) {
  const chord = modifiersOf(event).control || (event.altKey && /^[a-z\d]$/i.test(event.key));
  return [...event.key].length === 1 && (!chord || event.getModifierState('AltGraph'));
}

/** Keys, and text. While a field is being typed in, the text comes through an unseen one of the page's own. */
export class Keyboard {
  #send;
  #field = element('typing', HTMLInputElement);
  #typed = PADDING;
  #typing = false;

  /** @param {import('./events.js').Send} send */
  constructor(send) {
    this.#send = send;
    window.onkeydown = window.onkeyup = (event) => this.#takeKey(event);
    this.#field.addEventListener('input', (event) => this.#takeText(event instanceof InputEvent && event.isComposing));
    // Some phones show their keyboard only in answer to a tap, and any may have had it put away.
    canvas.onclick = () => {
      if (!this.#typing || !touchScreen.matches) return;
      this.#field.blur();
      this.#field.focus();
    };
  }

  /** @param {boolean} typing */
  expectText(typing) {
    if (typing === this.#typing) return;
    this.#typing = typing;
    this.#field.value = this.#typed = PADDING;
    if (typing) this.#field.focus();
    else this.#field.blur();
  }

  /**
   * Presses a key and lets go of it.
   * @param {string} name
   */
  tap(name, control = false) {
    const key = { name, place: '', repeat: false, shift: false };
    this.#send({ type: 'key', ...key, down: true, control });
    this.#send({ type: 'key', ...key, down: false, control: false });
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const down = event.type === 'keydown';
    if (down && !isOurs(event)) return;
    const types = down && isSymbol(event);
    const modifiers = { ...modifiersOf(event), ...(types && { control: false }) };
    const key = { name: event.key, place: event.code, repeat: event.repeat, ...modifiers };
    this.#send({ type: 'key', ...key, down });
    // A Mac does not say when a key is let go while Cmd is held.
    if (down && event.metaKey && event.key !== 'Meta') this.#send({ type: 'key', ...key, down: false });
    if (types && document.activeElement === this.#field) return;
    event.preventDefault();
    if (types) this.#type([event.key]);
  }

  /**
   * A keyboard that composes or corrects may rewrite what it has typed.
   * @param {boolean} composing
   */
  #takeText(composing) {
    const before = [...this.#typed];
    const after = [...this.#field.value];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    before.slice(same).forEach(() => this.tap('Backspace'));
    this.#type(after.slice(same));
    if (!composing) this.#field.value = PADDING;
    this.#typed = this.#field.value;
  }

  /** @param {string[]} letters */
  #type(letters) {
    for (const letter of letters) this.#send({ type: 'character', codePoint: letter.codePointAt(0) ?? 0 });
  }
}
