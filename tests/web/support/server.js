// A plain static host on loopback: no special headers, no types but a page's own, and the files in a subfolder.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const SUBFOLDER = '/some/where/';
const TYPES = new Map([
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.svg', 'image/svg+xml'],
]);

/** @param {string} folder */
export async function serve(folder) {
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? '', 'http://localhost').pathname;
    const name = path.startsWith(SUBFOLDER) ? path.slice(SUBFOLDER.length) || 'index.html' : 'elsewhere';
    readFile(join(folder, name)).then(
      (bytes) => response.writeHead(200, { 'Content-Type': TYPES.get(extname(name)) ?? 'text/plain' }).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(null)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { address: `http://localhost:${port}${SUBFOLDER}`, close: () => server.close() };
}
