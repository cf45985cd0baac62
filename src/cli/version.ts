import { VERSION } from '../generated/package.js';
import type { Reply } from './command.js';

export const VERSION_REPLY: Reply = { json: { version: VERSION }, text: VERSION };
