export const id = 4763;
export const ids = [1916,4763];
export const modules = {

/***/ 21916:
/***/ (function (__unused_webpack_module, exports) {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 10684:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ CHECK_NAMES)
/* harmony export */ });
const CHECK_NAMES = [
    'syntax',
    'secrets',
    'imports',
    'deletions',
    'errors',
    'complexity',
    'cycles',
    'duplicates',
    'naming',
    'patterns',
];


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

/***/ 84947:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ judgeScan),
/* harmony export */   runScanTester: () => (/* binding */ runScanTester)
/* harmony export */ });
/* harmony import */ var _scan_check_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10684);
/* harmony import */ var _scan_render_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24791);
/* harmony import */ var _scan_scan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92607);



const MAX_FED_BACK = 30;
const MAX_GAPS = 10;
const MAX_FINDINGS = 200;
/** Scans the change from one tree to another, by the settings and the baseline of the first. */
async function runScanTester({ scan: named, ...trees }) {
    const checks = named === 'auto' ? undefined : _scan_check_names_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECK_NAMES */ .c.filter((name) => named.includes(name));
    return judgeScan(await (0,_scan_scan_js__WEBPACK_IMPORTED_MODULE_1__.scan)({ ...trees, checks }));
}
function judgeScan(result) {
    const failing = result.findings.filter(({ advisory }) => !advisory);
    const advisory = result.findings.filter((finding) => finding.advisory);
    const evidence = [
        (0,_scan_render_text_js__WEBPACK_IMPORTED_MODULE_0__/* .headline */ .Pl)(result),
        ...(0,_scan_render_text_js__WEBPACK_IMPORTED_MODULE_0__/* .findingLines */ .hq)(failing, MAX_FED_BACK),
        ...(0,_scan_render_text_js__WEBPACK_IMPORTED_MODULE_0__/* .incompleteLines */ .mK)(result, MAX_FED_BACK),
    ];
    return {
        // An incomplete scan is fed back like a failure, since an agent can mend or remove the file.
        status: result.status === 'pass' ? 'pass' : 'fail',
        evidence: evidence.join('\n'),
        gaps: [...(0,_scan_render_text_js__WEBPACK_IMPORTED_MODULE_0__/* .findingLines */ .hq)(advisory, MAX_GAPS), ...(0,_scan_render_text_js__WEBPACK_IMPORTED_MODULE_0__/* .notCoveredLines */ .vk)(result)],
        findings: result.findings.slice(0, MAX_FINDINGS).map(toFinding),
    };
}
function toFinding({ advisory, message, path, line, check }) {
    return { severity: advisory ? 'low' : 'high', message, path, line, title: check };
}


/***/ }),

/***/ 60613:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** The candidate that `word` is probably a misspelling of. */
function nearest(word, candidates) {
    if (candidates.length === 0)
        return undefined;
    const best = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(word, candidates);
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word, best) <= Math.max(2, word.length / 3) ? best : undefined;
}


/***/ })

};
