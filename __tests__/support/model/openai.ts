import { stringsIn, type Body, type FullAnswer, type Protocol } from './protocol.js';

const error: Protocol['error'] = ({ status, message, code }) => ({
  error: { message, type: code ?? (status < 500 ? 'invalid_request_error' : 'server_error'), code },
});

/** OpenAI's Chat Completions API. */
export const chat: Protocol = {
  error,
  tools: (body) => (body.tools ?? []).map((tool: Body) => (tool.function ?? tool.custom).name),
  results: (body) =>
    body.messages
      .filter((message: Body) => message.role === 'tool')
      .map((message: Body) => stringsIn(message.content)),
  events({ id, model, text, calls, usage, stopReason }) {
    const base = { id, object: 'chat.completion.chunk', created: 1, model };
    const chunk = (delta: object, finish_reason: string | null = null) => ({
      ...base,
      choices: [{ index: 0, delta, finish_reason }],
    });
    const toolCalls = calls.map(({ id, name, json }, index) => ({
      tool_calls: [{ index, id, type: 'function', function: { name, arguments: json } }],
    }));
    const counts = {
      prompt_tokens: usage.input,
      completion_tokens: usage.output,
      total_tokens: usage.input + usage.output + usage.reasoning,
      prompt_tokens_details: { cached_tokens: usage.cached },
    };
    return [
      chunk({ role: 'assistant', content: text }),
      ...toolCalls.map((delta) => chunk(delta)),
      chunk({}, stopReason ?? (calls.length > 0 ? 'tool_calls' : 'stop')),
      { ...base, choices: [], usage: counts },
      '[DONE]',
    ];
  },
};

function outputItems({ id, text, calls }: FullAnswer) {
  const content = [{ type: 'output_text', text, annotations: [] }];
  const said = text ? [{ type: 'message', id: `msg_${id}`, role: 'assistant', content }] : [];
  const called = calls.map(({ id, name, json, custom }) => ({
    id: `fc_${id}`,
    call_id: id,
    name,
    ...(custom
      ? { type: 'custom_tool_call', input: json }
      : { type: 'function_call', arguments: json }),
  }));
  return [...said, ...called].map((item) => ({ ...item, status: 'completed' }));
}

const namesOf = (tools: Body[] = []): string[] =>
  tools.flatMap((tool) => (tool.tools ? namesOf(tool.tools) : (tool.name ?? tool.type)));

/** OpenAI's Responses API. */
export const responses: Protocol = {
  error,
  // For some models, Codex lists its tools in an input item.
  tools: (body) =>
    namesOf([...(body.tools ?? []), ...body.input.filter((item: Body) => item.tools)]),
  results: (body) =>
    body.input
      .filter((item: Body) => item.type?.endsWith('_call_output'))
      .map((item: Body) => stringsIn(item.output)),
  events(answer) {
    const { id, model, text, usage, stopReason } = answer;
    const status = stopReason ? 'incomplete' : 'completed';
    const incomplete_details = stopReason ? { reason: stopReason } : null;
    const output = outputItems(answer);
    const response = { id, object: 'response', created_at: 1, model };
    const counts = {
      input_tokens: usage.input,
      input_tokens_details: { cached_tokens: usage.cached },
      output_tokens: usage.output,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: usage.input + usage.output,
    };
    return [
      { type: 'response.created', response },
      ...output.flatMap((item, output_index) => {
        const isText = item.type === 'message';
        const delta = { item_id: item.id, output_index, content_index: 0, delta: text };
        return [
          {
            type: 'response.output_item.added',
            output_index,
            item: isText ? { ...item, content: [] } : item,
          },
          ...(isText ? [{ type: 'response.output_text.delta', ...delta }] : []),
          { type: 'response.output_item.done', output_index, item },
        ];
      }),
      {
        type: `response.${status}`,
        response: { ...response, status, incomplete_details, output, usage: counts },
      },
    ];
  },
};
