// The desktop program, which says what the page must show.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
export const RELEASED = join(ROOT, 'tests/release/0.1.0/files');
export const SCRATCH = mkdtempSync(join(tmpdir(), 'chromalife-web-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true }));

/** @typedef {Record<string, unknown> & {generation: number, population: number}} Status */

/** @param {string[]} words */
function run(words) {
  const env = { ...process.env, XDG_CONFIG_HOME: SCRATCH, XDG_CACHE_HOME: SCRATCH };
  const command = ['run', '--engine=reference', ...words];
  return execFileSync(join(ROOT, 'build/chromalife'), command, { env, cwd: SCRATCH, encoding: 'utf8', stdio: 'pipe' });
}

/**
 * @param {...string} words For `chromalife run`.
 * @returns {Status}
 */
export function statusOf(...words) {
  return JSON.parse(run([...words, '--json']));
}

/** @param {...string} words For `chromalife run`. */
export function linkOf(...words) {
  run([...words, '-o', 'made.link']);
  return readFileSync(join(SCRATCH, 'made.link'), 'utf8').trim();
}

/**
 * What must be the same wherever a world runs.
 * @param {Status} status
 */
export function essenceOf({ generation, population, rule, mode, cells_checksum, colour_checksum }) {
  return { generation, population, rule, mode, cells_checksum, colour_checksum };
}
