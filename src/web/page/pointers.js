// The mouse, a pen and fingers.
import { canvas, modifiersOf } from './dom.js';

/** Browsers count a notch of a wheel as about this many pixels, or three lines. */
const NOTCH_PIXELS = 100;
/** A pinch on a trackpad comes as a wheel with Ctrl held, in far smaller steps. */
const PINCH_NOTCH_PIXELS = 17;

/** @param {MouseEvent} event */
function pixelOf(event) {
  return {
    x: (event.clientX * canvas.width) / canvas.clientWidth,
    y: (event.clientY * canvas.height) / canvas.clientHeight,
  };
}

/** @param {import('./events.js').Send} send */
export function listenToPointers(send) {
  let held = 0; // A bit for each button.

  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.pointerType === 'touch') {
      const down = event.type === 'pointerdown' || event.type === 'pointermove';
      send({
        type: 'touch',
        finger: event.pointerId,
        down,
        cancelled: event.type === 'pointercancel',
        ...pixelOf(event),
      });
      return;
    }
    send({ type: 'move', ...pixelOf(event) });
    // A second button comes as a move.
    for (const button of [0, 1, 2]) {
      const down = (event.buttons >> button) % 2 === 1;
      if (down !== ((held >> button) % 2 === 1)) send({ type: 'button', button, down, ...modifiersOf(event) });
    }
    held = event.buttons;
  };
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    follow(event);
  };
  canvas.onpointermove = (event) => {
    // What is dragged in from elsewhere draws nothing.
    if (event.buttons === 0 || canvas.hasPointerCapture(event.pointerId)) follow(event);
  };
  canvas.onpointerup = canvas.onpointercancel = follow;
  canvas.onpointerleave = (event) => {
    if (event.pointerType !== 'touch') send({ type: 'leave' });
  };
  // No menu, no scrolling with the middle button, and the focus stays in the field that is being typed in.
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onmousedown = (event) => {
    event.preventDefault();
    window.focus();
  };

  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const pinches = event.ctrlKey && Math.abs(event.deltaY) < NOTCH_PIXELS / 2;
      const notch = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL ? 3 : pinches ? PINCH_NOTCH_PIXELS : NOTCH_PIXELS;
      send({ type: 'move', ...pixelOf(event) });
      send({ type: 'wheel', x: -event.deltaX / notch, y: -event.deltaY / notch });
    },
    { passive: false },
  );
}
