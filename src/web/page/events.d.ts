// Input, as ui/window/browser/page.cpp reads it. Positions are in pixels of the canvas.

export interface Modifiers {
  shift: boolean;
  /** Ctrl, or a Mac's Cmd. */
  control: boolean;
}

export type Input =
  | { type: 'move'; x: number; y: number }
  | { type: 'leave' }
  /** 0 is left, 1 right and 2 middle. */
  | ({ type: 'button'; button: number; down: boolean } & Modifiers)
  /** In notches, leftwards and upwards. */
  | { type: 'wheel'; x: number; y: number }
  | { type: 'touch'; finger: number; x: number; y: number; down: boolean; cancelled: boolean }
  | ({ type: 'key'; name: string; place: string; down: boolean; repeat: boolean } & Modifiers)
  | { type: 'character'; codePoint: number }
  | { type: 'file'; path: string }
  /** Or any other text that was dropped. */
  | { type: 'link'; address: string };

export type Send = (input: Input) => void;
