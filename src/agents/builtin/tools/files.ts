import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { plural } from '../../../text/format.js';
import { truncate } from '../../../text/truncate.js';
import type { AgentCall } from '../../call.js';
import { pathConcerns, type Concern } from '../policy/decide.js';
import { locate } from '../policy/paths.js';
import { defineTool, MAX_RESULT_BYTES } from './tool.js';

const MAX_FILE_BYTES = 20 * 1024 * 1024;
const PAGE_BYTES = MAX_RESULT_BYTES - 200;

const path = z.string().min(1).describe('Relative to the working directory');

export const reading = (input: { path?: string }, call: AgentCall): Concern[] =>
  pathConcerns(locate(call, input.path ?? '.').path);
const writing = (input: { path: string }, call: AgentCall): Concern[] => [
  ...reading(input, call),
  'changing a file',
];

export const read = defineTool({
  name: 'read',
  description: 'Reads a text file. A long one comes in pages.',
  input: z.object({
    path,
    offset: z.number().int().min(0).optional().describe('The first line, counting from 1'),
    limit: z.number().int().min(1).optional().describe('How many lines'),
  }),
  concerns: reading,
  run({ path, offset = 1, limit = Infinity }, call) {
    const lines = textOf(call, path).match(/[^\n]*\n|[^\n]+/g) ?? [];
    const start = Math.max(offset - 1, 0);
    if (start >= lines.length) return `[The file has ${plural(lines.length, 'line')}.]`;
    let room = PAGE_BYTES;
    const page = lines
      .slice(start, start + limit)
      .filter((line, index) => (room -= Buffer.byteLength(line)) >= 0 || index === 0);
    const text = truncate(page.join(''), PAGE_BYTES);
    if (page.length === lines.length) return text;
    return `${text}\n[Lines ${start + 1} to ${start + page.length} of ${lines.length}; ${lines.length - page.length} left out. Use offset for more.]`;
  },
});

export const write = defineTool({
  name: 'write',
  description: 'Creates a file, with its folders, or replaces all of one.',
  input: z.object({ path, content: z.string() }),
  concerns: writing,
  async run({ path, content }, call) {
    await save(call, path, content);
    return `Wrote ${path}.`;
  },
});

export const edit = defineTool({
  name: 'edit',
  description: 'Replaces exact text in a file. It must occur once, unless replace_all is set.',
  input: z.object({
    path,
    old_text: z.string().min(1),
    new_text: z.string(),
    replace_all: z.boolean().optional(),
  }),
  concerns: writing,
  once: true,
  async run({ path, old_text, new_text, replace_all }, call) {
    const text = textOf(call, path);
    // Models write \n whatever the file uses.
    const inKind = (piece: string): string =>
      /^[^\n]*\r\n/.test(text) ? piece.replace(/\r?\n/g, '\r\n') : piece;
    const pieces = text.split(inKind(old_text));
    const found = pieces.length - 1;
    if (found === 0) {
      throw new Error(`old_text is not in ${path}. Read the file, and copy the text exactly.`);
    }
    if (found > 1 && !replace_all) {
      throw new Error(
        `old_text occurs ${found} times in ${path}. Include more of its surroundings, or set replace_all.`,
      );
    }
    await save(call, path, pieces.join(inKind(new_text)));
    return `Made ${plural(found, 'replacement')} in ${path}.`;
  },
});

function textOf(call: AgentCall, path: string): string {
  const { file } = locate(call, path);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) {
    throw new Error(
      `${path} ${stats ? 'is not a file' : 'does not exist'}. Use glob to list files.`,
    );
  }
  if (stats.size > MAX_FILE_BYTES) {
    throw new Error(`${path} is too large, at ${stats.size} bytes. Use grep.`);
  }
  // Strict, and keeping a byte order mark, so that an edit changes nothing else.
  return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(file));
}

async function save(call: AgentCall, path: string, content: string): Promise<void> {
  const place = locate(call, path);
  const refusal = await call.services.writeRefusal(place.path);
  if (refusal) throw new Error(refusal);
  mkdirSync(dirname(place.file), { recursive: true });
  writeFileSync(place.file, content);
}
