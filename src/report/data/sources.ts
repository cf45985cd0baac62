import type { BlobRef, Blobs } from '../../ledger/blobs.js';
import { plainText } from '../../text/plain.js';
import { truncate } from '../../text/truncate.js';
import { sumOf } from '../../values/lists.js';
import type { Trees } from '../../workspace/trees.js';
import type { RunView } from '../view.js';

/** A run's view, and the stores that hold what its hashes name. */
export interface ReportSources {
  view: RunView;
  blobs: Blobs;
  trees: Trees;
}

const MAX_TEXT_BYTES = 512 * 1024;
const MAX_DIFF_BYTES = 512 * 1024;
/** For all of a run's prompts, replies and outputs, so that a browser can still open its report. */
const TEXT_BUDGET_BYTES = 100 * 1024 * 1024;

export function textReader({ view, blobs }: ReportSources): (ref: BlobRef) => string {
  // A prompt and a reply for each call, or else one output.
  const texts = sumOf(view.turns, ({ calls }) => Math.max(1, 2 * calls.length));
  const maxBytes = Math.min(MAX_TEXT_BYTES, Math.floor(TEXT_BUDGET_BYTES / texts));
  return (ref) => truncate(plainText(blobs.get(ref)), maxBytes);
}

/** Undefined when git no longer has the trees, as in evidence that is read far from its repository. */
export async function diffBetween(
  trees: Trees,
  from: string,
  to: string,
  paths?: readonly string[],
): Promise<string | undefined> {
  // A downloaded ledger is anyone's text, and must not hand git an option.
  if (![from, to].every((tree) => /^[0-9a-f]+$/.test(tree))) return undefined;
  return trees.diff(from, to, { maxBytes: MAX_DIFF_BYTES, paths }).catch(() => undefined);
}
