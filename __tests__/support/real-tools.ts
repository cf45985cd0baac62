import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { toolBinDir, type RealToolName } from '../../scripts/real-tools.js';

/** The pinned copy of a program. A test never falls back on another one. */
export function realTool(name: RealToolName) {
  const file = join(toolBinDir(name), name);
  if (existsSync(file)) return file;
  throw new Error(`${name} is not installed. Run \`npx tsx scripts/install-real-tools.ts\`.`);
}

/** A PATH with these pinned programs first, then this Node and the rest. */
export function pathWith(...names: RealToolName[]) {
  const pinned = names.map((name) => dirname(realTool(name)));
  return [...pinned, dirname(process.execPath), process.env.PATH].join(delimiter);
}
