// Loads the program, and gives it its turns.
import { canvas } from './dom.js';
import { loadProgram, measureRefreshRate, prepareWebGl } from './loading.js';
import { hasStopped, reasonOf, stop } from './message.js';
import { Page } from './page.js';
import { Storage } from './storage.js';
import { Transfers } from './transfers.js';

/** A wait that is shorter than this ends with the display's next frame. */
const FRAME_SECONDS = 0.02;

// The tab's history entry names the drawing on the screen, so a reload or Back goes on with it. Another link is another entry.
function drawingOfEntry() {
  return typeof history.state === 'string' && history.state !== '' ? history.state : null;
}

/** @param {Page} page */
async function run(page) {
  void measureRefreshRate().then((rate) => (page.refreshRate = rate));
  const program = await loadProgram(page);
  const transfers = new Transfers(program.FS);
  const storage = new Storage(program.FS);
  await storage.load(drawingOfEntry());

  /** @param {() => void} work */
  const attempt = (work) => {
    if (hasStopped()) return;
    try {
      work();
    } catch (error) {
      console.error(error);
      page.fail(reasonOf(error));
    }
    storage.save();
    transfers.downloadWhatWasWritten();
  };

  let timer = 0;
  let frame = 0;
  const wake = () => {
    clearTimeout(timer);
    frame ||= requestAnimationFrame(() => attempt(turn));
  };
  // A hidden tab gets no frames, and so rests until it is shown again.
  const turn = () => {
    cancelAnimationFrame(frame);
    frame = 0;
    const seconds = program._takeTurn();
    if (seconds < FRAME_SECONDS) wake();
    else timer = window.setTimeout(wake, (seconds - FRAME_SECONDS / 2) * 1000);
  };

  const worldOfEntry = () => {
    const drawing = drawingOfEntry();
    if (drawing !== null && storage.has(drawing)) return { drawing, link: null };
    return { drawing: null, link: location.hash !== '' ? location.href : null };
  };
  program.launch = {
    ...worldOfEntry(),
    page: location.href.replace(/#.*/s, ''),
    calm: matchMedia('(prefers-reduced-motion: reduce)').matches,
  };
  program._startProgram();
  // Back, Forward, and a link that is typed or followed.
  window.onpopstate = () => page.open(worldOfEntry());
  page.listen(transfers, wake);
  // A hidden page may be ended with no further word.
  document.onvisibilitychange = () => {
    if (document.hidden) attempt(() => program._finishWriting());
    attempt(turn);
  };
  window.onfocus = () => storage.refresh();
  wake();
}

const lack = prepareWebGl();
if (lack === null) {
  const page = new Page();
  canvas.addEventListener('webglcontextlost', () => page.fail('the context was lost'));
  run(page).catch((/** @type {unknown} */ error) => stop('Chromalife could not be loaded', reasonOf(error)));
} else {
  stop(
    `Chromalife needs ${lack}`,
    'This browser lacks it, or has it turned off. Turn on hardware acceleration in its settings, or try another.',
  );
}
