import { join } from 'node:path';
import { saveState } from '@actions/core';
import type { Checkout } from '../../github/checkout/checkout.js';
import type { JobContext } from '../../github/context.js';
import { checkName } from '../../github/publish/report.js';
import { labelOf, sealScopeOf, storageName } from '../../github/identity.js';
import type { Loop } from '../../loopfile/loop.js';
import type { RunView } from '../../report/view.js';
import type { Step, StepResult } from '../command.js';
import { textInput } from '../inputs.js';
import { loopFor, trustedCheckout } from '../load.js';
import { readSettings, type Settings } from '../settings.js';
import { attempt } from './attempt.js';
import { readRecord, type JobRecord } from './record.js';
import { resultJson, runOutputs } from './result.js';
import { Session } from './session.js';
import { wrapUp } from './wrap-up.js';

type LoopCommand = 'run' | 'check';

/** Runs the whole loop, or only its testers, from opening its check to concluding it. */
export async function loopStep(step: Step, command: LoopCommand): Promise<StepResult> {
  const { context } = step;
  const settings = readSettings();
  const checkout = await trustedCheckout(step);
  const { loop, note } = await loopFor(step, checkout);
  const record = { ...describeLoop(context, command, checkout, loop), deliver: settings.deliver };
  const dir = join(context.tempDir, `${record.name}-${context.runId}-${context.attempt}`);
  saveState('job', dir);

  const earlier = record.testersOnly ? undefined : readRecord(dir);
  if (earlier?.result && isSettled(earlier, settings)) {
    return { ...earlier.result, summary: undefined };
  }
  const session = new Session(context, settings, dir, earlier ? goOnFrom(earlier, record) : record);
  await session.openCheck();
  if (note) session.reporter.note(note);

  const finish = await attempt({ step, session, checkout }, loop);
  return finish.run && finish.ending.cause === 'max-waves'
    ? leaveToNextStep(session, finish.run.view)
    : wrapUp(session, finish);
}

function describeLoop(
  context: JobContext,
  command: LoopCommand,
  { head, subject, repository }: Checkout,
  loop: Loop,
): Omit<JobRecord, 'deliver'> {
  const prefix = repository?.prefix ?? '';
  const label = labelOf(loop.name, prefix, textInput('instance'));
  return {
    name: storageName(label, command, context.pull?.number, subject, head?.tree, loop),
    label,
    sealScope: sealScopeOf(label, loop),
    testersOnly: command === 'check',
    check: { name: checkName(label, command), sha: subject, url: context.runUrl },
    checkout: { head, prefix },
    notes: [],
  };
}

/** Takes over an earlier step's run, and its check unless that has been concluded. */
function goOnFrom({ result, check, notes, runDir }: JobRecord, record: JobRecord): JobRecord {
  return { ...record, check: result ? record.check : check, notes, runDir };
}

/** A workflow may have more steps than the run has waves. Those have nothing left to do. */
function isSettled({ result, deliver }: JobRecord, settings: Settings): boolean {
  return (
    deliver === settings.deliver && ['verified', 'halted'].includes(result?.ending.status ?? '')
  );
}

/** The check stays open, for the next step or else the post step to conclude. */
function leaveToNextStep(session: Session, view: RunView): StepResult {
  const { record } = session;
  session.saveRecord();
  const reason = 'The step has run its waves. The next step goes on.';
  const ending = { status: 'paused', cause: view.cause, reason } as const;
  const result = resultJson({ ...ending, notes: record.notes }, view);
  return {
    ending,
    succeeds: true,
    outputs: { ...runOutputs(view), result, 'check-run-id': record.check.id },
  };
}
