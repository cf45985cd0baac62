import { join } from 'node:path';
import { saveState } from '@actions/core';
import { checkName } from '../../github/publish/report.js';
import { labelOf, sealScopeOf, storageName } from '../../github/session/identity.js';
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

/** Runs the whole loop, or only its testers, from opening its check to concluding it. */
export async function loopStep(step: Step, command: 'run' | 'check'): Promise<StepResult> {
  const { context } = step;
  const settings = readSettings();
  const checkout = await trustedCheckout(step);
  const { loop, note } = await loopFor(step, checkout);
  const { head, subject, repository: { prefix = '' } = {} } = checkout;
  const label = labelOf(loop.name, prefix, textInput('instance'));
  const name = storageName(label, command, context.pull?.number, subject, head?.tree, loop);
  const dir = join(context.tempDir, `${name}-${context.runId}-${context.attempt}`);
  saveState('job', dir);

  const testersOnly = command === 'check';
  const earlier = testersOnly ? undefined : readRecord(dir);
  if (earlier?.result && isSettled(earlier, settings)) {
    return { ...earlier.result, summary: undefined };
  }
  const stillOpen = earlier?.result ? undefined : earlier?.check;
  const session = new Session(context, settings, dir, {
    name,
    label,
    sealScope: sealScopeOf(label, loop),
    testersOnly,
    check: stillOpen ?? { name: checkName(label, command), sha: subject, url: context.runUrl },
    checkout: { head, prefix },
    deliver: settings.deliver,
    notes: earlier?.notes ?? [],
    runDir: earlier?.runDir,
  });
  await session.open();
  if (note) session.reporter.note(note);

  const finish = await attempt({ step, session, checkout }, loop);
  return finish.run && finish.ending.cause === 'max-waves'
    ? leaveToNextStep(session, finish.run.view)
    : wrapUp(session, finish);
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
  session.remember();
  const reason = 'The step has run its waves. The next step goes on.';
  const ending = { status: 'paused', cause: view.cause, reason } as const;
  const result = resultJson({ ...ending, notes: record.notes }, view);
  return {
    ending,
    succeeds: true,
    outputs: { ...runOutputs(view), result, 'check-run-id': record.check.id },
  };
}
