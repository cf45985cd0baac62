import { endings } from '../../engine/endings.js';
import type { JobEnd } from '../../engine/events.js';
import { feedbackOf } from '../../engine/result.js';
import { failed, type Judgement, type Verdict } from '../../engine/verdict.js';
import { failingFiles } from '../../guards/census/census.js';
import type { Inspection } from '../../guards/guard.js';
import { inspectChange, type GuardOutcome } from '../../guards/inspect.js';
import { shortList } from '../../text/format.js';
import { pathsOf, type Change } from '../../workspace/change.js';
import type { Run } from '../run.js';
import { askAboutProtected, retakeBaseline, type Ruling } from './approval.js';
import { baselineOf } from './baseline-data.js';
import { judgeIgnoredFiles } from './ignored/dependencies.js';
import { inspectionOf } from './testing.js';

const JOB = { kind: 'inspect' } as const;

const isObjection = ({ status }: Judgement): boolean => status !== 'pass';

/** The last tree that every guard let through, or in which a person approved a change. */
function lastAccepted({ events, state }: Run): string {
  const last = events.findLast(
    (event) => event.type === 'inspected' && (event.approval ?? !event.verdicts.some(isObjection)),
  );
  return last?.type === 'inspected' ? last.tree : state.start.baseTree;
}

function withRuling(outcome: GuardOutcome, ruling: Ruling | undefined): Judgement {
  const { guard, judgement } = outcome;
  if (guard !== 'protect' || !ruling || ruling.kind === 'ended') return judgement;
  const said =
    ruling.kind === 'approved'
      ? `${ruling.by} approved the change to ${shortList(ruling.paths)}.`
      : `${ruling.by} rejected that change: ${ruling.feedback}`;
  return {
    ...judgement,
    evidence: isObjection(judgement) ? `${judgement.evidence}\n${said}` : said,
  };
}

async function submoduleVerdicts({ workspace, state }: Run, restore: boolean): Promise<Verdict[]> {
  const submodules = await workspace.changedSubmodules({ restore });
  if (submodules.length === 0) return [];
  const evidence = `Files changed inside ${shortList(submodules)}. A submodule's files cannot be sealed or delivered, so they must stay as they were.`;
  return [{ node: 'submodules', tree: state.tree, ...failed(evidence) }];
}

const isByWriter = ({ state }: Run): boolean => state.uninspected?.writer !== undefined;

/** What the guards that only read the change say, and the changes that they take back. */
async function askGuards(
  run: Run,
  inspection: Inspection,
  ruling: Ruling | undefined,
): Promise<{ verdicts: Verdict[]; undo: Change[] }> {
  const approved = ruling?.kind === 'approved' ? ruling : undefined;
  const outcomes = await inspectChange({
    ...(approved ? await inspectionOf(run, approved.guardTree) : inspection),
    env: run.commandEnv(),
    floorTree: isByWriter(run) ? lastAccepted(run) : undefined,
    settled: new Set(approved?.paths),
    failingFiles: Object.values(baselineOf(run)).flatMap((census) =>
      census ? failingFiles(census) : [],
    ),
  });
  const verdicts = outcomes.map((outcome): Verdict => ({
    node: outcome.guard,
    tree: inspection.tree,
    ...withRuling(outcome, ruling),
  }));
  return {
    verdicts: [...verdicts, ...(await submoduleVerdicts(run, isByWriter(run)))],
    undo: outcomes.flatMap(({ undo }) => undo),
  };
}

/** Puts the tree to the guards. What a writer broke is undone; what a person changed is left alone. */
export async function inspect(run: Run): Promise<JobEnd> {
  const { workspace } = run;
  const { tree } = run.state;
  const inspection = await inspectionOf(run);
  const ruling = await askAboutProtected(run, inspection);
  if (ruling?.kind === 'ended') return ruling.end;
  const approval =
    ruling?.kind === 'approved' ? { guardTree: ruling.guardTree, by: ruling.by } : undefined;
  const { verdicts, undo } = await askGuards(run, inspection, ruling);

  // Nothing is installed for a change that has been refused, such as one that names an invented package.
  const ofIgnored = verdicts.some(isObjection) ? undefined : await judgeIgnoredFiles(run);
  if (ofIgnored) verdicts.push({ node: 'dependencies', tree, ...ofIgnored });
  const baseline = approval && (await retakeBaseline(run, approval.guardTree));
  // An install may have rewritten a lockfile, which is no part of the writer's work.
  if (ofIgnored ?? baseline) await workspace.checkout(tree);
  if (run.signal.aborted) return { type: 'job-dropped', job: JOB };

  const objections = verdicts
    .filter(isObjection)
    .map((verdict) => feedbackOf(verdict.node, verdict));
  if (objections.length > 0 && !isByWriter(run)) {
    return { type: 'job-dropped', job: JOB, stop: endings.changedOutside(objections) };
  }
  return {
    type: 'inspected',
    tree: await workspace.revert(tree, undo),
    verdicts,
    undone: undo.length > 0 ? { tree, paths: pathsOf(undo) } : undefined,
    approval,
    baseline,
  };
}
