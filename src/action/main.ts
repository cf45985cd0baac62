import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import * as core from '@actions/core';

import { Refusal } from '../errors/refusal.js';
import { asRefusal } from '../errors/system.js';
import { readContext } from '../github/context.js';
import { TRANSFER_VARIABLE } from '../github/store/transfer-request.js';
import { MAX_TIMER_MS } from '../process/run-process.js';
import { codeBlock, paragraphs } from '../text/markdown.js';
import type { ActionCommand, Step, StepResult } from './command.js';
import { failureEnding } from './failure.js';
import { choiceInput, numberInput, textInput } from './inputs.js';
import { log } from './log.js';
import { COMMANDS, type CommandName } from './table.js';

const DEFAULT_TIME_LIMIT_MINUTES = 340;

/** Runs the main or the post step, and gives its exit code. */
export async function runAction(): Promise<number> {
  if (process.env[TRANSFER_VARIABLE]) {
    await (await import('../github/store/transfer-child.js')).serveTransfer();
    return 0;
  }
  const isPost = core.getState('started') !== '';
  if (!isPost) core.saveState('started', 'true');
  let failOn: FailOn = 'unverified';
  let result: StepResult | undefined;
  try {
    failOn = choiceInput('fail-on', ['unverified', 'error', 'never']);
    result = isPost ? await postStep() : await (await chosenCommand())(describeStep());
  } catch (error) {
    result = refused(error);
  }
  if (!result) return 0;
  await publishResult(result);
  return exitCode(result, failOn);
}

type FailOn = 'unverified' | 'error' | 'never';

async function chosenCommand(): Promise<ActionCommand> {
  const names = Object.keys(COMMANDS) as [CommandName, ...CommandName[]];
  return (await COMMANDS[choiceInput('command', names)]()).default;
}

async function postStep(): Promise<StepResult | undefined> {
  const dir = core.getState('job');
  return dir ? (await import('./post.js')).afterJob(readContext(process.env), dir) : undefined;
}

function describeStep(): Step {
  const cwd = resolve(process.env.GITHUB_WORKSPACE ?? '', textInput('working-directory') ?? '');
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Refusal(
      'invalid-input',
      `The working directory ${cwd} does not exist. Check out the repository first, or correct \`working-directory\`.`,
    );
  }
  const stopper = new AbortController();
  const minutes = numberInput('time-limit-minutes') ?? DEFAULT_TIME_LIMIT_MINUTES;
  setTimeout(() => stopper.abort('time-limit'), Math.min(minutes * 60_000, MAX_TIMER_MS)).unref();
  // The runner follows SIGINT with SIGTERM and then a kill. Until then, there is work to save.
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => stopper.abort('cancelled'));
  return { context: readContext(process.env), cwd, signal: stopper.signal };
}

function refused(error: unknown): StepResult {
  const ending = failureEnding(error);
  return {
    ending,
    summary: paragraphs('### ⚠️ loopseal could not do its job', codeBlock(ending.reason, 20_000)),
    outputs: { result: JSON.stringify({ ...asRefusal(error).details, ...ending }) },
  };
}

async function publishResult({ ending, summary, outputs }: StepResult): Promise<void> {
  const all = {
    status: ending.status,
    cause: ending.cause,
    result: JSON.stringify(ending),
    ...outputs,
  };
  for (const [name, value] of Object.entries<string | number | undefined>(all)) {
    core.setOutput(name, value);
  }
  if (summary && process.env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(summary, true).write();
}

function exitCode(
  { ending: { status, reason }, succeeds, problem }: StepResult,
  failOn: FailOn,
): number {
  const isError = status === 'error' || problem !== undefined;
  const isFine = !isError && (['verified', 'done'].includes(status) || succeeds === true);
  const fails = failOn === 'unverified' ? !isFine : failOn === 'error' && isError;
  (fails ? log.error : isFine ? log.say : log.warn)(problem ?? reason);
  return fails ? 1 : 0;
}
