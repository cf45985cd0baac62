import type { ActionCommand } from '../command.js';
import { loopStep } from '../loop/loop-step.js';

const check: ActionCommand = (step) => loopStep(step, 'check');

export default check;
