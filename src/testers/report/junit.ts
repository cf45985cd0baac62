import { XMLParser } from 'fast-xml-parser';
import { statusOf, type TestReport } from './report.js';
import { Tally } from './tally.js';

/** One key names the tag and holds its children. `:@` holds the attributes. */
type Element = Record<string, unknown> & { ':@'?: Record<string, string | undefined> };

const ROOT_CLOSES = /<\/testsuites?>\s*$|<testsuites?\b[^<]*\/>\s*$/;

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
});

const childrenOf = (element: Element): Element[] =>
  (Object.values(element).find(Array.isArray) as Element[] | undefined) ?? [];

function addCase(tally: Tally, element: Element): void {
  const { name = '', classname, file } = element[':@'] ?? {};
  const children = childrenOf(element);
  const failure = children.find((child) => 'failure' in child || 'error' in child);
  const isSkipped = children.some((child) => 'skipped' in child);
  const whole = failure?.[':@']?.message === 'collection failure';
  tally.add(name, statusOf(failure !== undefined, isSkipped), {
    suite: classname,
    file,
    whole,
  });
  if (!failure) return;
  tally.explain(name);
  const texts = childrenOf(failure).map((child) => child['#text']);
  const message = [failure[':@']?.message, ...texts].filter((text) => typeof text === 'string');
  for (const line of message.join('\n').split(/\n|&#10;/)) tally.note(line);
}

/** Nothing, if the text is not a whole JUnit XML report. */
export function readJUnit(xml: string): TestReport | undefined {
  if (!ROOT_CLOSES.test(xml.slice(-2000))) return undefined;
  const tally = new Tally();
  const visit = (element: Element): void => {
    if ('testcase' in element) addCase(tally, element);
    else childrenOf(element).forEach(visit);
  };
  try {
    (parser.parse(xml) as Element[]).forEach(visit);
  } catch {
    return undefined;
  }
  tally.conclude();
  return tally.report('JUnit XML');
}
