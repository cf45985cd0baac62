import { stringsIn, type Body, type Protocol } from './protocol.js';

const STATUS_NAMES: Record<number, string> = {
  400: 'INVALID_ARGUMENT',
  401: 'UNAUTHENTICATED',
  404: 'NOT_FOUND',
  429: 'RESOURCE_EXHAUSTED',
};

/** Google's streamGenerateContent. */
export const gemini: Protocol = {
  tools: (body) =>
    (body.tools ?? [])
      .flatMap((tool: Body) => tool.functionDeclarations ?? [])
      .map((declaration: Body) => declaration.name),
  results: (body) =>
    body.contents
      .flatMap((content: Body) => content.parts)
      .filter((part: Body) => part.functionResponse)
      .map((part: Body) => stringsIn(part.functionResponse.response)),
  error: ({ status, message }) => ({
    error: { code: status, message, status: STATUS_NAMES[status] ?? 'INTERNAL' },
  }),
  events({ model, text, calls, usage, stopReason = 'STOP' }) {
    const parts = [
      ...(text ? [{ text }] : []),
      ...calls.map(({ name, input }) => ({ functionCall: { name, args: input } })),
    ];
    const usageMetadata = {
      promptTokenCount: usage.input,
      cachedContentTokenCount: usage.cached,
      candidatesTokenCount: usage.output,
      totalTokenCount: usage.input + usage.output,
    };
    const candidate = { index: 0, content: { role: 'model', parts }, finishReason: stopReason };
    return [{ candidates: [candidate], usageMetadata, modelVersion: model }];
  },
};
