/** A bundle's scripts, by file name. */
export type Scripts = ReadonlyMap<string, string>;

const CHUNK_HEADER = /^export const id = (\d+);\nexport const ids = \[[\d,]+\];\n/;
const PROVIDED_IDS = /(?<=^export const id = \d+;\nexport const ids = \[)[\d,]+/;
const LOADED_ID = /(?<=__(?:webpack|nccwpck)_require__\.e\((?:\/\* import\(\) \*\/ )?)\d+/g;

/**
 * Webpack can emit several chunks with the same modules, and which import gets which varies from
 * build to build. Keeping one of them makes the bundle reproducible.
 */
export function withoutTwinChunks(scripts: Scripts): Scripts {
  const replacements = twinsIn(scripts);
  const kept = (id: string): string => replacements.get(id) ?? id;
  const rewritten = (text: string): string =>
    text
      .replace(LOADED_ID, kept)
      .replace(PROVIDED_IDS, (ids) => [...new Set(ids.split(',').map(kept))].sort().join(','));
  return new Map(
    [...scripts]
      .filter(([, text]) => !replacements.has(idOf(text) ?? ''))
      .map(([name, text]) => [name, rewritten(text)]),
  );
}

const idOf = (text: string): string | undefined => CHUNK_HEADER.exec(text)?.[1];

/** From a chunk's id to that of the first chunk, by name, with the same modules. */
function twinsIn(scripts: Scripts): Map<string, string> {
  const firstWith = new Map<string, string>();
  const twins = new Map<string, string>();
  for (const [, text] of [...scripts].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const id = idOf(text);
    if (id === undefined) continue;
    const modules = text.replace(CHUNK_HEADER, '');
    const first = firstWith.get(modules);
    if (first === undefined) firstWith.set(modules, id);
    else twins.set(id, first);
  }
  return twins;
}
