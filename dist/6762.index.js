export const id = 6762;
export const ids = [6762];
export const modules = {

/***/ 96762:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   scanJson: () => (/* binding */ scanJson)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24791);

function capped(all, limit) {
    const items = all.slice(0, limit);
    return { total: all.length, shown: items.length, omitted: all.length - items.length, items };
}
/** At the top, `total`, `shown` and `omitted` count the findings. */
function scanJson(result, limit) {
    const { items: findings, ...counts } = capped(result.findings, limit);
    return {
        status: result.status,
        summary: (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .headline */ .Pl)(result),
        files: capped(result.files, limit),
        checks: result.checks.map((check) => ({
            ...check,
            covered: check.covered.length,
            notCovered: capped(check.notCovered, limit),
            incomplete: capped(check.incomplete, limit),
        })),
        findings,
        ...counts,
        accepted: result.accepted,
    };
}


/***/ }),

/***/ 24791:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ff: () => (/* binding */ scanText),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   hq: () => (/* binding */ findingLines),
/* harmony export */   mK: () => (/* binding */ incompleteLines),
/* harmony export */   vk: () => (/* binding */ notCoveredLines)
/* harmony export */ });
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98488);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);
/* harmony import */ var _values_groups_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40244);
/* harmony import */ var _settings_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99646);




const STATUS_WORDS = { pass: 'passed', fail: 'failed', incomplete: 'is incomplete' };
const MAX_LINE_LENGTH = 1000;
const MAX_NOTES = 3;
function headline({ status, files, findings, accepted }) {
    const advisory = findings.filter((finding) => finding.advisory).length;
    const counts = [
        (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(findings.length - advisory, 'finding'),
        `${advisory} advisory`,
        `${accepted.baselined} in the baseline`,
        `${accepted.suppressed} suppressed`,
        `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(accepted.excluded, 'file')} excluded`,
    ].filter((count) => !count.startsWith('0'));
    if (files.length === 0 && counts.length === 0)
        return 'There are no changed files to scan.';
    const details = counts.length > 0 ? `: ${counts.join(', ')}` : '';
    return `The scan of ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(files.length, 'file')} ${STATUS_WORDS[status]}${details}.`;
}
const atMost = (limit, lines) => lines.length > limit ? [...lines.slice(0, limit), `… and ${lines.length - limit} more`] : lines;
function findingLine({ path, line, check, advisory, symbol, message }) {
    const tags = advisory ? `${check}, advisory` : check;
    const where = symbol ? ` (in ${symbol})` : '';
    return (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(`${path}:${line} [${tags}] ${message}${where}`, MAX_LINE_LENGTH);
}
const findingLines = (findings, limit) => atMost(limit, findings.map(findingLine));
/** Each sentence once, followed by the checks of which it is true. */
function acrossChecks(checks, sentences) {
    const statements = checks.flatMap((check) => sentences(check).map((text) => ({ text, name: check.name })));
    return [...(0,_values_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(statements, ({ text }) => text)].map(([text, group]) => (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(`${text} (${group.map(({ name }) => name).join(', ')})`, MAX_LINE_LENGTH));
}
function incompleteLines({ checks }, limit) {
    const sentences = ({ incomplete }) => incomplete.map(({ path = '', reason }) => `Incomplete: ${path} ${reason}`);
    return atMost(limit, acrossChecks(checks, sentences));
}
const notCoveredLines = ({ checks }) => acrossChecks(checks, ({ notCovered }) => notCovered.length > 0 ? [`Not covered: ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(notCovered, 5)}`] : []);
function checkLine({ name, status, covered, notes }, findings) {
    const count = findings.filter(({ check }) => check === name).length;
    const kind = status === 'fail' ? 'finding' : 'advisory finding';
    const scope = covered.length > 0 ? (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(covered.length, 'file') : 'no files';
    const summary = count > 0 ? `${scope}, ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(count, kind)}.` : `${scope}.`;
    return [`${status.padEnd(10)}  ${name.padEnd(10)}  ${summary}`, ...atMost(MAX_NOTES, notes)].join(' ');
}
function scanText(result, limit) {
    if (result.files.length === 0)
        return headline(result);
    const incomplete = incompleteLines(result, limit);
    const advice = `Fix what cannot be read, or list it under \`exclude\` in ${_settings_files_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_FILE */ .tP}.`;
    return [
        findingLines(result.findings, limit),
        result.checks.map((check) => checkLine(check, result.findings)),
        [...incomplete, ...(incomplete.length > 0 ? [advice] : []), ...notCoveredLines(result)],
        [headline(result)],
    ]
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join('\n'))
        .join('\n\n');
}


/***/ }),

/***/ 40244:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy),
/* harmony export */   p: () => (/* binding */ uniqueBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** The first item with each key. */
function uniqueBy(items, keyOf) {
    return [...groupBy(items, keyOf).values()].flatMap((group) => group.slice(0, 1));
}


/***/ })

};
