// The system's Chromium, headless and with no GPU, and the built page served to it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';
import { ROOT } from './desktop.js';
import { serve } from './server.js';
import { Tab } from './tab.js';

export const BUILT = join(ROOT, 'build/web');

const server = await serve(BUILT);
const browser = await chromium.launch({
  executablePath:
    process.env.CHROMALIFE_CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
});
after(async () => {
  await browser.close();
  server.close();
});

/**
 * A test with a fresh profile, which also fails if any of its tabs has a fault.
 * @param {string} name
 * @param {import('playwright-core').BrowserContextOptions} options
 * @param {(tab: Tab, newTab: () => Promise<Tab>) => Promise<void>} body
 */
export function pageTest(name, options, body) {
  void test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 800, height: 600 }, ...options });
    /** @type {Tab[]} */
    const tabs = [];
    const newTab = async () => {
      const tab = new Tab(await context.newPage(), server.address);
      tabs.push(tab);
      return tab;
    };
    try {
      await body(await newTab(), newTab);
    } finally {
      await context.close();
      assert.deepEqual(
        tabs.flatMap((tab) => tab.faults),
        [],
      );
    }
  });
}
