import { guardWarnings, sourcesOf, verdictsBefore } from '../../engine/context.js';
import type { Brief, Handover } from '../../engine/prompts/brief.js';
import { promptFor } from '../../engine/prompts/prompt.js';
import { isReviewer, type AgentNode, type LoopNode } from '../../loopfile/node.js';
import { shortList } from '../../text/format.js';
import type { Run } from '../run.js';

/** What a prompt is read from. `explain` has these without a run. */
export type Sources = Pick<Run, 'state' | 'workspace' | 'load' | 'redact'>;

const DIFF_BYTES = 150_000;

export const notesFile = (node: string): string =>
  `.loopseal-notes-${node.replace(/[^\w@-]/g, '_')}.md`;

export async function buildPrompt(sources: Sources, node: AgentNode): Promise<string> {
  const { state } = sources;
  const { start, loop, iteration, attempts } = state;
  const latest = state.latest.get(node.id);
  const brief: Brief = {
    loop,
    handovers: handoversTo(sources, node),
    verdicts: verdictsBefore(state, node),
    warnings: guardWarnings(state),
    feedback: state.feedback.get(node.id) ?? [],
    attempts,
    replanning: iteration > 0 && state.replannedAt === iteration,
    previous: latest?.proposal?.text ?? (latest?.output && sources.load(latest.output)),
    diff: await changeUpTo(sources, isReviewer(node) ? state.tree : start.baseTree),
    title: start.title,
    earlierFindings: start.earlierFindings ?? [],
  };
  if (node.role === 'executor' && node.freshContext)
    brief.notes = {
      file: notesFile(node.id),
      text: latest?.notes ? sources.load(latest.notes) : '',
    };
  if (node.role === 'planner' && node.generatesGraph) {
    const { graphInstructions } = await import('../../loopfile/self-planning/instructions.js');
    brief.graphFormat = graphInstructions(loop);
  }
  return promptFor(node, brief);
}

export function handoversTo(sources: Sources, node: LoopNode): Handover[] {
  return sourcesOf(sources.state, node).flatMap(({ id, role }) => {
    const { output, proposal } = sources.state.results.get(id) ?? {};
    return output ? { node: id, role, text: proposal?.text ?? sources.load(output) } : [];
  });
}

/** The change under review, as far as `tree`. One that is too long to show whole lists its files. */
export async function changeUpTo(
  { state, workspace, redact }: Sources,
  tree: string,
): Promise<string> {
  const { changeBase } = state.start;
  const diff = redact(await workspace.diff(changeBase, tree, { maxBytes: DIFF_BYTES }));
  if (!diff.endsWith('left out …]\n')) return diff;
  const files = (await workspace.changes(changeBase, tree)).map(({ path }) => path);
  return `${diff}\nThe change touches ${shortList(files, 500)}. Read those that are not shown above.`;
}
