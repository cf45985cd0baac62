import type { Ending } from '../../engine/endings.js';
import { Refusal } from '../../errors/refusal.js';
import { readCommit, type Commit } from '../../github/checkout/commit.js';
import { withheldSecrets } from '../../github/checkout/trust.js';
import { isOwnPush, sealedEnding } from '../../github/delivery/own-push.js';
import { routeFor, ship } from '../../github/delivery/shipping.js';
import { setupNotes } from '../../github/publish/disclosures.js';
import type { Loop } from '../../loopfile/loop.js';
import { failureEnding } from '../failure.js';
import { driveLoop, type LoopJob } from './drive.js';
import { checksOnly, testersOnly } from './reduced-loops.js';
import { Session } from './session.js';
import type { Finish } from './wrap-up.js';

/** Runs as much of the loop as the job calls for and allows. A refusal is one more way to finish. */
export async function attempt(job: LoopJob, loop: Loop): Promise<Finish> {
  const { session, checkout } = job;
  const { context, record, reporter } = session;
  try {
    setupNotes(context, checkout, session.settings.token).forEach(reporter.note);
    if (record.testersOnly) return await driveLoop(job, testersOnly(loop));
    const { repository, subject } = checkout;
    const pushed = repository && (await readCommit(repository.git, subject));
    if (isOwnPush(context, pushed)) return await recheckOwnCommit(job, loop, pushed);
    return await runWholeLoop(job, loop);
  } catch (error) {
    return fallBackToTesters(job, loop, failureEnding(error));
  }
}

async function runWholeLoop(job: LoopJob, loop: Loop): Promise<Finish> {
  const { session, checkout } = job;
  const { context, settings, record, reporter } = session;
  const route = routeFor(settings.deliver, context, checkout);
  const parent = checkout.head?.sha;
  if (route && parent === undefined) {
    throw new Refusal(
      'no-checkout',
      `\`deliver: ${route.mode}\` needs a git checkout, and ${checkout.cwd} is not in one. Add an actions/checkout step.`,
    );
  }
  const finish = await driveLoop(job, loop);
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
async function recheckOwnCommit(job: LoopJob, loop: Loop, pushed: Commit): Promise<Finish> {
  const { session, checkout } = job;
  const ending = sealedEnding(pushed, session.record.sealScope, session.settings.ledgerKey);
  if (ending && pushed.tree === checkout.head?.tree) {
    return { ending, reusedSeal: { tree: pushed.tree } };
  }
  session.reporter.note(
    "This commit has loopseal's trailers, so only the final checks ran, and no executor.",
  );
  return driveLoop(job, checksOnly(loop));
}

/** Where GitHub withholds the agents' keys, the testers can still say something. */
async function fallBackToTesters(job: LoopJob, loop: Loop, ending: Ending): Promise<Finish> {
  const { context, settings, dir, record } = job.session;
  const why = withheldSecrets(context);
  const lacksKey = ['agent-unavailable', 'missing-variable'].includes(ending.cause);
  if (!why || !lacksKey || record.testersOnly) return { ending };
  const session = new Session(context, settings, dir, {
    ...record,
    testersOnly: true,
    runDir: undefined,
  });
  const { run } = await attempt({ ...job, session }, loop);
  const reason = `${run ? 'Only the testers ran.' : 'Nothing ran.'} ${why} ${ending.reason}`;
  return { run, ending: { ...ending, reason } };
}
