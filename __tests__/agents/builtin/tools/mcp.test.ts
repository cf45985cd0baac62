import { resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { useTool } from '../../../support/model/actions.js';
import { inTurn } from '../../../support/model/server.js';
import { Project } from '../../../support/project.js';
import { containing, converse, resultsOf } from '../scripted.js';

const server = (command: string, ...args: string[]) =>
  ({ kind: 'mcp', name: 'docs', command, args, env: { GREETING: 'Hello' } }) as const;
const DOCS = server(process.execPath, resolve('__tests__/agents/builtin/fixtures/mcp-server.mjs'));

test('toolsets choose the tools, and an MCP server adds its own', async () => {
  const toolsets = [{ kind: 'group', name: 'filesystem_ro' } as const, DOCS];
  const script = inTurn(useTool('docs_greet', { name: 'you' }), useTool('docs_erase', {}), {
    text: 'Done.',
  });
  const { requests } = await converse(new Project(), script, { toolsets }, { preset: 'read-only' });
  expect(requests[0].tools).toEqual([
    'read',
    'grep',
    'glob',
    'docs_greet',
    'docs_erase',
    'docs_fetch',
  ]);
  expect(requests[2].results).toEqual(containing('Hello, you; key: undefined', 'Denied'));
});

test('the model sees the text of an embedded resource, and where a link leads', async () => {
  const results = await resultsOf(new Project(), [['docs_fetch', {}]], { toolsets: [DOCS] });
  expect(results).toEqual(['The first page.\n[next: docs://2]']);
});

test('a server that does not start is named, and nothing is spent', async () => {
  const toolsets = [server('no-such-server')];
  const call = await converse(new Project(), () => ({ text: 'Done.' }), { toolsets });
  expect(call.outcome).toMatchObject({
    kind: 'misconfigured',
    message: expect.stringContaining('"docs" did not start'),
  });
  expect(call.requests).toEqual([]);
});

test('a cancel while a server starts is not blamed on the server', async () => {
  const toolsets = [server('sh', '-c', 'cat > /dev/null')];
  const options = { signal: AbortSignal.timeout(200) };
  const call = await converse(new Project(), () => ({ text: 'Done.' }), { toolsets }, options);
  expect([call.outcome, call.requests]).toEqual([{ kind: 'aborted' }, []]);
});
