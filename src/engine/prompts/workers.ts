import type { Guards } from '../../loopfile/loop.js';
import type { ExecutorNode, PlannerNode, SynthesizerNode } from '../../loopfile/node.js';
import { truncate } from '../../text/truncate.js';
import type { Brief } from './brief.js';
import {
  authorsChange,
  bullets,
  compose,
  data,
  feedback,
  handovers,
  history,
  section,
  verdicts,
} from './sections.js';

const PREVIOUS_REPLY_BYTES = 3000;
const PREVIOUS_PLAN_BYTES = 60_000;

export function plannerPrompt(node: PlannerNode, brief: Brief): string {
  const format =
    'Reply with the plan alone: the steps in order, then criteria for success that a command or a reader could check.';
  return compose(
    'You are the planner. Study the project and write a plan that another agent will carry out. Change no files.',
    [
      section('Goal', brief.loop.goal),
      section('Your task', node.prompt),
      authorsChange(brief),
      ...handovers(brief.handovers),
      section(
        'Your previous plan',
        data('plan', truncate(brief.previous ?? '', PREVIOUS_PLAN_BYTES)),
      ),
      feedback(brief),
      history(brief),
      section('How to answer', brief.graphFormat ?? format),
    ],
  );
}

export function executorPrompt(node: ExecutorNode, brief: Brief): string {
  const { notes, loop } = brief;
  const remembers = !node.freshContext;
  return compose(
    'You are the executor. Do the work in the current directory. Checks that you do not control will judge it.',
    [
      section('Goal', loop.goal),
      section('Your task', node.prompt),
      authorsChange(brief),
      ...handovers(brief.handovers),
      remembers &&
        section(
          'Your previous reply',
          data('reply', truncate(brief.previous ?? '', PREVIOUS_REPLY_BYTES)),
        ),
      notes &&
        section(
          'Your notes',
          `You will not remember this turn. Write what your next turn needs to ${notes.file}, which is never delivered.`,
          data('notes', notes.text),
        ),
      feedback(brief),
      (remembers || brief.replanning) && history(brief),
      section(
        'Rules',
        bullets([
          'Fix causes. Never weaken, skip or special-case a check to make it pass.',
          ...guardRules(loop.guards),
          'Leave your changes in the working tree, uncommitted.',
          'End with a short account of what you did. If the goal asks for a text, your reply is that text.',
          'If the goal cannot be met honestly, stop, and reply with a line of the form "BLOCKED: <why>". That halts the run for a person.',
        ]),
      ),
    ],
  );
}

function guardRules(guards: Guards): string[] {
  const { protect, scope, require } = guards;
  const fate = guards.onProtectedChange === 'gate' ? "need a person's approval" : 'are undone';
  const frozen = protect.map((glob) =>
    glob === 'tests'
      ? 'existing tests and whatever decides how they run (new test files are welcome)'
      : glob,
  );
  return [
    frozen.length > 0 && `These are protected, and changes to them ${fate}: ${frozen.join(', ')}.`,
    scope && `Change only files that match: ${scope.join(', ')}.`,
    guards.noWeakerTests && 'Do not remove, skip or loosen any test or assertion.',
    guards.holdout.length > 0 &&
      'Tests that you cannot see will also run, so solve the general case.',
    require === 'new_test' && 'Add a test that fails without your change and passes with it.',
  ].filter((rule) => typeof rule === 'string');
}

export function synthesizerPrompt(node: SynthesizerNode, brief: Brief): string {
  const adjudication =
    'Rule on each finding in turn: accept it, dismiss it with a reason, or defer it. Leave none out.';
  return compose('You are the synthesizer. Merge the outputs below into one result.', [
    section('Goal', brief.loop.goal),
    section('Your task', node.prompt),
    ...handovers(brief.handovers),
    verdicts(brief),
    feedback(brief),
    section(
      'How to answer',
      'Reply with the merged result alone. Keep disagreements visible, and add no claim of your own.',
      node.adjudicate && adjudication,
    ),
  ]);
}
