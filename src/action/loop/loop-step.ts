import { join } from 'node:path';
import { saveState } from '@actions/core';
import { endings } from '../../engine/endings.js';
import { asRefusal } from '../../errors/system.js';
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
import { textInput } from '../inputs.js';
import { loopFor, trustedCheckout } from '../load.js';
import { log } from '../log.js';
import { readSettings } from '../settings.js';
import { driveLoop } from './drive.js';
import { isOwnPush, sealedEnding } from './own-push.js';
import { readRecord } from './record.js';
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
  const dir = join(context.tempDir, name);
  saveState('job', dir);

  const earlier = readRecord(dir);
  const isOver = ['verified', 'halted'].includes(earlier?.result?.ending.status ?? '');
  // A workflow may have more steps than the run has waves.
  if (earlier?.result && isOver && command === 'run')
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
    runDir: isOver ? undefined : earlier?.runDir,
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
  const { code, message } = asRefusal(error);
  if (code === 'internal' && error instanceof Error) log.say(error.stack ?? '');
  const why =
    ['agent-unavailable', 'missing-variable'].includes(code) && withheldSecrets(session.context);
  if (!why) return { ending: endings.error(code, message) };

  const testing = new Session(session.context, session.settings, session.dir, {
    ...session.record,
    testersOnly: true,
  });
  const run = await attempt(step, testing, checkout, loop).then(
    (finish) => finish.run,
    () => undefined,
  );
  const ran = run ? 'Only the testers ran.' : 'Nothing ran.';
  return { run, ending: endings.error(code, `${ran} ${why} ${message}`) };
}
