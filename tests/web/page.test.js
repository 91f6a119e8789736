// The page as a page: its size, its icon, and how it fits the screen and the system.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { BUILT, pageTest } from './support/browser.js';
import { linkOf } from './support/desktop.js';
import { eventually } from './support/tab.js';

const SETTINGS = '/Stored/chromalife/settings.toml';
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

void test('all that it loads is at most 2 MB compressed', () => {
  const names = readdirSync(BUILT).filter((name) => /\.(html|css|js|svg|wasm)$/.test(name));
  const bytes = names.reduce((sum, name) => sum + gzipSync(readFileSync(join(BUILT, name)), { level: 9 }).length, 0);
  assert.ok(names.includes('chromalife.wasm'));
  assert.ok(bytes <= 2_000_000, `${bytes} bytes`);
});

pageTest('it shows a bar while it loads, and then moves, and so does its favicon', {}, async (tab) => {
  const bar = tab.page.locator('progress');
  await tab.page.route(/\.wasm$/, async (route) => {
    await bar.waitFor();
    await route.continue();
  });
  await tab.open();
  assert.equal(await bar.evaluate((each) => /** @type {HTMLProgressElement} */ (each).position), 1);
  await eventually('a step', async () => (await tab.status()).generation > 0);

  const icons = new Set();
  await eventually('three icons', async () => {
    const icon = await tab.page.locator('link[rel=icon]').getAttribute('href');
    if (icon?.startsWith('data:image/png')) icons.add(icon);
    return icons.size >= 3;
  });
});

pageTest('it goes fullscreen, and has a pixel for each of the screen', { deviceScaleFactor: 1.5 }, async (tab) => {
  await tab.open(linkOf('block'));
  const size = () =>
    tab.page.locator('#world').evaluate((each) => [each.getAttribute('width'), each.getAttribute('height')].join('x'));
  assert.equal(await size(), '1200x900');
  await tab.page.setViewportSize({ width: 700, height: 500 });
  await eventually('the new size', async () => (await size()) === '1050x750');
  await tab.press('F11');
  await tab.reaches('fullscreen', true);
  await tab.press('F11');
  await tab.reaches('fullscreen', false);
});

pageTest('on a phone, a finger draws, two pinch, and the overlay fits', PHONE, async (tab) => {
  await tab.open(linkOf('block', '--mode=monochrome'));
  await tab.tap('transport/Pause');
  const before = await tab.reaches('paused', true);
  await tab.page.touchscreen.tap(100, 250);
  await tab.reaches('population', 5);

  const session = await tab.page.context().newCDPSession(tab.page);
  for (const [type, gap] of /** @type {const} */ ([
    ['touchStart', 100],
    ['touchMove', 75],
    ['touchMove', 50],
  ])) {
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [
        { x: 195 - gap, y: 400, id: 1 },
        { x: 195 + gap, y: 400, id: 2 },
      ],
    });
    await tab.frames(2);
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  const after = await tab.status();
  assert.ok(Math.abs(Number(after.cell_size) / Number(before.cell_size) - 0.5) < 0.05, String(after.cell_size));
  assert.equal(after.population, 5);

  await tab.tap('transport/Panel');
  await tab.tap('Gallery/Blend Spectrum');
  await tab.reaches('mode', 'blend-spectrum');
  const astray = (await tab.controls()).filter(
    ({ x, y, width, height }) => x < 0 || y < 0 || x + width > 390 || y + height > 844,
  );
  assert.deepEqual(astray, []);
});

pageTest(
  'turning a phone fills it with a soup again, and crops no drawing',
  { ...PHONE, deviceScaleFactor: 1 },
  async (tab) => {
    await tab.open();
    await tab.pause();
    await tab.page.setViewportSize({ width: 844, height: 390 });
    await eventually('a wide soup', async () => {
      const [columns = 0, rows = 0] = /** @type {number[]} */ ((await tab.status()).size);
      return columns > 2 * rows;
    });
    const sown = await tab.pause();
    await tab.page.touchscreen.tap(700, 150);
    const drawn = await eventually('the cell', () =>
      tab.status().then((now) => now.population !== sown.population && now),
    );
    await tab.page.setViewportSize(PHONE.viewport);
    await eventually('the turn', async () => (await tab.status()).cell_size !== drawn.cell_size);
    assert.equal((await tab.status()).cells_checksum, drawn.cells_checksum);
  },
);

pageTest('it rests while its tab is hidden', {}, async (tab) => {
  await tab.open(linkOf('blinker'));
  // A headless browser hides no tab, so the page is told that it is. Frames still come, which makes this the harder case.
  const hide = (/** @type {boolean} */ value) =>
    tab.page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await tab.page.evaluate(`{
    const { drawArrays } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawArrays = function (...given) {
      globalThis.draws++;
      drawArrays.apply(this, given);
    };
  }`);
  await hide(true);
  await tab.page.evaluate('globalThis.draws = 0');
  await tab.frames(60);
  assert.equal(await tab.page.evaluate('draws'), 0);
  await hide(false);
  await eventually('a frame', () => tab.page.evaluate('draws'));
});

pageTest('it starts calm where the system asks for reduced motion', { reducedMotion: 'reduce' }, async (tab) => {
  await tab.open(linkOf('block'));
  await tab.click('panel/Look');
  // Off and on again. Had it been off at the start, this would leave it off.
  await tab.click('Calm');
  await tab.click('Calm');
  await tab.press('ArrowUp');
  await eventually('the settings', async () => (await tab.file(SETTINGS)).includes('interval_ms'));
  assert.match(await tab.file(SETTINGS), /calm = true/);
});
