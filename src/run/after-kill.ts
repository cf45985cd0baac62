import { lstatSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chargeFor } from '../agents/cost/reservation.js';
import { spendOfLostCall } from '../agents/index.js';
import { accessOf } from '../engine/rules/access.js';
import type { LedgerEvent, RunEvent, Undone } from '../engine/events.js';
import { fold } from '../engine/fold/fold.js';
import { placeIn, type RunState } from '../engine/state.js';
import { agentOf } from '../loopfile/loop.js';
import { timeOfDeath } from '../process/death-mark.js';
import type { RunView } from '../report/view.js';
import { pathsOf } from '../workspace/change.js';
import type { Run } from './run.js';
import type { RunFolder } from './store/folder.js';
import { viewIn } from './store/read.js';

/** Ends each call that was in flight, charged what it had reported and at least its reservation. */
export async function lostCalls(state: RunState, folder: RunFolder): Promise<RunEvent[]> {
  const events: RunEvent[] = [];
  for (const [node, { grant, callUsd }] of state.running) {
    if (!grant || callUsd === undefined) continue;
    const agent = agentOf(state.loop, grant.agent);
    const partialSpend = await spendOfLostCall(agent, folder.scratchDir(node));
    const uncharged = { ...grant, reservationUsd: grant.reservationUsd - callUsd };
    const spend = chargeFor({ spend: 'unknown', partialSpend }, uncharged);
    events.push({ type: 'call-finished', node, ending: 'lost', spend });
  }
  return events;
}

/** A killed run with the charges that a resume would make, which may never come. */
export async function viewAfterKill(folder: RunFolder, events: LedgerEvent[]): Promise<RunView> {
  const state = fold(events);
  const stamp = { at: new Date().toISOString(), workedMs: state.workedMs };
  const charges = (await lostCalls(state, folder)).map((event) => ({ ...event, ...stamp }));
  return viewIn(folder, [...events, ...charges], false);
}

/**
 * Puts back what testers and reviewers had written when the run was killed. A file that changed any
 * later may be a person's, and stays. Returns the tree that the files then are.
 */
export async function sweepLitter({
  state,
  workspace,
  folder,
}: Run): Promise<{ tree: string; undone?: Undone }> {
  const found = await workspace.snapshot();
  const diedAt = timeOfDeath(folder.deathMark);
  const wasWriting = [...state.running.values()].some(
    ({ job }) =>
      job.kind === 'node' && placeIn(state, job.node).writes && accessOf(state, job) !== 'none',
  );
  if (diedAt === undefined || wasWriting || state.files === 'behind') return { tree: found };

  const changes = await workspace.changes(state.tree, found);
  const litter = changes.filter(({ path }) => changedAt(join(workspace.root, path)) < diedAt);
  if (litter.length === 0) return { tree: found };
  const tree = await workspace.revert(found, litter);
  await workspace.checkout(tree);
  return { tree, undone: { tree: found, paths: pathsOf(litter) } };
}

/** A file that is gone last changed no later than its folder did. */
function changedAt(path: string): number {
  try {
    return lstatSync(path).ctimeMs;
  } catch {
    return changedAt(dirname(path));
  }
}
