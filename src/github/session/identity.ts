import type { Loop } from '../../loopfile/loop.js';
import { fingerprint } from '../../text/digest.js';
import { plainText } from '../../text/plain.js';
import { oneLine } from '../../text/truncate.js';

/** Names a loop's check and comment: its name, and whatever else tells it from its namesakes. */
export function labelOf(name: string, folder = '', instance = ''): string {
  const qualifiers = [folder.replace(/\/$/, ''), ...valuesIn(instance)].filter(Boolean);
  const label = plainText(qualifiers.length === 0 ? name : `${name} (${qualifiers.join(', ')})`);
  return label.length <= 100
    ? oneLine(label)
    : `${oneLine(label, 90)} ${fingerprint(label).slice(0, 8)}`;
}

/** The values of a matrix as `toJSON` wrote it, or else the text itself. */
function valuesIn(instance: string): string[] {
  const leaves = (value: unknown): string[] =>
    typeof value === 'object'
      ? Object.values(value ?? {}).flatMap(leaves)
      : [(value as string | number | boolean).toString()];
  try {
    return leaves(JSON.parse(instance));
  } catch {
    return [instance];
  }
}

/** Safe in a branch, a cache key, an artifact's name and a path. */
export const slugOf = (text: string): string =>
  text
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')
    .slice(0, 60) ?? fingerprint(text).slice(0, 8);

/** The name of a run's checkpoints and artifact. It changes with anything in `scope`. */
export const storageName = (label: string, ...scope: unknown[]): string =>
  `loopseal-${slugOf(label)}-${fingerprint(label, scope)}`;

/** What a loop asks for. Its rails only say when to give up, and the job sets those anew each time. */
export const loopDigest = (loop: Loop): string => fingerprint({ ...loop, rails: undefined });

/** What a commit's seal vouches for. One matrix leg or folder says nothing about another. */
export const sealScopeOf = (label: string, loop: Loop): string =>
  fingerprint(label, loopDigest(loop));
