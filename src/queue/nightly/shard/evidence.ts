import type { Evidence } from '../../../github/evidence/evidence.js';
import { leakInSnapshots } from '../../../github/evidence/leaks.js';
import { reportHtml } from '../../../report/html/report-html.js';
import { environmentsFor } from '../../../run/environments.js';
import type { RunOutcome } from '../../../run/finish.js';
import { packTrees, storedTrees, treesNamedBy } from '../../../run/store/pack.js';
import { readEvents } from '../../../run/store/read.js';
import { redactor } from '../../../text/redact.js';
import type { ShardContext } from './context.js';

/** Adds the page that people read, and the trees that `report` needs for an audit. */
export async function addReport(
  evidence: Evidence,
  { folder, view }: RunOutcome,
  { context: { env }, ledgerKey, warn }: ShardContext,
): Promise<void> {
  const trees = storedTrees(folder, env);
  const redact = redactor(environmentsFor(view.loop, env).secrets());
  evidence.add('report.html', redact(await reportHtml({ view, trees, blobs: folder.blobs })));

  const events = readEvents(folder, ledgerKey);
  const leaked = await leakInSnapshots(trees, view.baseTree, treesNamedBy(events), env);
  if (leaked === undefined) {
    evidence.add('trees.pack', await packTrees(trees, events, view.baseTree));
  } else {
    warn(
      `A snapshot of run ${view.runId} contains the value of ${leaked}, so its evidence has no snapshots. Replace that secret.`,
    );
  }
}
