import type { AgentSpec } from '../../loopfile/agent.js';
import type { ChildEnvironments, Env } from '../../process/environment.js';
import type { ProcessResult } from '../../process/run-process.js';
import { paragraphs } from '../../text/markdown.js';
import { ownBriefing, projectNotes } from '../briefing.js';
import type { Adapter, AgentCall, CallOutcome, CallResult } from '../call.js';
import { denialNotes, interruption, lastWords } from '../ending.js';
import { classifyFailure, statusIn } from '../failure.js';
import { priceUsage } from '../pricing.js';
import type { CliFacts } from './facts.js';
import { keyFix, missingCli, missingKey } from './readiness.js';
import { Transcript } from './transcript.js';

/** What is particular to one agent CLI. */
export interface CliDriver {
  facts: (agent: AgentSpec) => CliFacts;
  /** Who hosts its models, as the price table names them. */
  host?: string;
  /** The CLI reads its prompt from stdin. `env` is laid over the one given. */
  launch: (call: AgentCall, env: Env) => { args: string[]; env: Env };
  /** Takes in a line of stdout. */
  read: (line: string, transcript: Transcript, call: AgentCall) => void;
  /** Takes in a line of stderr. */
  readLog?: (line: string, transcript: Transcript) => void;
  /** Takes in what is known only once the CLI has ended. */
  finish?: (transcript: Transcript, call: AgentCall, env: Env) => void;
}

interface CliAdapter extends Required<Pick<Adapter, 'call' | 'check'>> {
  call: (call: AgentCall) => Promise<CallResult>;
}

/** One event can hold a whole file. */
const MAX_EVENT_BYTES = 16 * 1024 * 1024;
const USAGE_ERROR = /unknown (option|argument)|unexpected argument|cannot be used with root/i;

export function cliAdapter(driver: CliDriver): CliAdapter {
  return {
    call: (call) => drive(driver, call),
    check(agent, environments, cwd) {
      const facts = driver.facts(agent);
      const env = environmentOf(facts, agent, environments);
      return missingCli(facts, agent, env, cwd) ?? missingKey(facts, agent, env);
    },
  };
}

const environmentOf = (facts: CliFacts, agent: AgentSpec, all: ChildEnvironments): Env =>
  all.for(agent.env, [facts.provider, ...(facts.mayAlsoUse ?? [])]);

async function drive(driver: CliDriver, call: AgentCall): Promise<CallResult> {
  const { agent, cwd } = call;
  const facts = driver.facts(agent);
  const env = { ...environmentOf(facts, agent, call.environments), ...call.runEnv, PWD: cwd };
  const missing = missingCli(facts, agent, env, cwd);
  if (missing) return { outcome: { kind: 'misconfigured', message: missing }, spend: [] };

  const launch = driver.launch(call, env);
  const transcript = new Transcript(call.onActivity);
  const result = await call.runProcess({
    command: facts.binary,
    args: [...launch.args, ...agent.rawArguments],
    env: { ...env, ...launch.env },
    cwd,
    stdin: await fullPrompt(call),
    timeoutMs: call.timeoutMs,
    signal: AbortSignal.any([call.signal, transcript.stopSignal]),
    keepBytes: MAX_EVENT_BYTES,
    onLine(line, stream) {
      if (stream === 'stdout') driver.read(line, transcript, call);
      else driver.readLog?.(line, transcript);
    },
  });
  if (result.ending.kind === 'exited') transcript.exitCode = result.ending.code;
  driver.finish?.(transcript, call, env);

  const outcome = outcomeOf(transcript, result, facts, call);
  const spend = await spendOf(transcript, outcome, agent, driver.host);
  return { outcome, spend, notes: denialNotes(facts.title, transcript.denied, call.preset) };
}

/** It opens with fixed text, because a CLI takes a prompt that starts with `/` for a command. */
async function fullPrompt(call: AgentCall): Promise<string> {
  const opening = 'You are working unattended, so nobody can answer a question.';
  return paragraphs(opening, await ownBriefing(call), projectNotes(call), call.prompt);
}

function outcomeOf(
  transcript: Transcript,
  { ending, stderr, output }: ProcessResult,
  facts: CliFacts,
  call: AgentCall,
): CallOutcome {
  const { settled, error, completed, reply, exitCode, stopSignal } = transcript;
  const who = `${facts.title} (agent "${call.agent.name}")`;
  if (settled) return settled;
  if (ending.kind !== 'exited' && !stopSignal.aborted) {
    return interruption(ending, who, call.timeoutMs);
  }
  if (exitCode === 0 && completed) {
    if (reply.trim()) return { kind: 'replied', text: reply.trim() };
    return { kind: 'failed', message: `${who} gave an empty reply.` };
  }
  if (error) {
    const status = error.status ?? statusIn(error.message);
    return classifyFailure(
      { ...error, status, message: lastWords(error.message) },
      who,
      keyFix(facts),
    );
  }

  const said = lastWords(stderr.trim() || output);
  const message = `it exited with ${String(exitCode)} before it finished. ${said}`.trim();
  if (transcript.answered) return { kind: 'failed', message: `${who} failed: ${message}` };
  if (!USAGE_ERROR.test(said)) return classifyFailure({ message }, who, keyFix(facts));
  const fix = `Check the agent's permissions.raw, and that the CLI is version ${facts.version} or later.`;
  return { kind: 'misconfigured', message: `${who} failed: ${message}\n${fix}` };
}

async function spendOf(
  { usage, answered, error, toolCalls }: Transcript,
  { kind }: CallOutcome,
  agent: AgentSpec,
  host: string | undefined,
): Promise<CallResult['spend']> {
  const used = usage.filter((one) => one.inputTokens + one.outputTokens + (one.costUsd ?? 0) > 0);
  const requests = toolCalls + 1;
  if (used.length > 0) {
    return Promise.all(used.map((one) => priceUsage(agent, { ...one, requests }, host)));
  }
  const turnedAway =
    ['limited', 'unauthorized', 'misconfigured'].includes(kind) ||
    Boolean(error && (error.status ?? statusIn(error.message)));
  return turnedAway && !answered ? [] : 'unknown';
}
