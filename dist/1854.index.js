export const id = 1854;
export const ids = [1854,1916];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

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

/***/ 2010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ commands_scan)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/scan/change.ts
var change = __webpack_require__(80689);
// EXTERNAL MODULE: ./src/scan/render/json.ts
var render_json = __webpack_require__(96762);
// EXTERNAL MODULE: ./src/scan/render/sarif.ts
var render_sarif = __webpack_require__(35955);
// EXTERNAL MODULE: ./src/scan/render/text.ts
var render_text = __webpack_require__(24791);
// EXTERNAL MODULE: ./src/scan/rules/accepted.ts
var accepted = __webpack_require__(39280);
// EXTERNAL MODULE: ./src/scan/rules/rules.ts
var rules_rules = __webpack_require__(48078);
// EXTERNAL MODULE: ./src/scan/scan.ts + 14 modules
var scan = __webpack_require__(89840);
// EXTERNAL MODULE: ./src/scan/settings-files.ts
var settings_files = __webpack_require__(99646);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/workspace/temporary.ts
var temporary = __webpack_require__(50426);
// EXTERNAL MODULE: ./src/cli/flags.ts
var flags = __webpack_require__(95377);
// EXTERNAL MODULE: ./src/cli/redirects.ts
var redirects = __webpack_require__(93995);
// EXTERNAL MODULE: ./src/scan/check-names.ts
var check_names = __webpack_require__(10684);
// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__(60613);
;// CONCATENATED MODULE: ./src/cli/scan-flags.ts






function checkNames(value, earlier = []) {
    const names = value.split(',').map((typed) => {
        const name = check_names/* CHECK_NAMES */.c.find((known) => known === typed.trim());
        if (name)
            return name;
        const meant = (0,nearest/* nearest */.p)(typed, check_names/* CHECK_NAMES */.c);
        throw new esm/* InvalidArgumentError */.Di(meant ? `Did you mean ${meant}?` : `The checks are ${check_names/* CHECK_NAMES */.c.join(', ')}.`);
    });
    return [...earlier, ...names];
}
/** `file:10-20` or `file:10`, and lists of them. */
function lineRanges(value, earlier = []) {
    const ranges = value.split(/(?<=\d),\s*/).map((typed) => {
        const [, path, from, to = from] = /^(.+):(\d+)(?:-(\d+))?$/.exec(typed) ?? [];
        if (path && Number(from) >= 1 && Number(from) <= Number(to))
            return { path, from: Number(from), to: Number(to) };
        throw new esm/* InvalidArgumentError */.Di('Give a file and its first and last line, such as src/a.ts:10-20.');
    });
    return [...earlier, ...ranges];
}
/** A path as typed, from the repository's root. A slip here would scan nothing and pass. */
function pathInWorkspace({ root, cwd }, typed) {
    const path = (0,external_node_path_.relative)(root, (0,external_node_path_.resolve)(cwd, typed));
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, typed)) && !/^\.\.(\/|$)/.test(path))
        return path;
    throw new refusal/* Refusal */.P('no-such-path', `There is no ${typed} in ${root}. Check the path.`);
}

;// CONCATENATED MODULE: ./src/cli/commands/scan.ts


















