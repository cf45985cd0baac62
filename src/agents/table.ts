import type { Metering } from '../engine/call.js';
import type { AdapterName } from '../loopfile/agent.js';
import type { Adapter } from './call.js';

interface AdapterEntry {
  metering: Metering;
  /** Only the adapters that a loop uses are loaded. */
  load: () => Promise<{ default: Adapter }>;
}

export const ADAPTERS: Partial<Record<AdapterName, AdapterEntry>> = {
  shell: { metering: 'reserved', load: () => import('./adapters/shell.js') },
  mock: { metering: 'free', load: () => import('./adapters/mock.js') },
};
