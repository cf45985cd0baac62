import { VERSION } from '../../generated/package.js';
import { fingerprint } from '../../text/digest.js';
import { CHECKS } from '../checks/table.js';
import type { CheckResult, ScanFinding, ScanResult } from '../result.js';
import { identityOf } from '../rules/accepted.js';

const SCHEMA = 'https://json.schemastore.org/sarif-2.1.0.json';

const levelOf = (advisory: boolean): string => (advisory ? 'warning' : 'error');

const file = (path: string): object => ({
  artifactLocation: {
    uri: path.split('/').map(encodeURIComponent).join('/'),
    uriBaseId: '%SRCROOT%',
  },
});

function toResult(finding: ScanFinding): object {
  const { check, advisory, message, path, line, endLine, symbol } = finding;
  return {
    ruleId: check,
    level: levelOf(advisory),
    message: { text: message },
    locations: [
      {
        physicalLocation: { ...file(path), region: { startLine: line, endLine } },
        ...(symbol && { logicalLocations: [{ fullyQualifiedName: symbol }] }),
      },
    ],
    partialFingerprints: { 'loopseal/v1': fingerprint(identityOf(finding)) },
  };
}

function toNotifications({ name, incomplete }: CheckResult): object[] {
  return incomplete.map(({ path, reason }) => ({
    level: 'error',
    associatedRule: { id: name },
    message: { text: path ? `${path} ${reason}` : reason },
    ...(path && { locations: [{ physicalLocation: file(path) }] }),
  }));
}

/** SARIF 2.1.0, with every finding. */
export function scanSarif({ checks, findings }: ScanResult): object {
  const rules = checks.map(({ name, advisory, status, covered, notCovered }) => ({
    id: name,
    shortDescription: { text: `Finds ${CHECKS[name].finds}` },
    defaultConfiguration: { level: levelOf(advisory) },
    properties: { status, covered: covered.length, notCovered },
  }));
  const toolExecutionNotifications = checks.flatMap(toNotifications);
  return {
    $schema: SCHEMA,
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'loopseal', version: VERSION, rules } },
        invocations: [
          {
            executionSuccessful: toolExecutionNotifications.length === 0,
            toolExecutionNotifications,
          },
        ],
        results: findings.map(toResult),
      },
    ],
  };
}
