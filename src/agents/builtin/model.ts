// One streamed request to a model, through the AI SDK.
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import {
  streamText,
  type LanguageModel,
  type ModelMessage,
  type StepResult,
  type ToolSet,
} from 'ai';
import { errorMessage } from '../../errors/system.js';
import { fingerprint } from '../../text/digest.js';
import type { Usage } from '../usage.js';
import type { Endpoint } from './endpoint.js';
import { estimateTokens, type Step } from './history.js';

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

/** An error has usage when the model had begun to answer. */
export type ModelResponse = { step: Step; usage: Usage } | { error: unknown; usage?: Usage };

const MAX_OUTPUT = 32_000;
/** What every model behind a compatible server can be asked for. */
const MODEST_OUTPUT = 8192;
const CACHED = { anthropic: { cacheControl: { type: 'ephemeral' } } };

// The SDK would print them on stdout, which belongs to the command's result.
globalThis.AI_SDK_LOG_WARNINGS = false;

export async function askModel(endpoint: Endpoint, request: ModelRequest): Promise<ModelResponse> {
  const { system, messages, tools, signal } = request;
  const guess = (output: string): Usage => ({
    inputTokens: request.inputTokens,
    outputTokens: estimateTokens(output),
  });
  let streamed: string | undefined;
  try {
    const stream = streamText({
      model: languageModel(endpoint),
      system: { role: 'system', content: system, providerOptions: CACHED },
      messages: messages.map((one) =>
        one === messages.at(-1) ? { ...one, providerOptions: CACHED } : one,
      ),
      tools,
      maxOutputTokens: outputLimit(endpoint, request.affordableOutput),
      maxRetries: 0,
      abortSignal: signal,
      providerOptions:
        endpoint.api === 'responses'
          ? { openai: { store: false, promptCacheKey: fingerprint(system) } }
          : {},
      // Errors are taken from the stream.
      onError: () => undefined,
    });
    for await (const part of stream.fullStream) {
      if (part.type === 'error') throw part.error;
      if (part.type === 'start-step') streamed = '';
      if (part.type === 'text-delta') request.onText(part.text);
      if (part.type === 'text-delta' || part.type === 'reasoning-delta') {
        streamed = `${streamed ?? ''}${part.text}`;
      }
      if (part.type === 'tool-input-delta') streamed = `${streamed ?? ''}${part.delta}`;
    }
    signal.throwIfAborted();
    const [result] = await stream.steps;
    if (!result || (result.finishReason === 'other' && result.rawFinishReason === undefined)) {
      throw new Error('the stream ended before the reply did');
    }
    return { step: stepOf(result), usage: usageOf(result) ?? guess(streamed ?? '') };
  } catch (error) {
    return {
      error,
      usage: streamed === undefined && !signal.aborted ? undefined : guess(streamed ?? ''),
    };
  }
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

function stepOf({ response, text, toolCalls, finishReason }: StepResult<ToolSet>): Step {
  return {
    message: response.messages.find((message) => message.role === 'assistant'),
    text,
    calls: toolCalls.map((call) => ({
      id: call.toolCallId,
      name: call.toolName,
      input: call.input as unknown,
      flaw: call.invalid ? errorMessage(call.error) : undefined,
    })),
    results: [],
    cutShort: finishReason === 'length',
  };
}

function usageOf({ usage }: StepResult<ToolSet>): Usage | undefined {
  const { inputTokens, outputTokens = 0, inputTokenDetails } = usage;
  const { cacheReadTokens, cacheWriteTokens } = inputTokenDetails;
  return inputTokens ? { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens } : undefined;
}