// prettier-ignore
const FLAGS = [
    new esm/* Option */.c$('--base <ref>', 'scan what changed since HEAD left this branch or commit'),
    new esm/* Option */.c$('--diff <file>', 'scan a unified diff, applied or not; - reads stdin').conflicts(['base', 'all']),
    new esm/* Option */.c$('--all', 'scan every file'),
    new esm/* Option */.c$('--checks <names>', 'run only these, separated by commas').argParser(checkNames),
    new esm/* Option */.c$('--diff-only', 'keep to the lines that changed').conflicts(['all', 'changedLines']),
    new esm/* Option */.c$('--changed-lines <file:from-to>', 'keep to these lines; may be repeated').argParser(lineRanges),
    new esm/* Option */.c$('--new-only', 'leave out the findings that the baseline accepts'),
    new esm/* Option */.c$('--baseline-write', `accept what is found, in ${settings_files/* BASELINE_FILE */.tu}`).conflicts(['newOnly', 'diffOnly', 'changedLines']),
    new esm/* Option */.c$('--format <format>', 'what to print').choices(['text', 'json', 'sarif']).default('text'),
    new esm/* Option */.c$('--sarif [file]', 'write SARIF 2.1.0 to a file, or else print it'),
    new esm/* Option */.c$('--limit <count>', 'how many findings to show').argParser((0,flags/* wholeNumber */.rD)(1)).default(100),
];
const scanCommand = {
    define(command) {
        command.argument('[paths...]', 'keep to these files and folders');
        for (const flag of FLAGS)
            command.addOption(flag);
    },
    run: (args, options, invocation) => (0,temporary/* withWorkspace */.A)({ ...invocation, omit: (0,redirects/* redirectedOutput */.R)() }, async (workspace) => {
        const rules = await (0,rules_rules/* rulesOnDisk */.w)(workspace.root);
        if (options.newOnly && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace.root, settings_files/* BASELINE_FILE */.tu))) {
            invocation.progress('There is no baseline, so every finding is new. Write one with `loopseal scan --all --baseline-write`.');
        }
        const result = await (0,scan.scan)({
            workspace,
            ...(await chooseTrees(workspace, options)),
            checks: options.checks,
            rules: { ...rules, baseline: options.newOnly ? rules.baseline : [] },
            all: options.all,
            paths: args.flatMap((path) => (path ? pathInWorkspace(workspace, path) : [])),
            lines: options.diffOnly
                ? 'changed'
                : options.changedLines?.map((range) => ({
                    ...range,
                    path: pathInWorkspace(workspace, range.path),
                })),
        });
        return options.baselineWrite
            ? accept(workspace, result, rules, options)
            : report(result, options, invocation);
    }),
};
async function chooseTrees(workspace, { base, diff }) {
    const from = await (0,change/* startOfChange */.q)(workspace, base);
    const to = await workspace.snapshot();
    if (diff === undefined)
        return { from, to };
    if (diff === '-')
        return (0,change/* treesAroundPatch */.D)(workspace, to, await (0,consumers_.buffer)(process.stdin));
    const file = (0,external_node_path_.resolve)(workspace.cwd, diff);
    if (!(0,external_node_fs_.existsSync)(file) || (0,external_node_fs_.statSync)(file).isDirectory()) {
        throw new refusal/* Refusal */.P('bad-diff', `There is no file ${diff}. Give --diff a patch file, or use --base for a branch.`);
    }
    return (0,change/* treesAroundPatch */.D)(workspace, to, (0,external_node_fs_.readFileSync)(file));
}
function write(file, text) {
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    (0,external_node_fs_.writeFileSync)(file, text);
}
function report(result, { format, sarif, limit }, { cwd }) {
    const exitCode = result.status === 'pass' ? 0 : 2;
    if (typeof sarif === 'string')
        write((0,external_node_path_.resolve)(cwd, sarif), JSON.stringify((0,render_sarif/* scanSarif */.p)(result)));
    const asSarif = format === 'sarif' || sarif === true;
    const json = asSarif ? (0,render_sarif/* scanSarif */.p)(result) : (0,render_json.scanJson)(result, limit);
    return {
        json,
        text: asSarif || format === 'json' ? JSON.stringify(json) : (0,render_text/* scanText */.Ff)(result, limit),
        exitCode,
    };
}
function accept({ root }, result, { baseline }, { all, limit }) {
    write((0,external_node_path_.join)(root, settings_files/* BASELINE_FILE */.tu), (0,accepted/* baselineText */.BW)(result, baseline));
    const complete = result.checks.every(({ incomplete }) => incomplete.length === 0);
    const lines = [
        ...(0,render_text/* incompleteLines */.mK)(result, limit),
        `Accepted ${(0,format/* plural */.LS)(result.findings.length, 'finding')} from ${(0,format/* plural */.LS)(result.files.length, 'file')} in ${settings_files/* BASELINE_FILE */.tu}. Commit it, and scan with --new-only.`,
        ...(all ? [] : ['Only the change was scanned. Add --all to accept the debt in every file.']),
    ];
    return {
        json: {
            ...(0,render_json.scanJson)(result, limit),
            status: complete ? 'pass' : 'incomplete',
            baseline: settings_files/* BASELINE_FILE */.tu,
        },
        text: lines.join('\n'),
        exitCode: complete ? 0 : 2,
    };
}
/* harmony default export */ const commands_scan = (scanCommand);


/***/ }),

/***/ 95377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ly: () => (/* binding */ positiveNumber),
/* harmony export */   ZD: () => (/* binding */ repeated),
/* harmony export */   rD: () => (/* binding */ wholeNumber)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);

