import instantiate from './chromalife.js';
import { canvas, element } from './dom.js';
import { CONFIG_HOME } from './storage.js';

/** Makes the context that the program will use. Returns what the browser lacks, or null. */
export function prepareWebGl() {
  const gl = canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    powerPreference: 'high-performance',
  });
  if (gl === null) return 'WebGL 2';
  return gl.getExtension('EXT_color_buffer_float') === null ? 'WebGL 2 with floating-point textures' : null;
}

/** The program, compiled as it arrives, while the progress bar fills. */
async function download() {
  const response = await fetch('chromalife.wasm');
  if (!response.ok || response.body === null) throw new Error(`chromalife.wasm gave ${response.status}`);
  const bar = element('progress', HTMLProgressElement);
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(bytes, next) {
      bar.value += bytes.length;
      next.enqueue(bytes);
    },
  });
  // Not every host knows this type.
  const headers = { 'Content-Type': 'application/wasm' };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

/**
 * @param {import('./page.js').Page} page
 * @returns {Promise<import('./chromalife.js').Program>}
 */
export async function loadProgram(page) {
  const compiled = await download();
  return new Promise((resolve, reject) => {
    instantiate({
      page,
      preRun: [({ ENV }) => (ENV.XDG_CONFIG_HOME = CONFIG_HOME)],
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(compiled, imports).then(done).catch(reject);
        return {};
      },
      // What the program says there, it also shows. It is no fault of the page's.
      printErr: (line) => console.info(line),
    }).then(resolve, reject);
  });
}

/** A page is not told the display's rate, so it is measured while there is nothing else to do. */
export async function measureRefreshRate() {
  const nextFrame = () => /** @type {Promise<number>} */ (new Promise(requestAnimationFrame));
  const gaps = [];
  for (let last = await nextFrame(); gaps.length < 9;) {
    const now = await nextFrame();
    gaps.push(now - last);
    last = now;
  }
  const median = gaps.sort((a, b) => a - b)[4] ?? Infinity;
  return Math.min(Math.max(Math.round(1000 / median), 60), 360);
}
