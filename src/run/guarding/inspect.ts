import { endings } from '../../engine/endings.js';
import type { JobEnd } from '../../engine/events.js';
import { feedbackOf } from '../../engine/result.js';
import { failed, type Verdict } from '../../engine/verdict.js';
import { inspectChange } from '../../guards/inspect.js';
import { shortList } from '../../text/format.js';
import type { Run } from '../run.js';

/** Puts the tree to the guards. What a writer broke is undone; what a person changed is left alone. */
export async function inspect(run: Run): Promise<JobEnd> {
  const { workspace, state } = run;
  const { loop, guardTree, tree } = state;
  const byWriter = state.uninspected?.writer !== undefined;
  const changes = await workspace.changes(guardTree, tree);
  const outcomes = await inspectChange({ loop, workspace, baseTree: guardTree, tree, changes });
  const verdicts: Verdict[] = outcomes.map(({ guard, judgement }) => ({
    node: guard,
    tree,
    ...judgement,
  }));

  const submodules = await workspace.changedSubmodules({ restore: byWriter });
  if (submodules.length > 0) {
    const evidence = `Files changed inside ${shortList(submodules)}. A submodule's files cannot be sealed or delivered, so they must stay as they were.`;
    verdicts.push({ node: 'submodules', tree, ...failed(evidence) });
  }

  const objections = verdicts.filter(({ status }) => status !== 'pass');
  if (objections.length > 0 && !byWriter) {
    return {
      type: 'job-dropped',
      job: { kind: 'inspect' },
      stop: endings.changedOutside(objections.map((verdict) => feedbackOf(verdict.node, verdict))),
    };
  }
  const undo = outcomes.flatMap((outcome) => outcome.undo);
  const undone = undo.length > 0 ? { tree, paths: undo.map(({ path }) => path) } : undefined;
  return { type: 'inspected', tree: await workspace.revert(tree, undo), verdicts, undone };
}
