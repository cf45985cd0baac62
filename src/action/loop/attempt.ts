import type { Ending } from '../../engine/endings.js';
import { Refusal } from '../../errors/refusal.js';
import { readCommit, type Commit } from '../../github/checkout/commit.js';
import { withheldSecrets } from '../../github/checkout/trust.js';
import { routeFor, ship } from '../../github/publish/shipping.js';
import { setupNotes } from '../../github/session/disclosures.js';
import { isOwnPush, sealedEnding } from '../../github/session/own-push.js';
import { checksOnly, testersOnly } from '../../github/session/reduced-loops.js';
import type { Loop } from '../../loopfile/loop.js';
import { failureEnding } from '../failure.js';
import { driveLoop, type Workplace } from './drive.js';
import { Session } from './session.js';
import type { Finish } from './wrap-up.js';

/** Runs as much of the loop as the job calls for and allows. A refusal is one more way to finish. */
export async function attempt(workplace: Workplace, loop: Loop): Promise<Finish> {
  const { session, checkout } = workplace;
  const { context, record, reporter } = session;
  try {
    setupNotes(context, checkout, session.settings.token).forEach(reporter.note);
    if (record.testersOnly) return await driveLoop(workplace, testersOnly(loop));
    const pushed =
      checkout.repository && (await readCommit(checkout.repository.git, checkout.subject));
    return await (isOwnPush(context, pushed)
      ? recheck(workplace, loop, pushed)
      : work(workplace, loop));
  } catch (error) {
    return afterRefusal(workplace, loop, failureEnding(error));
  }
}

async function work(workplace: Workplace, loop: Loop): Promise<Finish> {
  const { session, checkout } = workplace;
  const { context, settings, record, reporter } = session;
  const route = routeFor(settings.deliver, context, checkout);
  const parent = checkout.head?.sha;
  if (route && parent === undefined) {
    throw new Refusal(
      'no-checkout',
      `\`deliver: ${route.mode}\` needs a git checkout, and ${checkout.cwd} is not in one. Add an actions/checkout step.`,
    );
  }
  const finish = await driveLoop(workplace, loop);
  if (route && parent !== undefined) {
    const destination = { route, parent, label: record.label, sealScope: record.sealScope };
    return {
      ...finish,
      deliver: (sealed) => ship(context, checkout, settings, { ...destination, ...sealed }),
    };
  }
  if (settings.deliver !== 'patch' && finish.run?.view.filesChanged.length) {
    reporter.note(
      'Nothing can be pushed to a fork, a tag or the merge queue, so the change stays a patch.',
    );
  }
  return finish;
}

/** A commit of loopseal's own needs no work, and with a valid seal no checks either. */
async function recheck(workplace: Workplace, loop: Loop, pushed: Commit): Promise<Finish> {
  const { session, checkout } = workplace;
  const ending = sealedEnding(pushed, session.record.sealScope, session.settings.ledgerKey);
  if (ending && pushed.tree === checkout.head?.tree) {
    return { ending, reusedSeal: { tree: pushed.tree } };
  }
  session.reporter.note(
    "This commit has loopseal's trailers, so only the final checks ran, and no executor.",
  );
  return driveLoop(workplace, checksOnly(loop));
}

/** Where GitHub withholds the agents' keys, the testers can still say something. */
async function afterRefusal(workplace: Workplace, loop: Loop, ending: Ending): Promise<Finish> {
  const { context, settings, dir, record } = workplace.session;
  const why = withheldSecrets(context);
  const lacksKey = ['agent-unavailable', 'missing-variable'].includes(ending.cause);
  if (!why || !lacksKey || record.testersOnly) return { ending };
  const session = new Session(context, settings, dir, {
    ...record,
    testersOnly: true,
    runDir: undefined,
  });
  const { run } = await attempt({ ...workplace, session }, loop);
  const reason = `${run ? 'Only the testers ran.' : 'Nothing ran.'} ${why} ${ending.reason}`;
  return { run, ending: { ...ending, reason } };
}
