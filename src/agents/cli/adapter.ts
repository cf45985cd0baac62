import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { AgentSpec } from '../../loopfile/agent.js';
import type { ChildEnvironments, Env } from '../../process/environment.js';
import type { ProcessResult } from '../../process/run-process.js';
import { paragraphs } from '../../text/markdown.js';
import { ownBriefing, projectNotes } from '../briefing.js';
import type { Adapter, AgentCall, CallResult } from '../call.js';
import { denialNotes } from '../ending.js';
import type { CliCall, CliDriver } from './driver.js';
import type { CliFacts } from './facts.js';
import { parseJson } from './fields.js';
import { outcomeOf } from './outcome.js';
import { missingCli, missingKey } from './readiness.js';
import { savedSpend, saveTally, spendOf } from './spend.js';
import { Transcript } from './transcript.js';

interface CliAdapter extends Required<Adapter> {
  call: (call: AgentCall) => Promise<CallResult>;
}

/** One event can hold a whole file. */
const MAX_EVENT_BYTES = 16 * 1024 * 1024;

export function cliAdapter<Event>(driver: CliDriver<Event>): CliAdapter {
  return {
    call: (call) => callCli(driver, call),
    lostSpend: (agent, scratchDir) => savedSpend(driver, agent, cliFolder(scratchDir)),
    check(agent, environments, cwd) {
      const facts = driver.facts(agent);
      const env = environmentOf(facts, agent, environments);
      return missingCli(facts, agent, env, cwd) ?? missingKey(facts, agent, env);
    },
  };
}

const environmentOf = (facts: CliFacts, agent: AgentSpec, all: ChildEnvironments): Env =>
  all.for(agent.env, [facts.provider, ...(facts.mayAlsoUse ?? [])]);

/** Emptied for each call, so that the usage of an earlier attempt is never charged again. */
const cliFolder = (scratchDir: string): string => join(scratchDir, 'cli');

async function callCli<Event>(driver: CliDriver<Event>, request: AgentCall): Promise<CallResult> {
  const { agent, cwd } = request;
  const facts = driver.facts(agent);
  const env = { ...environmentOf(facts, agent, request.environments), ...request.runEnv, PWD: cwd };
  const missing = missingCli(facts, agent, env, cwd);
  if (missing) return { outcome: { kind: 'misconfigured', message: missing }, spend: [] };

  const call = { ...request, env, scratchDir: cliFolder(request.scratchDir) };
  rmSync(call.scratchDir, { recursive: true, force: true });
  mkdirSync(call.scratchDir, { recursive: true });
  const transcript = new Transcript(call.onActivity, (tally) => saveTally(call.scratchDir, tally));
  const result = await runCli(driver, call, transcript);
  if (transcript.error && result.ending.kind === 'exited') {
    transcript.error.status ??= driver.statusOfExit?.(result.ending.code);
  }

  const outcome = outcomeOf(transcript, result, facts, call);
  return {
    outcome,
    ...(await spendOf(driver, call, transcript, outcome)),
    notes: denialNotes(facts.title, transcript.denied, call.preset),
  };
}

async function runCli<Event>(
  driver: CliDriver<Event>,
  call: CliCall,
  transcript: Transcript,
): Promise<ProcessResult> {
  const launch = driver.launch(call);
  return call.runProcess({
    command: driver.facts(call.agent).binary,
    args: [...launch.args, ...call.agent.rawArguments],
    env: { ...call.env, ...launch.env },
    cwd: call.cwd,
    stdin: await fullPrompt(call),
    timeoutMs: call.timeoutMs,
    signal: AbortSignal.any([call.signal, transcript.stopSignal]),
    keepBytes: MAX_EVENT_BYTES,
    onLine(line, stream) {
      if (stream === 'stderr') return driver.onStderr?.(line, transcript);
      const event = parseJson(driver.events, line);
      if (event) driver.onEvent(event, transcript, call);
    },
  });
}

/** It opens with fixed text, because a CLI takes a prompt that starts with `/` for a command. */
async function fullPrompt(call: AgentCall): Promise<string> {
  const opening = 'You are working unattended, so nobody can answer a question.';
  return paragraphs(opening, await ownBriefing(call), projectNotes(call), call.prompt);
}
