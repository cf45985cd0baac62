import { expect, test } from '@jest/globals';
import { withoutTwinChunks } from '../../scripts/twin-chunks.js';

const chunk = (ids: number[], modules: string): [string, string] => [
  `${ids[0]}.index.js`,
  `export const id = ${ids[0]};\nexport const ids = [${ids.join(',')}];\n${modules}`,
];
const entry = (first: number, second: number): [string, string] => [
  'index.js',
  `__webpack_require__.e(${first}); __nccwpck_require__.e(/* import() */ ${second}); __webpack_require__.e(77)`,
];

test('two builds that hand out twin chunks differently become the same', () => {
  const chunks = [chunk([7, 3], 'same'), chunk([3, 7], 'same'), chunk([77, 7, 3], 'more')];
  const expected = new Map([
    entry(3, 3),
    chunk([3], 'same'),
    ['77.index.js', 'export const id = 77;\nexport const ids = [3,77];\nmore'],
  ]);
  expect(withoutTwinChunks(new Map([entry(3, 7), ...chunks]))).toEqual(expected);
  expect(withoutTwinChunks(new Map([entry(7, 3), ...chunks.toReversed()]))).toEqual(expected);
});
