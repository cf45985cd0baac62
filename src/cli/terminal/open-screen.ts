import { eventLines } from '../../report/event-lines.js';
import type { Invocation } from '../command.js';
import type { Screen } from './screen.js';

export async function withScreen<T>(
  invocation: Invocation,
  use: (screen: Screen) => Promise<T>,
): Promise<T> {
  const screen = await openScreen(invocation);
  try {
    return await use(screen);
  } finally {
    screen.close();
  }
}

async function openScreen({ env, progress }: Invocation): Promise<Screen> {
  if (process.stderr.isTTY && env.TERM !== 'dumb') {
    const { LiveScreen } = await import('./live-screen.js');
    return new LiveScreen(process.stderr, { colour: !env.NO_COLOR });
  }
  return {
    print: progress,
    onEvent: (event) => eventLines(event).forEach((line) => progress(line)),
    lend: (prompt) => prompt(),
    close: () => undefined,
  };
}
