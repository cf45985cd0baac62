import type { Loop } from '../loopfile/loop.js';
import { fingerprint } from '../text/digest.js';
import { oneLine } from '../text/truncate.js';

export const MAX_ITEMS = 10_000;
export const BRANCH_PREFIX = 'loopseal/';

/** One goal of a queue, ready to run. */
export interface Item {
  id: string;
  title: string;
  loop: Loop;
  /** Changes whenever the goal, the inputs or the loopfile do. */
  digest: string;
  issue?: number;
  /** Why it may not run, for an issue that nobody with write access stands behind. */
  distrust?: string;
}

export function itemOf(id: string, loop: Loop, title = loop.goal): Item {
  return { id, title: oneLine(title, 100), loop, digest: fingerprint(loop) };
}

export const branchFor = (id: string): string => BRANCH_PREFIX + id;

/** The first words of a text, in a form that any branch, folder or run id may have. */
export function slug(text: string): string {
  return text
    .slice(0, 30)
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z\d]+/g, '-')
    .replace(/^-|-$/g, '');
}
