import { fromRoot } from '../../files/paths.js';
import type { Env } from '../../process/environment.js';
import type { AuditLine } from '../../report/data/overview.js';
import type { RunView } from '../../report/view.js';
import type { Audit } from '../../run/store/audit.js';
import { verdictLedgerFiles } from '../../run/store/verdict-ledger.js';
import { plural, shortHash, shortList } from '../../text/format.js';
import type { Workspace } from '../../workspace/workspace.js';

interface SealCheck {
  /** The tree of the files here, if they are a checkout. */
  checkout?: string;
  holds: boolean;
  /** The files that differ, if git has the sealed tree to compare with. */
  changed?: string[];
}

export async function checkSeal(
  { tree, loop, cwd, prefix }: RunView,
  workspace: Workspace,
): Promise<SealCheck> {
  // A folder of downloads is not worth a snapshot.
  if (!workspace.repository && workspace.cwd !== cwd) return { holds: false };
  const checkout = await workspace.snapshot();
  if (!(await workspace.has(tree))) return { checkout, holds: false };
  const ledgerFiles = verdictLedgerFiles(loop).map((file) => fromRoot(file, prefix));
  const changed = (await workspace.changes(tree, checkout))
    .map(({ path }) => path)
    .filter((path) => !ledgerFiles.includes(path));
  return { checkout, holds: changed.length === 0, changed };
}

/** @param forgeable It came from elsewhere, and no key vouches for it. */
export function chainLine({ problem, entries, head }: Audit, forgeable = false): AuditLine {
  if (problem) return { holds: false, text: `The hash chain is broken: ${problem.message}.` };
  const length = plural(entries, 'entry', 'entries');
  const caveat = forgeable ? ' It has no key, so compare that hash with the one on GitHub.' : '';
  return { holds: true, text: `The hash chain is whole: ${length}, ending in ${head}.${caveat}` };
}

/** With the wrong key, or a key too many, a chain breaks at its very first line. */
export function keyAdvice({ problem }: Audit, env: Env): string {
  if (problem?.kind !== 'altered' || problem.line > 1) return '';
  return env.LOOPSEAL_LEDGER_KEY
    ? ' LOOPSEAL_LEDGER_KEY is set. A run that was started from the command line has no key: unset it to read one.'
    : ' A keyed ledger needs its key in LOOPSEAL_LEDGER_KEY.';
}

export function sealLine(tree: string, { holds, checkout, changed }: SealCheck): AuditLine {
  const sealed = `The sealed tree ${shortHash(tree)}`;
  if (holds) return { holds, text: `${sealed} matches the files in the checkout.` };
  if (checkout === undefined) {
    return { holds, text: `${sealed} was not compared, since this folder is no git checkout.` };
  }
  const how = changed ? `differs in ${shortList(changed)}` : `has tree ${shortHash(checkout)}`;
  return { holds, text: `${sealed} does not match the checkout, which ${how}.` };
}
