import type { JobContext } from '../../../github/context.js';
import type { Evidence } from '../../../github/session/evidence.js';
import { reportHtml } from '../../../report/html/report-html.js';
import { environmentsFor } from '../../../run/environments.js';
import type { RunOutcome } from '../../../run/finish.js';
import { packTrees, storedTrees } from '../../../run/store/pack.js';
import { readEvents } from '../../../run/store/read.js';
import { redactor } from '../../../text/redact.js';

/** Adds the page that people read, and the trees that `report` needs for an audit. */
export async function addReport(
  evidence: Evidence,
  { folder, view }: RunOutcome,
  { context: { env }, ledgerKey }: { context: JobContext; ledgerKey?: string },
): Promise<void> {
  const trees = storedTrees(folder, env);
  const redact = redactor(environmentsFor(view.loop, env).secrets());
  evidence.add('trees.pack', await packTrees(trees, readEvents(folder, ledgerKey), view.baseTree));
  evidence.add('report.html', redact(await reportHtml({ view, trees, blobs: folder.blobs })));
}
