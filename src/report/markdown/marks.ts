import type { Turn } from '../turns.js';
import type { NodeView, RunView } from '../view.js';

/** Always shown beside the word, never in place of it. */
export const MARKS: Record<RunView['status'] | NodeView['status'] | Turn['status'], string> = {
  verified: '✅',
  pass: '✅',
  halted: '❌',
  fail: '❌',
  error: '⚠️',
  parked: '✋',
  paused: '⏸️',
  dropped: '⏸️',
  running: '⏳',
  waiting: '⚪',
};
