import { canvas, element, touchScreen } from './dom.js';
import { Keyboard } from './keyboard.js';
import { offer, reasonOf, showsMessage, stop, tell } from './message.js';
import { listenToPointers } from './pointers.js';

/** @typedef {import('./events.js').Input} Input */

/** The page as a window: all that ui/window/browser and web/main.cpp call. */
export class Page {
  /** In hertz; 0 if unknown. */
  refreshRate = 0;
  /** @type {Input[]} */
  #events = [];
  #wake = () => {};
  #keyboard = new Keyboard((input) => this.#send(input));
  #picker = element('picker', HTMLInputElement);
  /** A page cannot read the clipboard at will, so this is what was last copied or pasted. */
  #clipboard = '';
  /** @type {Promise<WakeLockSentinel | void> | null} */
  #awake = null;

  /**
   * @param {import('./transfers.js').Transfers} transfers
   * @param {() => void} wake Is called when there is something for the program to do.
   */
  listen(transfers, wake) {
    this.#wake = wake;
    listenToPointers((input) => this.#send(input));
    const open = async (/** @type {File[]} */ files) => {
      const path = await transfers.upload(files);
      if (path !== null) this.#send({ type: 'file', path });
    };
    this.#picker.onchange = () => {
      void open([...(this.#picker.files ?? [])]);
      this.#picker.value = '';
    };
    window.ondragover = (event) => event.preventDefault();
    window.ondrop = (event) => {
      event.preventDefault();
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length > 0) void open(files);
      else this.#send({ type: 'link', address: event.dataTransfer?.getData('text/plain') ?? '' });
    };
    document.onpaste = async (event) => {
      if (showsMessage()) return;
      event.preventDefault();
      const files = [...(event.clipboardData?.files ?? [])];
      const text = event.clipboardData?.getData('text/plain') ?? '';
      const pasted = files.length > 0 ? await transfers.upload(files) : text;
      if (pasted === null) return;
      this.#clipboard = pasted;
      this.#keyboard.tap('v', true);
    };
    window.onresize = document.onfullscreenchange = wake;
  }

  /** @param {{drawing: string | null, link: string | null}} world */
  open({ drawing, link }) {
    if (drawing !== null) this.#send({ type: 'file', path: drawing });
    else if (link !== null) this.#send({ type: 'link', address: link });
  }

  takeEvents() {
    return this.#events.splice(0);
  }

  /** Gives the canvas a pixel for each of the screen's, and returns its size and the pixel ratio. */
  fitCanvas() {
    const { width, height } = canvas.getBoundingClientRect();
    const scale = devicePixelRatio;
    const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
    // Setting either clears it.
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    return { ...size, scale };
  }

  hidden() {
    return document.hidden;
  }

  /** @param {string} path The recovery file of the present world; empty if that has not been drawn in. */
  noteDrawing(path) {
    if (path !== (history.state ?? '')) history.replaceState(path, '');
  }

  noteFrame() {
    element('loading', HTMLElement).hidden = true;
  }

  touchScreen() {
    return touchScreen.matches;
  }

  allowsFullscreen() {
    return Boolean(document.fullscreenEnabled);
  }

  fullscreen() {
    return Boolean(document.fullscreenElement);
  }

  /** @param {boolean} on */
  async setFullscreen(on) {
    try {
      await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch (error) {
      tell('This browser does not allow fullscreen here', reasonOf(error));
    }
  }

  /** @param {boolean} on */
  keepAwake(on) {
    void this.#awake?.then((lock) => lock?.release());
    const request = async () => navigator.wakeLock.request('screen');
    const warn = (/** @type {unknown} */ error) => console.warn(`The screen may go blank: ${reasonOf(error)}`);
    this.#awake = on ? request().catch(warn) : null;
  }

  /** @param {string} title */
  setTitle(title) {
    document.title = title;
  }

  /**
   * @param {Uint8Array} rgba
   * @param {number} side
   */
  setIcon(rgba, side) {
    const picture = Object.assign(document.createElement('canvas'), { width: side, height: side });
    // On the GPU, reading it back would wait for the world's frames.
    const context = picture.getContext('2d', { willReadFrequently: true });
    context?.putImageData(new ImageData(new Uint8ClampedArray(rgba), side), 0, 0);
    element('icon', HTMLLinkElement).href = picture.toDataURL();
  }

  /** @param {string} cursor */
  showPointer(cursor) {
    canvas.style.cursor = cursor;
  }

  /** @param {boolean} typing */
  expectText(typing) {
    this.#keyboard.expectText(typing);
  }

  showFilePicker() {
    try {
      this.#picker.showPicker();
    } catch {
      // Some browsers allow it only in the very moment of a click.
      offer('Open a pattern, scene or image', 'Choose a file', () => this.#picker.click());
    }
  }

  clipboard() {
    return this.#clipboard;
  }

  /** @param {string} text */
  async setClipboard(text) {
    this.#clipboard = text;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      tell('Copy it from here', 'This browser does not let the page put it on the clipboard.', text);
    }
  }

  /** @param {string} reason */
  refuseLink(reason) {
    tell('This link cannot be opened', `${reason}. Here is a new world instead.`);
  }

  /** @param {string} reason */
  fail(reason) {
    if (canvas.getContext('webgl2')?.isContextLost()) {
      stop('The graphics were reset', 'The browser took its WebGL context away. Whatever you have drawn is kept.');
    } else {
      stop('Chromalife has stopped', `${reason}. Whatever you have drawn is kept.`);
    }
  }

  /** @param {Input} input */
  #send(input) {
    this.#events.push(input);
    this.#wake();
  }
}