/** A parser for commander that accepts whole numbers from `least` up. */
function wholeNumber(least) {
    return (value) => {
        if (/^\d+$/.test(value) && Number(value) >= least)
            return Number(value);
        throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di(`Give a whole number, ${least} or more.`);
    };
}
function positiveNumber(value) {
    if (Number.isFinite(Number(value)) && Number(value) > 0)
        return Number(value);
    throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di('Give a number above 0, such as 2.5.');
}
/** A parser for a flag that may be given many times. */
function repeated(value, earlier = []) {
    return [...earlier, value];
}


/***/ }),

/***/ 93995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ redirectedOutput)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/** The files that stdout and stderr go to. With `2> run.log` in the workspace, the log is no part of the work. */
function redirectedOutput() {
    return [1, 2].flatMap((fd) => {
        const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(fd);
        return stat.isFile() && stat.nlink > 0 ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(`/dev/fd/${fd}`) : [];
    });
}


/***/ }),

/***/ 20011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ fingerprint),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function sha256(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex');
}
/** A short, stable name for some plain data. */
function fingerprint(...parts) {
    return sha256(JSON.stringify(parts)).slice(0, 20);
}


/***/ }),

/***/ 98488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ shortHash),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   dR: () => (/* binding */ usd),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   pg: () => (/* binding */ shortList)
/* harmony export */ });
function usd(amount) {
    return `$${amount.toFixed(amount > 0 && amount < 0.01 ? 4 : 2)}`;
}
function duration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)}ms`;
    if (ms < 60_000)
        return `${(ms / 1000).toFixed(1)}s`;
    const minutes = Math.floor(ms / 60_000);
    if (minutes < 60)
        return `${minutes}m ${Math.floor(ms / 1000) % 60}s`;
    return `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
function plural(count, noun, nouns = `${noun}s`) {
    return `${count} ${count === 1 ? noun : nouns}`;
}
/** `a, b, c and 4 more` */
function shortList(items, max = 8) {
    const shown = items.slice(0, max).join(', ');
    return items.length > max ? `${shown} and ${items.length - max} more` : shown;
}
const shortHash = (hash) => hash.slice(0, 12);


/***/ }),

/***/ 60613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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


/***/ }),

/***/ 23377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   qy: () => (/* binding */ omission),
/* harmony export */   xv: () => (/* binding */ truncate)
/* harmony export */ });
const encoder = new TextEncoder();
const decoder = new TextDecoder();
const isContinuation = (byte) => ((byte ?? 0) & 0xc0) === 0x80;
const omission = (bytes) => `\n[… ${bytes} bytes left out …]\n`;
/**
 * Cuts the middle out of `text`, so that it fits `maxBytes` of UTF-8 together with the note that
 * says how much is missing. `headShare` is the part of the room that goes to the beginning.
 */
