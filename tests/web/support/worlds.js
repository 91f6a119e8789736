import assert from 'node:assert/strict';
import { linkOf } from './desktop.js';

/**
 * Opens a block, pauses, and draws a stroke beside it. Returns the status.
 * @param {import('./tab.js').Tab} tab
 */
export async function drawnWorld(tab) {
  await tab.open(linkOf('block', '--mode=majority'));
  await tab.pause();
  const { mouse } = tab.page;
  await mouse.move(100, 100);
  await mouse.down();
  await mouse.move(300, 100, { steps: 3 });
  await mouse.up();
  const drawn = await tab.status();
  assert.ok(drawn.population > 6);
  return drawn;
}
