import type { LedgerEvent } from '../../engine/events.js';
import type { RunView } from '../../report/view.js';

/** Where a run's progress goes: stderr, as plain lines or as a live view. */
export interface Screen {
  print: (line: string) => void;
  onEvent: (event: LedgerEvent, view: () => RunView) => void;
  /** Present if there is somewhere to show what a node last said. */
  onLine?: (node: string, line: string) => void;
  /** Keeps off the terminal for as long as a prompt needs it. */
  lend: <T>(prompt: () => Promise<T>) => Promise<T>;
  close: () => void;
}
