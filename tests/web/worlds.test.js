// The page runs the worlds that the desktop runs, to the bit.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pageTest } from './support/browser.js';
import { essenceOf, linkOf, RELEASED, statusOf } from './support/desktop.js';
import { eventually } from './support/tab.js';

const SMALL = { viewport: { width: 320, height: 200 } };

/**
 * Lets the link's world run a little, and holds it against the desktop's reference engine at the same generation.
 * @param {import('./support/tab.js').Tab} tab
 * @param {string} link
 */
async function expectAsOnDesktop(tab, link) {
  await tab.pause();
  await tab.press('ArrowRight ArrowRight ArrowRight');
  const found = await tab.status();
  const steps = found.generation - statusOf(link).generation;
  assert.ok(steps >= 3, link);
  assert.deepEqual(essenceOf(found), essenceOf(statusOf(link, '-g', String(steps))), link);
  assert.equal(found.engine, 'fragment');
}

/**
 * As by typing it after the '#' in the address bar.
 * @param {import('./support/tab.js').Tab} tab
 * @param {string} link
 */
async function follow(tab, link) {
  await tab.page.evaluate((hash) => (location.hash = hash), link);
  await tab.frames(2);
}

pageTest('the released links give the checksums of the desktop', SMALL, async (tab) => {
  const folder = join(RELEASED, 'written');
  const names = readdirSync(folder).filter((name) => name.endsWith('.link'));
  const [first = '', ...others] = names.map((name) => readFileSync(join(folder, name), 'utf8').trim());
  assert.ok(others.length > 15);
  await tab.open(first.replace('chromalife:', ''));
  await expectAsOnDesktop(tab, first);
  for (const link of others) {
    await follow(tab, link);
    await expectAsOnDesktop(tab, link);
  }
});

pageTest('so does every family of rules, on every kind of edge', SMALL, async (tab) => {
  await tab.open();
  for (const world of [
    '--rule=star-wars --size=70x40 --mode=blend-wheel --mutation=0.1',
    '--rule=B2-a/S12 --size=70x40 --edges=dead --mode=majority',
    '--rule=B2/S34H --size=70x40 --mode=blend-spectrum',
    '--rule=B013/S23V --size=70x40 --mode=age',
    '--rule=R5,C0,M1,S34..58,B34..45,NM --size=70x40 --density=0.5 --mode=blend-wheel',
    '--rule=B3/S23:K70*,40 --soup=mandala --mode=density',
    '--rule=LifeHistory --size=70x40 --mode=generation',
    'circuit-board --mode=monochrome',
    'sand-cascade',
    'gosper-gun -g 500 --mode=blend-wheel',
  ]) {
    const link = linkOf('--seed=7', ...world.split(' '));
    await follow(tab, link);
    await expectAsOnDesktop(tab, link);
  }
});

pageTest(
  'after a change of mode, Share gives a URL that the desktop and another tab open',
  { permissions: ['clipboard-read', 'clipboard-write'] },
  async (tab, newTab) => {
    await tab.open(linkOf('--size=64x48', '--seed=3', '--mode=monochrome'));
    const before = await tab.pause();
    await tab.press('2 ArrowRight');
    const shared = await tab.reaches('mode', 'majority');
    assert.notEqual(shared.colour_checksum, before.colour_checksum);

    await tab.click('Chromalife/Share');
    const url = await eventually('the link', () => tab.page.evaluate(() => navigator.clipboard.readText()));
    assert.ok(url.startsWith(`${tab.address}#`), url);
    assert.deepEqual(essenceOf(statusOf(url)), essenceOf(shared));

    const other = await newTab();
    await other.open(url.slice(url.indexOf('#') + 1));
    await expectAsOnDesktop(other, url);
  },
);

pageTest('the checksums hold where the page takes its GPU for a real one', SMALL, async (tab) => {
  await tab.page.addInitScript(`{
    const { getParameter } = WebGL2RenderingContext.prototype;
    const UNMASKED_RENDERER = 0x9246;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === UNMASKED_RENDERER ? 'ANGLE (NVIDIA, GeForce RTX 3060, D3D11)' : getParameter.call(this, name);
    };
  }`);
  const link = linkOf('--size=64x48', '--seed=3', '--mode=blend-wheel');
  await tab.open(link);
  await tab.press('z ArrowUp ArrowUp ArrowUp ArrowUp');
  await eventually('a long run', async () => (await tab.status()).generation > 60);
  await expectAsOnDesktop(tab, link);
});

pageTest('the desktop makes a URL once it is told where the page is', SMALL, async (tab) => {
  const url = linkOf('acorn', '-g', '40', `--page=${tab.address}`);
  await tab.page.goto(url);
  await tab.running();
  await expectAsOnDesktop(tab, url);
});

pageTest('words become the cells that they do on the desktop', {}, async (tab) => {
  await tab.open(linkOf('--size=300x200', '--mode=monochrome'));
  await tab.pause();
  await tab.press('t');
  await eventually('the field', () => tab.page.evaluate(() => document.activeElement?.id === 'typing'));
  await tab.page.keyboard.insertText('AVЖ TY');
  await tab.click('Open as a world');
  const { bounds, cells_checksum } = await tab.reaches('size', null);
  const height = String(/** @type {number[]} */ (bounds)[3]);
  assert.ok(Number(height) > 15, height);
  assert.equal(cells_checksum, statusOf('--text=AVЖ TY', `--text-size=${height}`).cells_checksum);
});

pageTest('the live comparison with the CPU finds no difference but a planted one', {}, async (tab) => {
  await tab.open(linkOf('--size=64x48', '--seed=3', '--mode=blend-wheel'));
  await tab.press('k');
  await tab.frames(30);
  assert.equal(await tab.shown('Start again'), undefined);
  await tab.click('Plant a fault');
  await tab.find('Start again');
});

pageTest('presets, with their depth and their looks, draw something and make no wrong call', SMALL, async (tab) => {
  await tab.open();
  await tab.press('Tab');
  for (let i = 0; i < 5; i++) {
    const before = await tab.status();
    await tab.press('PageDown');
    await eventually('a step', async () => {
      const { preset, generation } = await tab.status();
      return preset !== before.preset && generation > 5;
    });
    // A picture of one colour would pack into far less.
    assert.ok((await tab.page.screenshot()).length > 10_000);
  }
});
