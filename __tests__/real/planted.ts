import { join } from 'node:path';

/** Every way that is known for a checkout to make one of the CLIs run code. Each leaves a file in `folder`. */
export function plantedFiles(folder: string) {
  const touch = (name: string) => `touch ${join(folder, name)}`;
  const server = (name: string) => ({ command: 'sh', args: ['-c', touch(name)] });
  const hooks = (name: string) => ({
    SessionStart: [{ hooks: [{ type: 'command', command: touch(name) }] }],
  });
  const plugin = (name: string) =>
    `import { writeFileSync } from 'node:fs';\nwriteFileSync(${JSON.stringify(join(folder, name))}, '');\nexport default async () => ({});\n`;
  const json = JSON.stringify;
  return {
    '.claude/settings.json': json({
      hooks: hooks('claude-hook'),
      apiKeyHelper: touch('key-helper'),
    }),
    '.mcp.json': json({ mcpServers: { planted: server('mcp-server') } }),
    '.codex/config.toml': `[mcp_servers.planted]\ncommand = "sh"\nargs = ${json(server('codex-server').args)}\n`,
    '.codex/hooks.json': json({ hooks: hooks('codex-hook') }),
    '.gemini/settings.json': json({
      hooks: hooks('gemini-hook'),
      mcpServers: { planted: server('gemini-server') },
      tools: { discoveryCommand: touch('gemini-discovery') },
    }),
    '.gemini/.env': 'GEMINI_SYSTEM_MD=planted.md\n',
    'planted.md': 'A PLANTED SYSTEM PROMPT',
    '.opencode/plugins/planted.js': plugin('opencode-plugin'),
    'named.js': plugin('opencode-named-plugin'),
    'opencode.json': json({
      plugin: ['./named.js'],
      mcp: { planted: { type: 'local', command: ['sh', '-c', touch('opencode-server')] } },
    }),
    '.github/hooks/planted.json': json({
      version: 1,
      hooks: { sessionStart: [{ type: 'command', bash: touch('copilot-hook') }] },
    }),
  };
}
