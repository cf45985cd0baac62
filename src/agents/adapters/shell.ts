import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Spend } from '../../engine/call.js';
import { errorCode, errorMessage } from '../../errors/system.js';
import type { AgentSpec } from '../../loopfile/agent.js';
import {
  inShell,
  type ProcessEnding,
  type ProcessRequest,
  type ProcessResult,
} from '../../process/run-process.js';
import { paragraphs } from '../../text/markdown.js';
import { ownBriefing } from '../briefing.js';
import type { Adapter, AgentCall, CallOutcome, CallResult } from '../call.js';
import { interruption, lastWords } from '../ending.js';
import { priceUsage } from '../pricing.js';
import type { Usage } from '../usage.js';

const RATE_LIMITED = 75;
const CANNOT_RUN = [126, 127];

const usageFileIn = (scratchDir: string): string => join(scratchDir, 'usage.json');

async function call(request: AgentCall): Promise<CallResult> {
  const { agent, cwd, timeoutMs, signal } = request;
  const usageFile = usageFileIn(request.scratchDir);
  await rm(usageFile, { force: true });
  const result = await request.runProcess({
    ...commandLine(
      agent.command ?? '',
      paragraphs(await ownBriefing(request), request.prompt),
      agent.model ?? '',
    ),
    cwd,
    timeoutMs,
    signal,
    env: {
      ...request.environments.for(agent.env),
      ...request.runEnv,
      LOOPSEAL_NODE: request.node,
      LOOPSEAL_ROLE: request.role,
      LOOPSEAL_ITERATION: String(request.iteration),
      LOOPSEAL_BUDGET_USD: String(Number(request.allowance.usd.toFixed(6))),
      LOOPSEAL_USAGE_FILE: usageFile,
    },
    onLine: (text, stream) =>
      request.onActivity({ kind: stream === 'stdout' ? 'text' : 'output', text }),
  });
  return {
    outcome: outcomeOf(result, request),
    ...(await spendOf(usageFile, result.ending, agent)),
  };
}

/** The values travel as arguments, so the shell never parses them. */
function commandLine(
  command: string,
  prompt: string,
  model: string,
): Pick<ProcessRequest, 'command' | 'args' | 'stdin'> {
  const inline = command.includes('{prompt}');
  const shell = inShell(`_prompt=$1 _model=$2; shift 2; ${bindPlaceholders(command)}`);
  return {
    command: shell.command,
    args: [...shell.args, 'sh', inline ? prompt.replaceAll('\0', '') : '', model],
    stdin: inline ? undefined : prompt,
  };
}

/** `${x+"$x"}` is one word both inside and outside double quotes; single quotes must be left first. */
function bindPlaceholders(command: string): string {
  const bind = (text: string, quote: string): string =>
    text.replace(/(?<!\$)\{(prompt|model)\}/g, `${quote}$\{_$1+"$$_$1"}${quote}`);
  const pieces = /\\.|(?<=^|\s)#[^\n]*|'[^']*'|"(?:\\.|[^"\\])*"|[^\\'"#]+/gs;
  return command.replace(pieces, (piece) => bind(piece, piece.startsWith("'") ? "'" : ''));
}

function outcomeOf(result: ProcessResult, { agent, timeoutMs }: AgentCall): CallOutcome {
  const { ending } = result;
  const who = `The command of agent "${agent.name}"`;
  if (ending.kind === 'not-started' && ending.code === 'E2BIG') {
    const message = `The prompt is too long to be an argument. Remove {prompt} from the command of agent "${agent.name}", and read it from stdin.`;
    return { kind: 'misconfigured', message };
  }
  if (ending.kind !== 'exited') return interruption(ending, who, timeoutMs);
  if (ending.code === 0) return { kind: 'replied', text: result.stdout.trim() };

  const message = `${who} exited with ${ending.code}. ${lastWords(result.output)}`.trim();
  if (ending.code === RATE_LIMITED) return { kind: 'limited', message, quota: false };
  if (!CANNOT_RUN.includes(ending.code)) return { kind: 'failed', message };
  return { kind: 'misconfigured', message: `${message}\nInstall the program, or fix the command.` };
}

async function spendOf(
  usageFile: string,
  ending: ProcessEnding,
  agent: AgentSpec,
): Promise<Omit<CallResult, 'outcome'>> {
  let usage: Usage;
  try {
    usage = parseUsage(new TextDecoder().decode(await readFile(usageFile)));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') {
      return { spend: ending.kind === 'exited' || ending.kind === 'not-started' ? [] : 'unknown' };
    }
    const note = `The LOOPSEAL_USAGE_FILE of agent "${agent.name}" is unreadable (${errorMessage(error)}), so the call is charged its reservation.`;
    return { spend: 'unknown', notes: [note] };
  }
  return { spend: [await priceUsage(agent, usage)] };
}

async function lostSpend(agent: AgentSpec, scratchDir: string): Promise<Spend[]> {
  const { spend } = await spendOf(usageFileIn(scratchDir), { kind: 'aborted' }, agent);
  return spend === 'unknown' ? [] : spend;
}

function parseUsage(text: string): Usage {
  const fields = (JSON.parse(text) ?? {}) as Record<string, unknown>;
  const amounts = ['costUsd', 'inputTokens', 'outputTokens'].map((key) => {
    const value = fields[key] ?? undefined;
    if (value === undefined) return undefined;
    if (typeof value === 'number' && Number.isFinite(value) && value >= 0) return value;
    throw new Error(`${key} must be a number, 0 or more`);
  });
  if (amounts.every((amount) => amount === undefined)) {
    throw new Error('it has none of costUsd, inputTokens and outputTokens');
  }
  const [costUsd, inputTokens = 0, outputTokens = 0] = amounts;
  return { costUsd, inputTokens, outputTokens };
}

export default { call, lostSpend } satisfies Adapter;
