import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { convertLoopfile } from '../../src/loopfile/convert.js';
import { FIX, loopfile, loopOf, problemsOf, SAMPLE, TEST, warningsOf } from './sample.js';

const markdown = (body: string, keys = {}) =>
  `---\n${loopfile({ goal: undefined, ...keys })}---\n${body}`;

const toMarkdown = (text: string) => convertLoopfile(text, { from: 'a.yaml', to: 'a.md' });
const toYaml = (text: string) => convertLoopfile(text, { from: 'a.md', to: 'a.yaml' });
const meaning = async (text: string, path: string) => ({
  ...(await loopOf(text, path)),
  files: [],
});

test("the body is the goal, and a node's heading starts its prompt", async () => {
  const goal = 'Do it.\n\n## Background\n\n```md\n## fix\n```';
  const text = markdown(`\n${goal}\n\n## \`fix\`\n\nWith care.\n`).replaceAll('\n', '\r\n');
  expect(await loopOf(text, 'a.md')).toMatchObject({ goal, nodes: [{ prompt: 'With care.' }, {}] });
});

test.each([
  ['Just text.', 'a.md:1:1: A Markdown loopfile starts with front matter'],
  ['---\nname: a\n', 'a.md:1:1: The front matter never ends'],
  [markdown('Go.', { name: [] }), 'a.md:2:7: name must be text'],
  [markdown('Go.', { goal: 'Go.' }), 'The goal is given twice'],
  [markdown('Go.\n## fix\na\n## fix\nb'), 'a.md:23:1: The prompt of "fix" is given twice'],
  [markdown('Go.\n## fix\n{{ inputs.a }}'), 'a.md:21:1: graph.fix.prompt names "a"'],
])('problem %#: points into the Markdown', async (text, words) => {
  expect(await problemsOf(text, 'a.md')).toEqual([expect.stringContaining(words)]);
});

test('warns about a heading that nearly names a node', async () => {
  expect(await warningsOf(markdown('Go.\n## Fix\nWith care.'), 'a.md')).toEqual([
    expect.stringContaining('If it is a prompt, write "## fix"'),
  ]);
});

test('converting moves the prose, and keeps the comments', async () => {
  const yaml = SAMPLE.replace('after: test }', 'after: test, prompt: Be fair, be brief. } # why');
  const converted = await toMarkdown(yaml);
  expect(converted).toMatch(
    /# why\n.*---\n\nMake the tests pass\.\n\n## review\n\nBe fair, be brief\.\n$/s,
  );
  expect(await toYaml(converted)).toMatch(
    /^name: fix-tests\ngoal: Make the tests pass\.\n.*# why/s,
  );
});

test('any loop is the same after converting there and back', async () => {
  const pieces = [
    '\n',
    '\r',
    ' ',
    '\t',
    '---',
    '## fix',
    '## 1',
    '```',
    '~~~',
    '#',
    ': ',
    '"',
    '007',
  ];
  const prose = fc
    .array(
      fc.oneof(
        fc.constantFrom(...pieces),
        fc.constant('\n'),
        fc.string({ unit: 'grapheme', maxLength: 4 }),
      ),
    )
    .map((parts) => parts.join(''))
    .filter((text) => !text.includes('\ufffd'));
  const loops = fc
    .record({
      goal: prose.filter((text) => text.trim() !== ''),
      description: prose,
      prompts: fc.tuple(prose, prose),
      id: fc.constantFrom('ask', '1', 'a b', '`a`', 'true', '修正'),
      aliased: fc.boolean(),
    })
    .map(({ prompts, id, aliased, ...keys }) => {
      const gate = { role: 'gate', after: 'fix', prompt: prompts[1] };
      const graph = { fix: { ...FIX, prompt: prompts[0] }, test: TEST, [id]: gate };
      return loopfile({ ...keys, graph: aliased ? { ...graph, again: gate } : graph });
    });
  const property = fc.asyncProperty(loops, async (yaml) => {
    const expected = await meaning(yaml, 'a.yaml');
    const there = await toMarkdown(yaml);
    expect(await meaning(there, 'a.md')).toEqual(expected);
    expect(await meaning(await toYaml(there), 'a.yaml')).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
