import { InvalidArgumentError } from 'commander';
import { pathFrom } from '../../loopfile/read-file.js';
import type { CliCommand } from '../command.js';
import { serve, serveUntilInterrupted } from '../serving.js';

function portNumber(value: string): number {
  if (/^\d+$/.test(value) && Number(value) <= 65535) return Number(value);
  throw new InvalidArgumentError('Give a port up to 65535, or 0 for any free one.');
}

const ui: CliCommand<{ port?: number }> = {
  define(command) {
    command
      .argument('[file]', 'the loopfile that the editor opens')
      .option('--port <number>', 'listen on this port; by default any free one', portNumber);
  },

  async run([file], { port }, invocation) {
    const page = await serve(invocation, {
      port,
      loopfile: file && pathFrom(invocation.cwd, file),
    });
    serveUntilInterrupted(page);
    invocation.progress(
      'Open this address. Whoever has it can answer gates. Ctrl-C stops the page.',
    );
    return { json: { url: page.url }, text: page.url };
  },
};

export default ui;