function truncate(text, maxBytes, headShare = 0.5) {
    const bytes = encoder.encode(text);
    if (bytes.length <= maxBytes)
        return text;
    const room = Math.max(0, maxBytes - encoder.encode(omission(bytes.length)).length);
    let headEnd = Math.floor(room * headShare);
    let tailStart = bytes.length - (room - headEnd);
    while (isContinuation(bytes[headEnd]))
        headEnd--;
    while (isContinuation(bytes[tailStart]))
        tailStart++;
    const [head, tail] = [bytes.subarray(0, headEnd), bytes.subarray(tailStart)];
    return decoder.decode(head) + omission(tailStart - headEnd) + decoder.decode(tail);
}
/** The text on one line of at most `maxLength` characters. */
function oneLine(text, maxLength = 200) {
    const line = text.replace(/\s+/g, ' ').trim();
    if (line.length <= maxLength)
        return line;
    return `${line.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}


/***/ }),

/***/ 3133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ textToField),
/* harmony export */   KY: () => (/* binding */ joinFields),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   lq: () => (/* binding */ fieldToText),
/* harmony export */   tv: () => (/* binding */ gitFailure)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78710);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23377);





const TIMEOUT_MS = 15 * 60_000;
/** Runs git in one place with one environment. */
class Git {
    cwd;
    env;
    constructor(cwd, env) {
        this.cwd = cwd;
        this.env = env;
    }
    with(env, cwd = this.cwd) {
        return new Git(cwd, { ...this.env, ...env });
    }
    async text(args, options) {
        return (await this.run(args, options)).stdout.toString().replace(/\n$/, '');
    }
    /** The fields of `-z` output, one character for each byte, since a path need not be UTF-8. */
    async fields(args, options) {
        return (await this.run(args, options)).stdout.toString('latin1').split('\0').slice(0, -1);
    }
    async run(args, { input, env, allow = [], maxBytes = Infinity } = {}) {
        // Detached, so that Ctrl-C lets a snapshot finish.
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, {
            cwd: this.cwd,
            env: { ...this.env, ...env, LC_ALL: 'C' },
            detached: true,
        });
        const deadline = setTimeout(() => child.kill(), TIMEOUT_MS);
        const chunks = [];
        let [size, stderr] = [0, ''];
        child.stdout.on('data', (chunk) => {
            if (size < maxBytes)
                chunks.push(chunk);
            size += chunk.length;
        });
        child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
        child.stdin.on('error', () => undefined).end(input);
        const [code] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'close')
            .catch((error) => {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('git-missing', `Could not start git in ${this.cwd} (${(0,_errors_system_js__WEBPACK_IMPORTED_MODULE_3__/* .errorMessage */ .gJ)(error)}). Check that the folder exists, and that git 2.38 or later is on PATH.`);
        })
            .finally(() => clearTimeout(deadline)));
        if (code === null || (code !== 0 && !allow.includes(code)))
            throw gitFailure(args, stderr);
        const stdout = Buffer.concat(chunks, Math.min(size, maxBytes));
        return { code, stdout, stderr, omittedBytes: size - stdout.length };
    }
}
function gitFailure(args, stderr) {
    const problem = `git ${args[0] ?? ''} failed: ${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(stderr, 600)}`;
    return /No space left|Disk quota|File too large/.test(stderr)
        ? new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('disk-full', `The disk is full (${problem}). Free some space, then try again.`)
        : new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('git-failed', `${problem}. Fix that in the repository, then try again.`);
}
/** The input for a `-z --stdin` command, from what `fields` returned. */
const joinFields = (fields) => Buffer.from(fields.map((field) => `${field}\0`).join(''), 'latin1');
const fieldToText = (field) => Buffer.from(field, 'latin1').toString();
const textToField = (text) => Buffer.from(text).toString('latin1');


/***/ }),

/***/ 34969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   _K: () => (/* binding */ gitEnvironment),
/* harmony export */   g7: () => (/* binding */ treeOf),
/* harmony export */   to: () => (/* binding */ forkPointTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15299);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3133);



/** Git's view of the environment: no credential, and none of the GIT_DIR that a hook would pass on. */
function gitEnvironment(env) {
    const needed = /^(PATH|HOME|TMPDIR|XDG_CONFIG_HOME|GIT_EXEC_PATH|GIT_CEILING_DIRECTORIES|GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM))$/;
    return Object.fromEntries(Object.entries(env).filter(([name]) => needed.test(name)));
}
/** The repository that tracks `cwd`. A folder that a repository ignores is not part of it. */
async function findRepository(cwd, env) {
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(cwd), gitEnvironment(env));
    const args = [
        'rev-parse',
        '--path-format=absolute',
        '--show-toplevel',
        '--show-prefix',
        '--git-dir',
        '--git-common-dir',
        '--show-object-format',
    ];
    const { code, stdout, stderr } = await git.run(args, { allow: [128] });
    if (code !== 0) {
        if (stderr.includes('not a git repository'))
            return undefined;
        throw (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .gitFailure */ .tv)(args, stderr);
    }
    const [root = '', prefix = '', gitDir = '', commonDir = '', objectFormat = ''] = stdout
        .toString()
        .split('\n');
    if (prefix && (await git.run(['check-ignore', '-q', git.cwd], { allow: [1] })).code === 0)
        return undefined;
    return { git: git.with({}, root), root, prefix, gitDir, commonDir, objectFormat };
}
/** The tree of a commit, or undefined if there is no such commit. */
async function treeOf(repository, revision) {
    const args = ['rev-parse', '--verify', '-q', '--end-of-options', `${revision}^{tree}`];
    return (await repository.git.text(args, { allow: [1] })) || undefined;
}
/** The tree at which HEAD left `base`, so that later work on `base` is not part of the change. */
async function forkPointTree(repository, base) {
    const tree = repository && (await treeOf(repository, base));
    if (!repository || !tree) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('unknown-base', `There is no commit "${base}" here to compare with. Name a branch, a tag or a commit, and fetch it first if the clone is shallow.`);
    }
    const fork = await repository.git.text(['merge-base', '--end-of-options', base, 'HEAD'], {
        allow: [1, 128],
    });
    return (fork ? await treeOf(repository, fork) : undefined) ?? tree;
}


/***/ })

};
