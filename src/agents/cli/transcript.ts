import type { ZodType } from 'zod';
import type { Activity } from '../../engine/call.js';
import type { CallOutcome } from '../call.js';
import type { ProviderError } from '../failure.js';
import type { Usage } from '../usage.js';
import { describeToolCall } from '../tool-call.js';

/** What a CLI's events have said so far. An adapter's reader fills it in. */
export class Transcript {
  reply = '';
  /** The CLI said that its turn ended well. Exit 0 alone does not show that. */
  completed = false;
  /** The model has answered at least once, so something was spent. */
  answered = false;
  exitCode?: number;
  session?: string;
  toolCalls = 0;
  error?: ProviderError;
  usage: Usage[] = [];
  /** The tool calls that the CLI refused. */
  readonly denied: string[] = [];
  /** An outcome that is settled, whatever the process does next. */
  settled?: CallOutcome;
  private lastToolCall = '';
  private givingUp?: NodeJS.Timeout;
  private readonly stopper = new AbortController();
  readonly stopSignal = this.stopper.signal;

  constructor(private readonly onActivity: (activity: Activity) => void) {}

  said(text: string): void {
    this.reply = '';
    this.saidMore(text);
  }

  saidMore(text: string): void {
    this.answered = true;
    this.reply += text;
    if (text) this.onActivity({ kind: 'text', text });
  }

  /** What was said before a tool call was not the reply. */
  used(tool: string, input: unknown): void {
    this.said('');
    this.toolCalls++;
    this.lastToolCall = describeToolCall(tool, input);
    this.onActivity({ kind: 'tool', text: this.lastToolCall });
  }

  deniedLast(): void {
    this.denied.push(this.lastToolCall);
  }

  /** Ends a CLI that would retry for minutes, unless it recovers within `graceMs`. */
  giveUp(error: ProviderError, graceMs: number): void {
    this.error = error;
    this.givingUp ??= setTimeout(() => this.stopper.abort(), graceMs).unref();
  }

  recovered(): void {
    clearTimeout(this.givingUp);
    this.givingUp = this.error = undefined;
  }
}

/** A line as one of the events that `schema` knows. CLIs add events and print warnings freely. */
export function parseEvent<Event>(schema: ZodType<Event>, line: string): Event | undefined {
  try {
    return schema.safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}
