import { failed, passed, type Judgement } from '../engine/verdict.js';
import { plural } from '../text/format.js';
import type { Change } from '../workspace/change.js';

export function requireChange(changes: readonly Change[]): Judgement {
  return changes.length > 0
    ? passed(`${plural(changes.length, 'file')} changed.`)
    : failed(
        'Nothing has changed, and this loop requires a change. Files that git ignores do not count.',
      );
}
