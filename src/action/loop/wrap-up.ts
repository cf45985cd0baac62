import { endings, type Ending } from '../../engine/endings.js';
import type { Delivery } from '../../github/delivery/deliver.js';
import type { SealedWork } from '../../github/delivery/shipping.js';
import { awaitsDelivery, type Report } from '../../github/publish/report.js';
import { onGitHub } from '../../github/publish/wording.js';
import type { RunView } from '../../report/view.js';
import type { RunOutcome } from '../../run/finish.js';
import type { StepResult } from '../command.js';
import { failureEnding } from '../failure.js';
import { keepEvidence } from './keep-evidence.js';
import { publishReport } from './publish-report.js';
import { handoverOf, resultJson } from './result.js';
import type { Session } from './session.js';

/** How a step's loop came out. */
export interface Finish {
  ending: Ending;
  run?: RunOutcome;
  /** Set where a commit's own seal stood in for a run. */
  reusedSeal?: { tree: string };
  deliver?: (work: SealedWork) => Promise<Delivery>;
}

export const endingOf = ({ status, cause, reason }: RunView): Ending =>
  status === 'running' ? endings.interrupted('killed') : { status, cause, reason };

/** Saves the evidence, then delivers, then reports: nothing is published that is not kept. */
export async function wrapUp(
  session: Session,
  { ending, run, reusedSeal, deliver }: Finish,
): Promise<StepResult> {
  const { context, record, reporter, evidence } = session;
  const { head } = record.checkout;
  const coversCommit = head !== undefined && (run?.view ?? reusedSeal)?.tree === head.tree;
  let report: Report = { ending: onGitHub(ending, context), view: run?.view, coversCommit };
  try {
    if (run) report = await keepEvidence(session, run, report);
  } catch (error) {
    // The check is concluded even if an agent has wrecked the repository.
    report.ending = failureEnding(error);
  }
  const { patch } = evidence;
  if (awaitsDelivery(report)) report.delivery = await deliver?.({ ...report, patch });

  const result = await publishReport(reporter, report);
  result.outputs = {
    ...(reusedSeal && { tree: reusedSeal.tree, iterations: 0, 'cost-usd': 0 }),
    ...result.outputs,
    result: resultJson({ ...handoverOf(record, report), ...reusedSeal }, report.view),
    evidence: report.ledgerHead && evidence.dir,
    patch: patch.length > 0 ? evidence.patchFile : undefined,
  };
  session.saveRecord({ result });
  return result;
}
