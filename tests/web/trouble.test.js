// What goes wrong gets a clear message, and loses no drawing.
import assert from 'node:assert/strict';
import { pageTest } from './support/browser.js';
import { linkOf } from './support/desktop.js';
import { drawnWorld } from './support/worlds.js';

pageTest('without WebGL 2 it says so, and keeps the drawing for when that is back', {}, async (tab) => {
  const drawn = await drawnWorld(tab);
  await tab.page.addInitScript(() => {
    if (sessionStorage.getItem('refused') !== null) return;
    sessionStorage.setItem('refused', '');
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await tab.page.reload();
  assert.match(await tab.message(), /needs WebGL 2/);
  await tab.reload();
  await tab.reaches('cells_checksum', drawn.cells_checksum);
});

pageTest('a lost context is told, and Reload goes on with the drawing', {}, async (tab) => {
  const drawn = await drawnWorld(tab);
  await tab.page.evaluate(() =>
    document.querySelector('canvas')?.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext(),
  );
  assert.match(await tab.message(), /graphics were reset/);
  await Promise.all([tab.page.waitForEvent('load'), tab.page.getByRole('button', { name: 'Reload' }).click()]);
  await tab.running();
  await tab.reaches('cells_checksum', drawn.cells_checksum);
  tab.faults = tab.faults.filter((fault) => !fault.includes('CONTEXT_LOST_WEBGL'));
});

pageTest('a damaged link is told, and a soup runs in its place', {}, async (tab) => {
  await tab.open(linkOf('gosper-gun').slice(0, -9));
  assert.match(await tab.message(), /link cannot be opened.*(cut short|damaged)/s);
  await tab.page.getByRole('button', { name: 'Close' }).click();
  assert.ok((await tab.status()).population > 0);
});

pageTest('a damaged link leaves a drawing as it was', {}, async (tab) => {
  const drawn = await drawnWorld(tab);
  const told = tab.page.waitForEvent('console', (message) => /error: .*link/.test(message.text()));
  await tab.page.evaluate((hash) => (location.hash = hash), linkOf('gosper-gun').slice(0, -9));
  await told;
  assert.equal((await tab.status()).cells_checksum, drawn.cells_checksum);
  await tab.reload();
  await tab.reaches('cells_checksum', drawn.cells_checksum);
});

pageTest('the text of a pattern, a file name or a link never becomes markup', {}, async (tab) => {
  const markup = '<img id=made src=made>';
  await tab.open(markup);
  await tab.message();
  await tab.page.getByRole('button', { name: 'Close' }).click();
  await tab.give('drop', { [`${markup}.rle`]: `#N ${markup}\n#C ${markup}\nx = 2, y = 2\n2o$2o!` });
  await tab.reaches('population', 4);
  assert.ok((await tab.page.title()).includes(markup));
  assert.equal(await tab.page.locator('#made').count(), 0);
});
