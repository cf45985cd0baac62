// One streamed request to a model, through the AI SDK.
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import {
  streamText,
  type LanguageModelUsage,
  type LanguageModel,
  type ModelMessage,
  type StepResult,
  type TextStreamPart,
  type ToolSet,
} from 'ai';
import { errorMessage } from '../../../errors/system.js';
import { fingerprint } from '../../../text/digest.js';
import type { Usage } from '../../cost/usage.js';
import type { Endpoint } from './endpoint.js';
import { estimateTokens, type Step, type ToolCall } from '../history.js';

export interface ModelRequest {
  system: string;
  messages: ModelMessage[];
  tools: ToolSet;
  /** An estimate, which is charged if the provider reports nothing. */
  inputTokens: number;
  affordableOutput: number;
  signal: AbortSignal;
  onText: (text: string) => void;
}

export type ModelResponse =
  | { kind: 'answered'; step: Step; usage: Usage }
  /** The model, or the provider's filter, would not go on. What came before is no answer. */
  | { kind: 'declined'; usage: Usage }
  /** It has usage if the model had begun to answer. */
  | { kind: 'error'; error: unknown; usage?: Usage };

const MAX_OUTPUT = 32_000;
/** What every model behind a compatible server can be asked for. */
const MODEST_OUTPUT = 8192;
const CACHED = { anthropic: { cacheControl: { type: 'ephemeral' } } };
/** How OpenRouter, Mistral and DeepSeek end a reply that broke off on their side. */
const BROKEN_OFF = [undefined, 'error', 'insufficient_system_resource'];
const CALL_CUT_SHORT =
  'This call hit the limit on output, and was not run. Work in smaller pieces.';

// The SDK would print them on stdout, which belongs to the command's result.
globalThis.AI_SDK_LOG_WARNINGS = false;

export async function askModel(endpoint: Endpoint, request: ModelRequest): Promise<ModelResponse> {
  let hasBegun = false;
  let output = '';
  const estimatedUsage = (): Usage => ({
    inputTokens: request.inputTokens,
    outputTokens: estimateTokens(output),
  });
  try {
    const stream = startStream(endpoint, request);
    for await (const part of stream.fullStream) {
      if (part.type === 'error') throw part.error;
      if (part.type === 'start-step') hasBegun = true;
      if (part.type === 'text-delta') request.onText(part.text);
      output += outputIn(part);
    }
    request.signal.throwIfAborted();
    const [result] = await stream.steps;
    if (!result || brokeOff(result)) throw new Error('the stream ended before the reply did');

    const usage = reportedUsage(result.usage) ?? estimatedUsage();
    if (result.finishReason === 'content-filter') return { kind: 'declined', usage };
    return { kind: 'answered', step: stepOf(result), usage };
  } catch (error) {
    const mayBeBilled = hasBegun || request.signal.aborted;
    return { kind: 'error', error, usage: mayBeBilled ? estimatedUsage() : undefined };
  }
}

function startStream(endpoint: Endpoint, request: ModelRequest): ReturnType<typeof streamText> {
  const { system, messages, tools, signal } = request;
  const stateless = { openai: { store: false, promptCacheKey: fingerprint(system) } };
  return streamText({
    model: languageModel(endpoint),
    system: { role: 'system', content: system, providerOptions: CACHED },
    messages: messages.map((message) =>
      message === messages.at(-1) ? { ...message, providerOptions: CACHED } : message,
    ),
    tools,
    maxOutputTokens: outputLimit(endpoint, request.affordableOutput),
    maxRetries: 0,
    abortSignal: signal,
    providerOptions: endpoint.api === 'responses' ? stateless : {},
    // Errors are taken from the stream.
    onError: () => undefined,
  });
}

function languageModel({ api, model, baseUrl, key }: Endpoint): LanguageModel {
  // With no key at all, the SDK would look in this process's own environment.
  const settings = { baseURL: baseUrl, apiKey: key ?? 'none' };
  return api === 'messages' ? createAnthropic(settings)(model) : createOpenAI(settings)[api](model);
}

function outputLimit({ api }: Endpoint, affordable: number): number | undefined {
  if (api !== 'chat') return Math.min(affordable, MAX_OUTPUT);
  return affordable < MAX_OUTPUT ? Math.min(affordable, MODEST_OUTPUT) : undefined;
}

function outputIn(part: TextStreamPart<ToolSet>): string {
  if (part.type === 'text-delta' || part.type === 'reasoning-delta') return part.text;
  return part.type === 'tool-input-delta' ? part.delta : '';
}

function brokeOff({ finishReason, rawFinishReason }: StepResult<ToolSet>): boolean {
  return finishReason === 'other' && BROKEN_OFF.includes(rawFinishReason);
}

function stepOf({ response, text, toolCalls, finishReason }: StepResult<ToolSet>): Step {
  const cutShort = finishReason === 'length';
  const calls = toolCalls.map(({ toolCallId, toolName, input, invalid, error }): ToolCall => {
    const call = { id: toolCallId, name: toolName, input: input as unknown };
    return invalid ? { ...call, flaw: cutShort ? CALL_CUT_SHORT : errorMessage(error) } : call;
  });
  const message = response.messages.find((one) => one.role === 'assistant');
  return { message, text, calls, results: [], cutShort };
}

function reportedUsage(usage: LanguageModelUsage): Usage | undefined {
  const { inputTokens, outputTokens = 0, inputTokenDetails, raw } = usage;
  if (!inputTokens) return undefined;
  // Google and xAI bill reasoning as output, but count it only in the total.
  const total = typeof raw?.total_tokens === 'number' ? raw.total_tokens : 0;
  return {
    inputTokens,
    outputTokens: Math.max(outputTokens, total - inputTokens),
    cacheReadTokens: inputTokenDetails.cacheReadTokens,
    cacheWriteTokens: inputTokenDetails.cacheWriteTokens,
  };
}
