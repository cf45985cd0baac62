import { setTimeout as sleep } from 'node:timers/promises';
import { LineSplitter } from '../../process/lines.js';
import type { AgentCall, CallOutcome } from '../call.js';
import type { Usage } from '../usage.js';
import type { Endpoint } from './endpoint.js';
import {
  compact,
  estimateTokens,
  messagesOf,
  stepTokens,
  type History,
  type Step,
} from './history.js';
import { Journal } from './journal.js';
import type { Meter } from './meter.js';
import { diagnose } from './model-error.js';
import { askModel, type ModelResponse } from './model.js';
import type { Toolbox } from './toolbox.js';

export interface Setting {
  call: AgentCall;
  endpoint: Endpoint;
  system: string;
  toolbox: Toolbox;
  meter: Meter;
  contextWindow: number;
}

export const MAX_TURNS = 200;
const RETRY_DELAYS_MS = [500, 2000];
/** A longer wait is the run's to take: it can fall back on another agent, or pause. */
const MAX_WAIT_MS = 10_000;
/** With less than this left for the answer, a request would be money thrown away. */
const LEAST_OUTPUT = 100;
const [COMPACT_AT, COMPACT_TO] = [0.75, 0.25];

/** Asks the model and runs its tools, in turn, until it answers without calling one. */
export class Conversation {
  private readonly journal: Journal;
  private history: History;
  private window: number;

  constructor(private readonly setting: Setting) {
    this.journal = new Journal(setting.call);
    this.history = this.journal.load();
    this.window = setting.contextWindow;
  }

  async run(): Promise<CallOutcome> {
    const who = `Agent "${this.setting.call.agent.name}"`;
    for (let resumed = true; ; resumed = false) {
      const step = this.history.steps.at(-1);
      if (step && step.calls.length === 0 && !step.cutShort) {
        const text = step.text.trim();
        return text
          ? { kind: 'replied', text }
          : { kind: 'failed', message: `${who} gave an empty reply.` };
      }
      const ended = step && (await this.runTools(step, resumed));
      if (ended) return ended;
      if (this.history.turns >= MAX_TURNS) {
        return { kind: 'failed', message: `${who} had not finished after ${MAX_TURNS} turns.` };
      }
      const stopped = await this.takeTurn();
      if (stopped) return stopped;
    }
  }

  private async runTools(step: Step, resumed: boolean): Promise<CallOutcome | undefined> {
    const { toolbox, call } = this.setting;
    for (const [index, toolCall] of step.calls.slice(step.results.length).entries()) {
      const result = await toolbox.run(toolCall, resumed && index === 0);
      if (call.signal.aborted) return { kind: 'aborted' };
      if ('kind' in result) return result;
      step.results.push(result);
      this.journal.save(this.history);
    }
    return undefined;
  }

  /** Adds a step to the history, or says why there will be none. */
  private async takeTurn(): Promise<CallOutcome | undefined> {
    const { call, endpoint } = this.setting;
    const delays = [...RETRY_DELAYS_MS];
    for (;;) {
      if (this.inputTokens() > this.window * COMPACT_AT) this.makeRoom();
      const response = await this.ask();
      if ('step' in response) return undefined;
      if (call.signal.aborted) return { kind: 'aborted' };
      if ('kind' in response) return response;

      const diagnosis = diagnose(response.error, endpoint, call.agent.name);
      const { outcome, cure, retryAfterMs = 0 } = diagnosis;
      if (cure === 'compact' && this.history.steps.length > 0) {
        this.window = Math.min(this.window, this.inputTokens());
        this.compact(stepTokens(this.history.steps) * COMPACT_TO);
        continue;
      }
      const delay = cure === 'retry' ? delays.shift() : undefined;
      if (delay === undefined || retryAfterMs > MAX_WAIT_MS) return outcome;
      await sleep(Math.max(delay, retryAfterMs), undefined, call).catch(() => undefined);
    }
  }

  /** One request, if the rails leave room for it. */
  private async ask(): Promise<ModelResponse | CallOutcome> {
    const { call, endpoint, system, toolbox, meter } = this.setting;
    const inputTokens = this.inputTokens();
    const affordableOutput = await meter.affordableOutput(inputTokens);
    if (call.signal.aborted) return { kind: 'aborted' };
    if (affordableOutput < LEAST_OUTPUT) {
      const { tokens = Infinity } = meter.left;
      return { kind: 'out-of-budget', tokens: tokens - inputTokens < LEAST_OUTPUT };
    }

    const lines = new LineSplitter((text) => call.onActivity({ kind: 'text', text }), 4096);
    const response = await askModel(endpoint, {
      system,
      messages: messagesOf(call.prompt, this.history),
      tools: toolbox.definitions,
      inputTokens,
      affordableOutput,
      signal: call.signal,
      onText: (text) => lines.push(Buffer.from(text)),
    });
    lines.end();
    if (response.usage) await meter.charge(response.usage);
    if ('step' in response) this.keep(response.step, response.usage);
    return response;
  }

  private keep(step: Step, { inputTokens }: Usage): void {
    const { history } = this;
    history.density = Math.max(1, (history.density * inputTokens) / this.inputTokens());
    history.steps.push(step);
    history.turns++;
    this.journal.save(history);
  }

  private inputTokens(): number {
    const { call, system, toolbox } = this.setting;
    const request = [system, toolbox.schemas, messagesOf(call.prompt, this.history)];
    return Math.ceil(estimateTokens(request) * this.history.density);
  }

  /** The newest step stays, since the model has yet to see its results. */
  private makeRoom(): void {
    const { steps, density } = this.history;
    this.compact(Math.max((this.window * COMPACT_TO) / density, stepTokens(steps.slice(-1))));
  }

  private compact(keepTokens: number): void {
    this.history = compact(this.history, keepTokens);
  }
}
