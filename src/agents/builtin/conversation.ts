import { setTimeout as sleep } from 'node:timers/promises';
import { LineSplitter } from '../../process/lines.js';
import type { AgentCall, CallOutcome } from '../call.js';
import type { Usage } from '../cost/usage.js';
import type { Endpoint } from './model/endpoint.js';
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
import { diagnose } from './model/diagnose.js';
import { askModel, type ModelResponse } from './model/request.js';
import type { Toolbox } from './toolbox.js';

export interface ConversationSetup {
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
const MIN_OUTPUT_TOKENS = 100;
/** Shares of the context window. */
const COMPACT_AT = 0.75;
const COMPACT_TO = 0.25;
const MAX_LINE_BYTES = 4096;

/** Asks the model and runs its tools, in turn, until it answers without calling one. */
export class Conversation {
  private readonly journal: Journal;
  private history: History;
  private window: number;
  private readonly who: string;

  constructor(private readonly setup: ConversationSetup) {
    this.journal = new Journal(setup.call);
    this.history = this.journal.load();
    this.window = setup.contextWindow;
    this.who = `Agent "${setup.call.agent.name}"`;
  }

  async run(): Promise<CallOutcome> {
    let outcome = await this.finishStep({ resumed: true });
    while (!outcome) {
      outcome = (await this.takeTurn()) ?? (await this.finishStep({ resumed: false }));
    }
    return outcome;
  }

  /** Runs the newest step's tools. A step that calls none is the reply. */
  private async finishStep({ resumed }: { resumed: boolean }): Promise<CallOutcome | undefined> {
    const { toolbox, call } = this.setup;
    const step = this.history.steps.at(-1);
    if (!step) return undefined;
    if (step.calls.length === 0 && !step.cutShort) {
      const text = step.text.trim();
      return text ? { kind: 'replied', text } : this.failed('gave an empty reply');
    }
    for (const [index, toolCall] of step.calls.slice(step.results.length).entries()) {
      const result = await toolbox.run(toolCall, { mayHaveRun: resumed && index === 0 });
      if (call.signal.aborted) return { kind: 'aborted' };
      if (result.kind !== 'tool-result') return result;
      step.results.push(result);
      this.journal.save(this.history);
    }
    return undefined;
  }

  /** Adds a step to the history, or says why there will be none. */
  private async takeTurn(): Promise<CallOutcome | undefined> {
    const { call, endpoint } = this.setup;
    if (this.history.turns >= MAX_TURNS) {
      return this.failed(`had not finished after ${MAX_TURNS} turns`);
    }
    const delays = [...RETRY_DELAYS_MS];
    for (;;) {
      if (this.inputTokens() > this.window * COMPACT_AT) this.makeRoom();
      const response = await this.request();
      if (response.kind === 'answered') return undefined;
      if (call.signal.aborted) return { kind: 'aborted' };
      if (response.kind === 'declined') {
        return this.failed('got no answer: the model or its content filter declined the task');
      }
      if (response.kind !== 'error') return response;

      const diagnosis = diagnose(response.error, endpoint, call.agent.name);
      const { outcome, cure, retryAfterMs = 0 } = diagnosis;
      if (cure === 'compact' && this.history.steps.length > 0) {
        this.window = Math.min(this.window, this.inputTokens());
        this.compact(stepTokens(this.history.steps) * COMPACT_TO);
        continue;
      }
      const delay = cure === 'retry' ? delays.shift() : undefined;
      if (delay === undefined || retryAfterMs > MAX_WAIT_MS) return outcome;
      const { signal } = call;
      await sleep(Math.max(delay, retryAfterMs), undefined, { signal }).catch(() => undefined);
    }
  }

  /** One request, if the rails leave room for it. */
  private async request(): Promise<ModelResponse | CallOutcome> {
    const { call, endpoint, system, toolbox, meter } = this.setup;
    const inputTokens = this.inputTokens();
    const affordableOutput = await meter.affordableOutput(inputTokens);
    if (call.signal.aborted) return { kind: 'aborted' };
    if (affordableOutput < MIN_OUTPUT_TOKENS) {
      const { tokens = Infinity } = meter.remaining;
      return { kind: 'out-of-budget', tokens: tokens - inputTokens < MIN_OUTPUT_TOKENS };
    }

    const lines = new LineSplitter(
      (text) => call.onActivity({ kind: 'text', text }),
      MAX_LINE_BYTES,
    );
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
    if (response.kind === 'answered') this.addStep(response.step, response.usage);
    return response;
  }

  private addStep(step: Step, { inputTokens }: Usage): void {
    const { history } = this;
    history.density = Math.max(1, (history.density * inputTokens) / this.inputTokens());
    history.steps.push(step);
    history.turns++;
    this.journal.save(history);
  }

  private inputTokens(): number {
    const { call, system, toolbox } = this.setup;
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

  private failed(problem: string): CallOutcome {
    return { kind: 'failed', message: `${this.who} ${problem}.` };
  }
}
