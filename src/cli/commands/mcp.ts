import { Console } from 'node:console';
import type { CliCommand } from '../command.js';
import { withInterrupts } from '../signals.js';

const mcp: CliCommand = {
  async run(_args, _flags, { cwd, env, stateDir }) {
    // Stdout is the protocol's alone, whatever a library wants to log.
    globalThis.console = new Console(process.stderr);
    const { serve } = await import('../../mcp/server.js');
    await withInterrupts((signal) => serve({ cwd, env, stateDir }, signal));
    return { json: undefined, text: '' };
  },
};

export default mcp;
