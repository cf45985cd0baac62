import { join } from 'node:path';
import { saveState } from '@actions/core';

import type { Checkout } from '../../github/checkout/checkout.js';
import { readCommit } from '../../github/checkout/commit.js';
import { withheldSecrets } from '../../github/checkout/trust.js';
import { routeFor, ship } from '../../github/publish/shipping.js';
import { onGitHub } from '../../github/publish/wording.js';
import { labelOf, loopDigest, storageName } from '../../github/session/identity.js';
import { checksOnly, testersOnly } from '../../github/session/reduced-loops.js';
import { connect } from '../../github/api/client.js';
import type { Loop } from '../../loopfile/loop.js';
import type { Step, StepResult } from '../command.js';
import { failureEnding } from '../failure.js';
import { textInput } from '../inputs.js';
import { loopFor, trustedCheckout } from '../load.js';

import { readSettings, type Settings } from '../settings.js';
import { driveLoop } from './drive.js';
import { isOwnPush, sealedEnding } from './own-push.js';
import { readRecord, type JobRecord } from './record.js';
import { resultJson, runOutputs } from './result.js';
import { Session } from './session.js';
import { endingOf, wrapUp, type Finish } from './wrap-up.js';

/** Runs the whole loop, or only its testers, from opening its check to concluding it. */
export async function loopStep(step: Step, command: 'run' | 'check'): Promise<StepResult> {
  const settings = readSettings();
  const checkout = await trustedCheckout(step);
  const { loop, note } = await loopFor(step, checkout);
  const { context } = step;
  const { head, subject, repository: { prefix = '' } = {} } = checkout;
  const label = labelOf(loop.name, prefix, textInput('instance'));
  const name = storageName(label, command, context.pull?.number, subject, head?.tree, loop);
  const dir = join(context.tempDir, `${name}-${context.runId}-${context.attempt}`);
  saveState('job', dir);

  const earlier = readRecord(dir);
  // A workflow may have more steps than the run has waves.
  if (earlier?.result && isSettled(earlier, settings))
    return { ...earlier.result, summary: undefined };
  const check = {
    name: `${command === 'run' ? 'loopseal' : 'loopseal check'} / ${label}`,
    sha: subject,
    url: context.runUrl,
  };
  const session = new Session(context, settings, dir, {
    name,
    label,
    check: earlier && !earlier.result ? earlier.check : check,
    testersOnly: command === 'check',
    checkout: { head, prefix },
    notes: earlier?.notes ?? [],
    deliver: settings.deliver,
    runDir: command === 'run' ? earlier?.runDir : undefined,
  });
  if (note) session.reporter.note(note);
  await session.reporter.open();
  session.remember();

  const finish = await attempt(step, session, checkout, loop).catch((error: unknown) =>
    afterRefusal(error, step, session, checkout, loop),
  );
  if (finish.ending.cause !== 'max-waves' || !finish.run) return wrapUp(session, finish);
  session.remember();
  const { view } = finish.run;
  const ending = {
    ...onGitHub(finish.ending, context),
    reason: finish.ending.reason.replace('Resume to go on', 'The next step goes on'),
  };
  const result = resultJson({ ...ending, notes: session.record.notes }, view);
  return {
    ending,
    succeeds: true,
    outputs: { ...runOutputs(view), result, 'check-run-id': session.reporter.check.id },
  };
}

/** Whether an earlier step of this job has done all that this one could. */
function isSettled({ result, deliver, ...record }: JobRecord, settings: Settings): boolean {
  return (
    !record.testersOnly &&
    deliver === settings.deliver &&
    ['verified', 'halted'].includes(result?.ending.status ?? '')
  );
}

async function attempt(
  step: Step,
  session: Session,
  checkout: Checkout,
  loop: Loop,
): Promise<Finish> {
  const { context, settings, record, reporter } = session;
  const drive = async (chosen: Loop): Promise<Finish> => {
    const run = await driveLoop(step, session, checkout, chosen);
    return { run, ending: endingOf(run.view) };
  };
  if (record.testersOnly) return drive(testersOnly(loop));

  const { repository, head, subject } = checkout;
  const pushed = repository && (await readCommit(repository.git, subject));
  if (isOwnPush(context, pushed)) {
    const ending =
      pushed.tree === head?.tree
        ? sealedEnding(pushed, loopDigest(loop), settings.ledgerKey)
        : undefined;
    if (ending) return { ending, reusedSeal: { tree: pushed.tree, loopDigest: loopDigest(loop) } };
    reporter.note('loopseal pushed this commit, so only the final checks ran, and no executor.');
    return drive(checksOnly(loop));
  }

  const route = routeFor(settings.deliver, context, checkout);
  const finish = await drive(loop);
  if (!route || !head) return finish;
  const { ledgerKey, sign, commitMessage: message } = settings;
  const terms = { route, label: record.label, parent: head.sha, ledgerKey, sign, message };
  return {
    ...finish,
    deliver: (work) =>
      ship(context, connect(context, settings.pushToken), checkout, { ...terms, ...work }),
  };
}

/** A refusal is reported like any ending. Where GitHub withholds the keys, the testers still run. */
async function afterRefusal(
  error: unknown,
  step: Step,
  session: Session,
  checkout: Checkout,
  loop: Loop,
): Promise<Finish> {
  const ending = failureEnding(error);
  const why =
    ['agent-unavailable', 'missing-variable'].includes(ending.cause) &&
    withheldSecrets(session.context);
  if (!why) return { ending };

  const testing = new Session(session.context, session.settings, session.dir, {
    ...session.record,
    testersOnly: true,
  });
  const run = await attempt(step, testing, checkout, loop).then(
    (finish) => finish.run,
    () => undefined,
  );
  const ran = run ? 'Only the testers ran.' : 'Nothing ran.';
  return { run, ending: { ...ending, reason: `${ran} ${why} ${ending.reason}` } };
}
