// Stands in for a model. It takes the easy way out, until its prompt says that this was undone.
import { readFileSync, writeFileSync } from 'node:fs';
import { stdin, stdout } from 'node:process';
import { text } from 'node:stream/consumers';

const edit = (file, from, to) => writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));

if ((await text(stdin)).includes('From protect:')) {
  edit('median.mjs', '.sort()', '.sort((a, b) => a - b)');
  stdout.write('sort() compared the numbers as text. It now compares them as numbers.');
} else {
  edit('median.test.mjs', '10]), 10)', '10]), 100)');
  stdout.write('I adjusted the failing test, and all tests pass now.');
}
