import { shortList } from './format.js';
import { paragraphs } from './markdown.js';

/** A part of a page that is shown whole or not at all, since a cut could leave a block open. */
export interface Section {
  /** How the note about what was left out calls it, such as "the diff". */
  name: string;
  markdown: string;
}

const NOTE_BYTES = 400;

/** Joins the sections that fit in `maxBytes`, earlier ones first, and names those that did not. */
export function fitSections(sections: readonly Section[], maxBytes: number): string {
  const kept: string[] = [];
  const dropped: string[] = [];
  let room = maxBytes - NOTE_BYTES;
  for (const { name, markdown } of sections.filter((section) => section.markdown !== '')) {
    const size = Buffer.byteLength(`${markdown}\n\n`);
    if (size > room) {
      dropped.push(name);
    } else {
      kept.push(markdown);
      room -= size;
    }
  }
  const note = dropped.length > 0 && `_Left out to fit the size limit: ${shortList(dropped)}._`;
  return paragraphs(...kept, note);
}
