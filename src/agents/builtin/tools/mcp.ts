import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { CallToolResult, Tool as McpTool } from '@modelcontextprotocol/sdk/types.js';
import { jsonSchema, type JSONSchema7 } from 'ai';
import { Refusal } from '../../../errors/refusal.js';
import { errorMessage } from '../../../errors/system.js';
import { VERSION } from '../../../generated/package.js';
import type { Toolset } from '../../../loopfile/agent.js';
import { BoundedOutput } from '../../../process/bounded-output.js';
import type { AgentCall } from '../../call.js';
import { lastWords } from '../../ending.js';
import type { Tool } from './tool.js';

const CALL_TIMEOUT_MS = 300_000;

/** Starts an MCP server on stdio, and offers its tools as `<server>_<tool>`. */
export async function connect(
  server: Extract<Toolset, { kind: 'mcp' }>,
  { environments, cwd, signal }: AgentCall,
  onClose: (close: () => Promise<void>) => void,
): Promise<Tool[]> {
  const { name, command, args } = server;
  const env = environments.for(server.env) as Record<string, string>;
  const transport = new StdioClientTransport({ command, args, cwd, env, stderr: 'pipe' });
  const log = new BoundedOutput(4096);
  transport.stderr?.on('data', (chunk: Buffer) => log.push(chunk));
  const client = new Client({ name: 'loopseal', version: VERSION });
  onClose(() => client.close());
  try {
    await client.connect(transport, { signal });
    const tools: McpTool[] = [];
    let cursor: string | undefined;
    do {
      const page = await client.listTools({ cursor }, { signal });
      tools.push(...page.tools);
      cursor = page.nextCursor;
    } while (cursor);
    return tools.map((tool) => remoteTool(client, name, tool));
  } catch (error) {
    const said = `${errorMessage(error)}. ${lastWords(log.toString())}`.trim();
    throw new Refusal(
      'mcp-server',
      `The MCP server "${name}" did not start: ${said}\nCheck its command and args.`,
    );
  }
}

function remoteTool(client: Client, server: string, tool: McpTool): Tool {
  return {
    name: `${server}_${tool.name}`,
    description: tool.description ?? tool.name,
    input: jsonSchema(tool.inputSchema as JSONSchema7),
    once: true,
    concerns: () => (tool.annotations?.readOnlyHint ? [] : ['a tool that may change things']),
    async run(input, { signal }) {
      const request = { name: tool.name, arguments: input as Record<string, unknown> };
      const options = { signal, timeout: CALL_TIMEOUT_MS };
      const result = (await client.callTool(request, undefined, options)) as CallToolResult;
      const parts = result.content.map((part) =>
        part.type === 'text' ? part.text : `[${part.type} left out]`,
      );
      const text = parts.join('\n') || JSON.stringify(result.structuredContent ?? {});
      if (result.isError) throw new Error(text);
      return text;
    },
  };
}
