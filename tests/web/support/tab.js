// One tab with the page in it, worked as a person would. As in tests/desktop, a control is named by the end of its path.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = Number(process.env.CHROMALIFE_PATIENCE_MS ?? 60_000);

/** Stands in for the built module, to have the program list its controls and to let the tests read that list. */
const LISTING_MODULE = `
  import instantiate from './chromalife.js?built';
  export default async (settings) => {
    settings.preRun.push(({ ENV }) => (ENV.CHROMALIFE_CONTROLS = '/controls'));
    return (globalThis.program = await instantiate(settings));
  };`;

/**
 * Asks until the answer is truthy, and returns it.
 * @template Answer
 * @param {string} what
 * @param {() => Answer | false | undefined | Promise<Answer | false | undefined>} ask
 * @returns {Promise<Answer>}
 */
export async function eventually(what, ask) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(25)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`waited in vain for ${what}`);
}

export class Tab {
  /** @type {string[]} Errors and warnings on the console, uncaught errors, and requests that fail or leave the site. */
  faults = [];
  /** @type {import('./desktop.js').Status[]} */
  #statuses = [];

  /**
   * @param {import('playwright-core').Page} page
   * @param {string} address
   */
  constructor(page, address) {
    this.page = page;
    this.address = address;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => this.faults.push(String(error.stack)));
    page.on('request', (request) => {
      if (![address, 'blob:', 'data:'].some((start) => request.url().startsWith(start)))
        this.faults.push(request.url());
    });
    page.on('console', (message) => {
      const text = message.text();
      if (text.startsWith('{')) this.#statuses.push(JSON.parse(text));
      // WebGL tells of a wrong call by a warning. Advice on speed is none.
      const wrong = message.type() === 'error' || (message.type() === 'warning' && !/performance/i.test(text));
      if (wrong) this.faults.push(text);
    });
  }

  /** @param {string} link With or without "chromalife:". */
  async visit(link = '') {
    await this.page.route(/chromalife\.js$/, (route) =>
      route.fulfill({ contentType: 'text/javascript', body: LISTING_MODULE }),
    );
    await this.page.goto(link === '' ? this.address : `${this.address}#${link}`);
  }

  async open(link = '') {
    await this.visit(link);
    await this.running();
  }

  async reload() {
    await this.page.reload();
    await this.running();
  }

  async running() {
    await this.page.locator('#loading').waitFor({ state: 'hidden' });
  }

  /** @param {string} keys With spaces between them. */
  async press(keys) {
    for (const key of keys.split(' ')) await this.page.keyboard.press(key);
  }

  /** What the D key prints. */
  async status() {
    this.#statuses = [];
    await this.press('d');
    return eventually('the status', () => this.#statuses[0]);
  }

  /**
   * @param {string} field
   * @param {unknown} value
   */
  async reaches(field, value) {
    return eventually(`${field} to be ${String(value)}`, async () => {
      const status = await this.status();
      return status[field] === value && status;
    });
  }

  async pause() {
    if (!(await this.status()).paused) await this.press('Space');
    return this.reaches('paused', true);
  }

  /**
   * The text of one of the program's own files; empty if there is none.
   * @param {string} path
   */
  async file(path) {
    const name = JSON.stringify(path);
    return String(
      await this.page.evaluate(
        `program.FS.analyzePath(${name}).exists ? program.FS.readFile(${name}, { encoding: 'utf8' }) : ''`,
      ),
    );
  }

  /** The controls that are listed, in CSS pixels. One that is out of view has a `scroll`, and its region's place. */
  async controls() {
    const text = await this.file('/controls');
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    return [...text.matchAll(/^(\S+) (\S+) (\S+) (\S+) (\S+) (\/.*)$/gm)].map((row) => {
      const [x = 0, y = 0, width = 0, height = 0] = row.slice(1, 5).map((pixels) => Number(pixels) / ratio);
      return { x, y, width, height, scroll: Number(row[5]), path: row[6] ?? '' };
    });
  }

  /** @param {string} name */
  async shown(name) {
    return (await this.controls()).find(({ path, scroll }) => scroll === 0 && path.endsWith(`/${name}`));
  }

  /**
   * Its centre, once that has come to rest.
   * @param {string} name
   * @returns {Promise<[number, number]>}
   */
  async find(name) {
    const { x, y, width, height } = await eventually(name, async () => {
      const before = await this.shown(name);
      await this.frames(2);
      return JSON.stringify(await this.shown(name)) === JSON.stringify(before) && before;
    });
    return [x + width / 2, y + height / 2];
  }

  /** @param {string} name */
  async click(name) {
    await eventually(name, async () => {
      const control = (await this.controls()).find(({ path }) => path.endsWith(`/${name}`));
      if (!control?.scroll) return control;
      await this.page.mouse.move(control.x + 2, control.y + control.height / 2);
      await this.page.mouse.wheel(0, 100 * control.scroll);
      return this.frames(3);
    });
    await this.page.mouse.click(...(await this.find(name)));
  }

  /** @param {string} name */
  async tap(name) {
    await this.page.touchscreen.tap(...(await this.find(name)));
  }

  /** @param {number} count */
  async frames(count) {
    for (let i = 0; i < count; i++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /**
   * Drops or pastes files, or text.
   * @param {'drop' | 'paste'} how
   * @param {Record<string, Uint8Array | string> | string} given
   */
  async give(how, given) {
    const files =
      typeof given === 'string'
        ? []
        : Object.entries(given).map(([name, bytes]) => ({ name, bytes: [...Buffer.from(bytes)] }));
    await this.page.evaluate(
      ({ how, files, text }) => {
        const data = new DataTransfer();
        for (const { name, bytes } of files) data.items.add(new File([new Uint8Array(bytes)], name));
        if (text) data.setData('text/plain', text);
        const details = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
        document.body.dispatchEvent(how === 'drop' ? new DragEvent(how, details) : new ClipboardEvent(how, details));
      },
      { how, files, text: typeof given === 'string' ? given : '' },
    );
  }

  /** The text of the page's own message. */
  async message() {
    return this.page.locator('dialog[open]').innerText();
  }
}
