// What comes in, what goes out, and what is kept.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pageTest } from './support/browser.js';
import { essenceOf, linkOf, RELEASED, SCRATCH, statusOf } from './support/desktop.js';
import { eventually } from './support/tab.js';
import { drawnWorld } from './support/worlds.js';

const BLOCK = 'x = 2, y = 2, rule = B3/S23\n2o$2o!\n';

/**
 * The path of the file that `act` has downloaded.
 * @param {import('./support/tab.js').Tab} tab
 * @param {() => Promise<void>} act
 */
async function downloaded(tab, act) {
  const [download] = await Promise.all([tab.page.waitForEvent('download'), act()]);
  const path = join(SCRATCH, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

pageTest('files come by drop, picker and paste', {}, async (tab) => {
  await tab.open(linkOf('beehive', '--mode=monochrome'));
  await tab.give('drop', { 'блок 🌱.rle': BLOCK });
  await tab.reaches('population', 4);
  assert.match(await tab.page.title(), /блок 🌱/);

  const picture = join(RELEASED, 'written/soup.png');
  const picker = tab.page.waitForEvent('filechooser');
  await tab.click('Chromalife/Folder');
  await (await picker).setFiles(picture);
  await tab.reaches('seed', statusOf(picture).seed);
  const found = await tab.pause();
  const steps = found.generation - statusOf(picture).generation;
  assert.deepEqual(essenceOf(found), essenceOf(statusOf(picture, '-g', String(steps))));

  await tab.give('paste', 'x = 3, y = 3\n2o$obo$bo!');
  await tab.press('Enter');
  await tab.reaches('population', 5);
  await tab.give('paste', { 'block.rle': BLOCK });
  await tab.find('Put down');
  await tab.press('Enter');
  await tab.reaches('population', 4);
});

pageTest('a scene, a screenshot and a GIF go by download, and video is not offered', {}, async (tab) => {
  await tab.open(linkOf('pulsar', '--size=20x20', '--mode=monochrome'));
  // It has no trails to gather, which takes long without a GPU.
  await tab.click('panel/Look');
  await tab.click('Plain');
  const shown = essenceOf(await tab.pause());

  await tab.press('Control+s');
  const scene = await downloaded(tab, () => tab.click('Save the world/Save'));
  assert.deepEqual(essenceOf(statusOf(scene)), shown);
  assert.deepEqual(essenceOf(statusOf(await downloaded(tab, () => tab.press('F7')))), shown);

  await tab.press('Control+e');
  await tab.click('Format/GIF');
  await tab.click('Size/Small');
  assert.deepEqual(
    (await tab.controls()).filter(({ path }) => /MP4|WebM|sound/i.test(path)),
    [],
  );
  const clip = await downloaded(tab, () => tab.click('Export'));
  assert.equal(readFileSync(clip, 'latin1').slice(0, 6), 'GIF89a');
});

pageTest('a drawing and the settings survive a reload', {}, async (tab) => {
  const drawn = await drawnWorld(tab);
  await tab.press('ArrowUp');
  const { interval_ms } = await tab.status();
  await tab.reload();
  const found = await tab.status();
  assert.deepEqual(essenceOf(found), essenceOf(drawn));

  await tab.page.goto('about:blank');
  await tab.open();
  assert.equal((await tab.status()).interval_ms, interval_ms);
});

pageTest('so does a drawing that has since been played and saved', {}, async (tab) => {
  const drawn = await drawnWorld(tab);
  await tab.press('Space');
  await eventually('a step', async () => (await tab.status()).generation > drawn.generation + 5);
  await tab.press('Control+s');
  await downloaded(tab, () => tab.click('Save the world/Save'));
  await tab.reload();
  const found = await tab.pause();
  assert.equal(await tab.shown('Restore'), undefined);
  assert.notEqual(found.cells_checksum, statusOf('block').cells_checksum);
  assert.equal(found.mode, 'majority');
});

pageTest('Back from another link returns to the drawing', {}, async (tab) => {
  const drawn = await drawnWorld(tab);
  await tab.page.evaluate((hash) => (location.hash = hash), linkOf('beehive'));
  await tab.reaches('population', 6);
  await tab.page.goBack();
  await tab.reaches('cells_checksum', drawn.cells_checksum);
});

pageTest('a show that is made here is kept', {}, async (tab) => {
  const show = () => tab.file('/Stored/chromalife/shows/my-show.toml');
  await tab.open(linkOf('glider'));
  await tab.press('q');
  await eventually('the cue', async () => (await show()).includes('[[cue]]'));
  await tab.reload();
  assert.match(await show(), /\[\[cue]]/);
});

pageTest('a drawing is offered to a later visit, but not while its own tab has it', {}, async (tab, newTab) => {
  const drawn = await drawnWorld(tab);
  await tab.reload();
  const second = await newTab();
  await second.open();
  await second.find('transport/Step');
  assert.equal(await second.shown('Restore'), undefined);

  await tab.page.close();
  await second.reload();
  await second.click('Restore');
  await second.reaches('cells_checksum', drawn.cells_checksum);
});
