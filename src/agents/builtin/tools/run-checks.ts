import { z } from 'zod';
import { defineTool } from './tool.js';

export const runChecks = defineTool({
  name: 'run_checks',
  description:
    'Runs the tests that will judge this work on the files as they are now, and reports what failed.',
  input: z.object({}),
  run: (_input, call) => call.services.runChecks(),
});
