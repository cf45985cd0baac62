import { writeFileSync } from 'node:fs';
import { endings, type Ending } from '../../engine/endings.js';
import type { LedgerEvent } from '../../engine/events.js';
import type { Delivery } from '../../github/delivery/deliver.js';
import type { Report } from '../../github/publish/report.js';
import { onGitHub } from '../../github/publish/wording.js';
import { restoredVerdictsNote, startingPointNotes } from '../../github/session/disclosures.js';
import { readWholeLedger } from '../../ledger/ledger.js';
import type { RunView } from '../../report/view.js';
import type { RunOutcome } from '../../run/finish.js';
import { packTrees, storedTrees } from '../../run/store/pack.js';
import { MAX_SUMMARY_BYTES, type StepResult } from '../command.js';
import { publishReport, resultJson, type Handover } from './result.js';
import type { Session } from './session.js';

/** How a step's loop came out. */
export interface Finish {
  ending: Ending;
  run?: RunOutcome;
  /** Set where a commit's own seal stood in for a run. */
  reusedSeal?: { tree: string; loopDigest: string };
  deliver?: (work: { view: RunView; patch: Buffer; ledgerHead: string }) => Promise<Delivery>;
}

export const endingOf = ({ status, cause, reason }: RunView): Ending =>
  status === 'running' ? endings.interrupted('killed') : { status, cause, reason };

/** Saves the evidence, then delivers, then reports: nothing is published that is not kept. */
export async function wrapUp(session: Session, finish: Finish): Promise<StepResult> {
  const { context, record, reporter, evidence } = session;
  const { run, reusedSeal, deliver } = finish;
  const view = run?.view;
  const ending = onGitHub(finish.ending, context);
  const { head } = record.checkout;
  const coversCommit = head !== undefined && (view ?? reusedSeal)?.tree === head.tree;
  const report: Report = { ending, view, coversCommit };
  const handover: Handover = {
    ...ending,
    ...reusedSeal,
    label: record.label,
    checkout: head?.sha,
    notes: record.notes,
  };

  if (run) {
    const { patch, diff, ledgerHead } = await collectEvidence(session, run);
    Object.assign(handover, { ledgerHead, tree: run.view.tree });
    Object.assign(report, { ledgerHead, diff });
    handover.artifact = report.artifact = await keepEvidence(session, report, handover);
    if (ending.status === 'verified' && !coversCommit && !run.view.rehearsal) {
      report.delivery = await deliver?.({ view: run.view, patch, ledgerHead });
    }
  }
  const result = await publishReport(reporter, report);
  result.outputs = {
    tree: reusedSeal?.tree,
    ...result.outputs,
    result: resultJson(handover, view),
    evidence: run && evidence.dir,
    patch: run && evidence.patch.length > 0 ? evidence.patchFile : undefined,
  };
  session.remember({ result });
  return result;
}

async function collectEvidence(
  { context, settings, record, reporter, evidence, checkpoints }: Session,
  { folder, view }: RunOutcome,
): Promise<{ patch: Buffer; diff: string; ledgerHead: string }> {
  const trees = storedTrees(folder, context.env);
  const from = record.checkout.head?.tree ?? view.baseTree;
  const { records, head } = readWholeLedger<LedgerEvent>(folder.ledgerFile, settings.ledgerKey);
  const [patch, diff, notes, checkpoint, pack] = await Promise.all([
    trees.patch(from, view.tree),
    trees.diff(from, view.tree, { maxBytes: MAX_SUMMARY_BYTES }),
    startingPointNotes(view, trees, record.checkout),
    checkpoints?.pack(folder),
    packTrees(trees, records, from),
  ]);
  [...notes, ...(settings.ledgerKey ? [] : restoredVerdictsNote(view, records))].forEach(
    reporter.note,
  );
  evidence.collect(folder, { patch, checkpoint });
  evidence.add('trees.pack', pack);
  return { patch, diff, ledgerHead: head.hash };
}

/** Gives the artifact's name, if there is one. */
async function keepEvidence(
  session: Session,
  report: Report,
  handover: Handover,
): Promise<string | undefined> {
  const { context, settings, record, reporter, evidence } = session;
  writeFileSync(evidence.resultFile, resultJson(handover, report.view));
  evidence.add('report.md', reporter.render(report, MAX_SUMMARY_BYTES));
  if (!settings.artifact) return undefined;
  const problem = await evidence.upload(context, record.name);
  if (problem === undefined) return record.name;
  reporter.note(
    `The evidence could not be uploaded as an artifact (${problem}). A later step can take it from the \`evidence\` output.`,
  );
  return undefined;
}
