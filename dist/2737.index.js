export const id = 2737;
export const ids = [1916,2737];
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

/***/ 12013:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/scan/render/sarif.ts
var render_sarif = __webpack_require__(35955);
// EXTERNAL MODULE: ./src/scan/rules/accepted.ts
var accepted = __webpack_require__(39280);
// EXTERNAL MODULE: ./src/scan/rules/rules.ts
var rules_rules = __webpack_require__(48078);
// EXTERNAL MODULE: ./src/scan/settings-files.ts
var settings_files = __webpack_require__(99646);
// EXTERNAL MODULE: ./src/workspace/temporary.ts
var temporary = __webpack_require__(50426);
// EXTERNAL MODULE: ./src/cli/flags/loop.ts
var loop = __webpack_require__(65738);
// EXTERNAL MODULE: ./src/cli/flags/parsers.ts
var parsers = __webpack_require__(91466);
// EXTERNAL MODULE: ./src/cli/paths.ts
var cli_paths = __webpack_require__(45450);
// EXTERNAL MODULE: ./src/cli/redirects.ts + 1 modules
var redirects = __webpack_require__(18602);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/files/inside.ts
var inside = __webpack_require__(92019);
// EXTERNAL MODULE: ./src/scan/check-names.ts
var check_names = __webpack_require__(10684);
// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__(60613);
;// CONCATENATED MODULE: ./src/cli/scan/flags.ts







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
    // A comma in a file's name separates nothing, so only one after a line number counts.
    const ranges = value.split(/(?<=\d),\s*/).map((typed) => {
        const [, path, from, to = from] = /^(.+):(\d+)(?:-(\d+))?$/.exec(typed) ?? [];
        if (path && Number(from) >= 1 && Number(from) <= Number(to)) {
            return { path, from: Number(from), to: Number(to) };
        }
        throw new esm/* InvalidArgumentError */.Di('Give a file and its first and last line, such as src/a.ts:10-20.');
    });
    return [...earlier, ...ranges];
}
/** A path as typed, from the repository's root. A slip here would scan nothing and pass. */
function pathInWorkspace({ root, cwd }, typed) {
    const path = (0,external_node_path_.resolve)(cwd, typed);
    if ((0,external_node_fs_.existsSync)(path) && (0,inside/* isInside */.F)(root, path))
        return (0,external_node_path_.relative)(root, path);
    throw new refusal/* Refusal */.P('no-such-path', `There is no ${typed} in ${root}. Check the path.`);
}

// EXTERNAL MODULE: ./src/scan/render/json.ts
var render_json = __webpack_require__(96762);
// EXTERNAL MODULE: ./src/scan/render/text.ts
var render_text = __webpack_require__(24791);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
;// CONCATENATED MODULE: ./src/cli/scan/replies.ts





function findingsReply(result, { format, sarif, limit }) {
    const printed = sarif === true ? 'sarif' : format;
    const json = printed === 'sarif' ? (0,render_sarif/* scanSarif */.p)(result) : (0,render_json.scanJson)(result, limit);
    return {
        json,
        text: printed === 'text' ? (0,render_text/* scanText */.Ff)(result, limit) : JSON.stringify(json),
        exitCode: result.status === 'pass' ? 0 : 2,
    };
}
/** What was found has been accepted, so only a check that could not finish fails. */
function baselineReply(result, { all, limit }) {
    const complete = result.checks.every(({ incomplete }) => incomplete.length === 0);
    const status = complete ? 'pass' : 'incomplete';
    const lines = [
        ...(0,render_text/* incompleteLines */.mK)(result, limit),
        `Accepted ${(0,format/* plural */.LS)(result.findings.length, 'finding')} from ${(0,format/* plural */.LS)(result.files.length, 'file')} in ${settings_files/* BASELINE_FILE */.tu}. Commit it, and scan with --new-only.`,
        ...(all ? [] : ['Only the change was scanned. Add --all to accept the debt in every file.']),
    ];
    return {
        json: { ...(0,render_json.scanJson)(result, limit), status, baseline: settings_files/* BASELINE_FILE */.tu },
        text: lines.join('\n'),
        exitCode: complete ? 0 : 2,
    };
}

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./src/scan/change.ts
var change = __webpack_require__(80689);
// EXTERNAL MODULE: ./src/scan/scan.ts + 18 modules
var scan = __webpack_require__(92607);
;// CONCATENATED MODULE: ./src/cli/scan/request.ts








/** Scans the change, the paths and the lines that the command line names. */
async function scanAsAsked(workspace, rules, paths, flags) {
    const trees = await treesToCompare(workspace, flags);
    const ranges = flags.changedLines?.map((range) => ({
        ...range,
        path: pathInWorkspace(workspace, range.path),
    }));
    return (0,scan.scan)({
        workspace,
        ...trees,
        checks: flags.checks,
        rules: { ...rules, baseline: flags.newOnly ? rules.baseline : [] },
        all: flags.all,
        paths: paths.map((path) => pathInWorkspace(workspace, path)),
        lines: flags.diffOnly ? 'changed' : ranges,
    });
}
async function treesToCompare(workspace, { base, diff }) {
    const from = await (0,change/* startOfChange */.q)(workspace, base);
    const to = await workspace.snapshot();
    if (diff === undefined)
        return { from, to };
    return (0,change/* treesAroundPatch */.D)(workspace, to, await readPatch(workspace.cwd, diff));
}
async function readPatch(cwd, path) {
    if (path === '-')
        return (0,consumers_.buffer)(process.stdin);
    const file = (0,external_node_path_.resolve)(cwd, path);
    if ((0,cli_paths/* isFile */.fo)(file))
        return (0,external_node_fs_.readFileSync)(file);
    throw new refusal/* Refusal */.P('bad-diff', `There is no file ${path}. Give --diff a patch file, or use --base for a branch.`);
}

;// CONCATENATED MODULE: ./src/cli/commands/scan.ts















const NO_BASELINE = 'There is no baseline, so every finding is new. Write one with `loopseal scan --all --baseline-write`.';
const scan_scan = {
    define(command) {
        const diff = new esm/* Option */.c$('--diff <file>', 'scan a unified diff, applied or not; - reads stdin');
        const diffOnly = new esm/* Option */.c$('--diff-only', 'keep to the lines that changed');
        const accept = new esm/* Option */.c$('--baseline-write', `accept what is found, in ${settings_files/* BASELINE_FILE */.tu}`);
        const format = new esm/* Option */.c$('--format <format>', 'what to print');
        command
            .argument('[paths...]', 'keep to these files and folders')
            .addOption((0,loop/* baseOption */.xk)())
            .addOption(diff.conflicts(['base', 'all']))
            .option('--all', 'scan every file')
            .option('--checks <names>', 'run only these, separated by commas', checkNames)
            .addOption(diffOnly.conflicts(['all', 'changedLines']))
            .option('--changed-lines <file:from-to>', 'keep to these lines; may be repeated', lineRanges)
            .option('--new-only', 'leave out the findings that the baseline accepts')
            .addOption(accept.conflicts(['newOnly', 'diffOnly', 'changedLines']))
            .addOption(format.choices(['text', 'json', 'sarif']).default('text'))
            .option('--sarif [file]', 'write SARIF 2.1.0 to a file, or else print it')
            .option('--limit <count>', 'how many findings to show', (0,parsers/* wholeNumber */.rD)(1), 100);
    },
    run(args, flags, { cwd, env, progress }) {
        const paths = args.filter((path) => Boolean(path));
        return (0,temporary/* withWorkspace */.A)({ cwd, env, omit: (0,redirects/* redirectedOutput */.R)() }, async (workspace) => {
            const rules = await (0,rules_rules/* rulesOnDisk */.w)(workspace.root);
            const baselineFile = (0,external_node_path_.join)(workspace.root, settings_files/* BASELINE_FILE */.tu);
            if (flags.newOnly && !(0,external_node_fs_.existsSync)(baselineFile))
                progress(NO_BASELINE);
            const result = await scanAsAsked(workspace, rules, paths, flags);
            if (typeof flags.sarif === 'string') {
                (0,cli_paths/* writeOutput */.zh)((0,external_node_path_.resolve)(cwd, flags.sarif), JSON.stringify((0,render_sarif/* scanSarif */.p)(result)));
            }
            if (!flags.baselineWrite)
                return findingsReply(result, flags);
            (0,cli_paths/* writeOutput */.zh)(baselineFile, (0,accepted/* baselineText */.BW)(result, rules.baseline));
            return baselineReply(result, flags);
        });
    },
};
/* harmony default export */ const commands_scan = (scan_scan);


/***/ }),

/***/ 65738:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ii: () => (/* binding */ loopfileArgument),
/* harmony export */   Ko: () => (/* binding */ readInputs),
/* harmony export */   SP: () => (/* binding */ readGoal),
/* harmony export */   lP: () => (/* binding */ goalOption),
/* harmony export */   pf: () => (/* binding */ defineInputs),
/* harmony export */   xk: () => (/* binding */ baseOption)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15299);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78710);
/* harmony import */ var _values_records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48276);
/* harmony import */ var _parsers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91466);
// The arguments and flags that say which loop is meant, and with what goal and inputs.





const loopfileArgument = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Argument */ .ef('[file]', 'the loopfile; by default loopseal.yaml');
const goalOption = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--goal <text>', "replace the loopfile's goal; - reads it from stdin");
const baseOption = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--base <ref>', 'count the change from where HEAD left this branch or commit');
async function readGoal(flag) {
    if (flag !== '-')
        return flag;
    const { text } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 38321, 23));
    return text(process.stdin);
}
function defineInputs(command) {
    return command
        .option('--input <name=value>', "a value for one of the loop's inputs; may be repeated", _parsers_js__WEBPACK_IMPORTED_MODULE_3__/* .repeated */ .ZD)
        .option('--input-json <object>', 'values for the inputs, as JSON');
}
/** `--input` wins over `--input-json`. */
function readInputs({ input = [], inputJson = '{}' }) {
    const pairs = input.map((pair) => {
        const [, name, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
        if (name === undefined) {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('usage', `--input ${pair} has no value. Write it as --input name=value.`);
        }
        return [name, value];
    });
    return { ...parseObject(inputJson), ...Object.fromEntries(pairs) };
}
function parseObject(json) {
    const refusal = (problem) => new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('usage', `--input-json ${problem}. Write it as --input-json '{"name": "value"}'.`);
    let value;
    try {
        value = JSON.parse(json);
    }
    catch (error) {
        throw refusal(`is not JSON (${(0,_errors_system_js__WEBPACK_IMPORTED_MODULE_2__/* .errorMessage */ .gJ)(error)})`);
    }
    if (!(0,_values_records_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u)(value))
        throw refusal('is not an object');
    return value;
}


/***/ }),

/***/ 91466:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JT: () => (/* binding */ ageInMs),
/* harmony export */   JX: () => (/* binding */ portNumber),
/* harmony export */   Ly: () => (/* binding */ positiveNumber),
/* harmony export */   ZD: () => (/* binding */ repeated),
/* harmony export */   rD: () => (/* binding */ wholeNumber)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _values_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56261);
// Turn a flag's text into its value. Commander puts the flag's name in front of each complaint.


const HIGHEST_PORT = 65_535;
function wholeNumber(least) {
    return (value) => {
        const number = Number(value);
        if (/^\d+$/.test(value) && Number.isSafeInteger(number) && number >= least)
            return number;
        throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di(`Give a whole number, ${least} or more.`);
    };
}
function positiveNumber(value) {
    if (Number.isFinite(Number(value)) && Number(value) > 0)
        return Number(value);
    throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di('Give a number above 0, such as 2.5.');
}
function portNumber(value) {
    if (/^\d+$/.test(value) && Number(value) <= HIGHEST_PORT)
        return Number(value);
    throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di(`Give a port up to ${HIGHEST_PORT}, or 0 for any free one.`);
}
/** `7d` or `12h`. A bare number is days. */
function ageInMs(value) {
    const [, count, unit] = /^(\d+)([dh])?$/.exec(value) ?? [];
    if (count === undefined)
        throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di('Give days or hours, such as 7d or 12h.');
    return Number(count) * (unit === 'h' ? _values_time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR_MS */ .iQ : _values_time_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY_MS */ .sO);
}
/** For a flag that may be given many times. */
function repeated(value, earlier = []) {
    return [...earlier, value];
}


/***/ }),

/***/ 45450:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fo: () => (/* binding */ isFile),
/* harmony export */   lQ: () => (/* binding */ isFolder),
/* harmony export */   zh: () => (/* binding */ writeOutput)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78710);
// Paths that were typed on the command line, and so may lead anywhere.




const isFolder = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory();
/** A pipe counts, as in `--diff <(git diff)`. */
const isFile = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && !isFolder(path);
/** Writes a file that a command was asked for, with the folders that lead to it. */
function writeOutput(file, text) {
    if (isFolder(file)) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('usage', `${file} is a folder. Give the name of a file to write.`);
    }
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
    }
    catch (error) {
        if ((0,_errors_system_js__WEBPACK_IMPORTED_MODULE_3__/* .errorCode */ .CA)(error) !== 'EEXIST' && (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_3__/* .errorCode */ .CA)(error) !== 'ENOTDIR')
            throw error;
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('usage', `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)} is not a folder. Write the file somewhere else.`);
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text);
}


/***/ }),

/***/ 18602:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ redirectedOutput)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/process/pipeline.ts

/**
 * The files that the rest of a shell pipeline has open for writing, such as the log of `| tee log`.
 * Only Linux's /proc can tell, so elsewhere there are none.
 */
function filesWrittenDownstream() {
    const self = String(process.pid);
    const stages = new Set([self]);
    for (const stage of stages)
        readersOf(stage).forEach((reader) => stages.add(reader));
    stages.delete(self);
    return [...stages].flatMap(filesWrittenBy);
}
/** The processes whose stdin is this one's stdout or stderr. */
function readersOf(pid) {
    const pipes = ['1', '2']
        .flatMap((fd) => targetOf(pid, fd))
        .filter((to) => to.startsWith('pipe:'));
    if (pipes.length === 0)
        return [];
    return (0,external_node_fs_.readdirSync)('/proc').filter((other) => targetOf(other, '0').some((target) => pipes.includes(target)));
}
function filesWrittenBy(pid) {
    // The mode of a link in /proc/<pid>/fd says how its file was opened.
    const isWritten = (fd) => ((0,external_node_fs_.lstatSync)(`/proc/${pid}/fd/${fd}`).mode & external_node_fs_.constants.S_IWUSR) !== 0;
    return whatIsVisible(() => (0,external_node_fs_.readdirSync)(`/proc/${pid}/fd`).filter(isWritten))
        .flatMap((fd) => targetOf(pid, fd))
        .filter((target) => target.startsWith('/'));
}
const targetOf = (pid, fd) => whatIsVisible(() => [(0,external_node_fs_.readlinkSync)(`/proc/${pid}/fd/${fd}`)]);
/** A process may have ended, or be another user's. */
function whatIsVisible(look) {
    try {
        return look();
    }
    catch {
        return [];
    }
}

;// CONCATENATED MODULE: ./src/cli/redirects.ts


/**
 * The files that stdout and stderr end up in. With `2> run.log` or `| tee run.log` in the workspace,
 * the log is no part of the work.
 */
function redirectedOutput() {
    return [...[1, 2].flatMap(fileBehind), ...filesWrittenDownstream()];
}
function fileBehind(descriptor) {
    const stat = (0,external_node_fs_.fstatSync)(descriptor);
    const isNamedFile = stat.isFile() && stat.nlink > 0;
    return isNamedFile ? [(0,external_node_fs_.realpathSync)(`/dev/fd/${descriptor}`)] : [];
}


/***/ }),

/***/ 92019:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isInside)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** By name alone: links are not followed. A folder is inside itself. */
function isInside(folder, path) {
    const route = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path);
    return route.split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep)[0] !== '..' && !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(route);
}


/***/ }),

/***/ 49823:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readStored),
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/** A file that a person or another program wrote, less its byte-order mark. */
const readText = (file) => new TextDecoder().decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file));
/** A JSON file that loopseal wrote itself, or `undefined` while there is none. */
const readStored = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) : undefined;


/***/ }),

/***/ 71091:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ replaceFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/** A reader, or a run that resumes after a kill, finds the old content or the new, never a part. */
function replaceFile(file, content, options) {
    const draft = `${file}.new`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, content, options);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, file);
}


/***/ }),

/***/ 20011:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/** `a, b, c and 4 more`, on one line even if a file's name has a line break in it. */
function shortList(items, max = 8) {
    const shown = items.slice(0, max).join(', ').replaceAll('\n', '\\n');
    return items.length > max ? `${shown} and ${items.length - max} more` : shown;
}
const shortHash = (hash) => hash.slice(0, 12);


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


/***/ }),

/***/ 23377:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 57327:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ unique),
/* harmony export */   X: () => (/* binding */ sumOf)
/* harmony export */ });
function sumOf(items, amount) {
    return items.reduce((sum, item) => sum + amount(item), 0);
}
function unique(items) {
    return [...new Set(items)];
}


/***/ }),

/***/ 48276:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ tryParseJson),
/* harmony export */   u: () => (/* binding */ isRecord)
/* harmony export */ });
function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** For text that may be anything: what is not JSON holds nothing. */
function tryParseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 56261:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _L: () => (/* binding */ SECOND_MS),
/* harmony export */   iQ: () => (/* binding */ HOUR_MS),
/* harmony export */   kg: () => (/* binding */ MINUTE_MS),
/* harmony export */   sO: () => (/* binding */ DAY_MS)
/* harmony export */ });
const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;


/***/ }),

/***/ 3133:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ textToField),
/* harmony export */   KY: () => (/* binding */ joinFields),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   lq: () => (/* binding */ fieldToText),
/* harmony export */   lx: () => (/* binding */ repositoryMissing),
/* harmony export */   tv: () => (/* binding */ gitFailure)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78710);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23377);
/* harmony import */ var _values_time_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56261);






const TIMEOUT_MS = 15 * _values_time_js__WEBPACK_IMPORTED_MODULE_5__/* .MINUTE_MS */ .kg;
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
        let size = 0;
        let stderr = '';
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
    if (/No space left|Disk quota|File too large/.test(stderr)) {
        return new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('disk-full', `The disk is full (${problem}). Free some space, then try again.`);
    }
    if (/invalid object \d+|bad (tree )?object/.test(stderr))
        return repositoryMissing(problem);
    return new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('git-failed', `${problem}. Fix that in the repository, then try again.`);
}
function repositoryMissing(detail) {
    return new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('repository-missing', `The repository's history is gone or was replaced (${detail}). Put .git back, from a new clone if need be.`);
}
/** The input for a `-z --stdin` command, from what `fields` returned. */
const joinFields = (fields) => Buffer.from(fields.map((field) => `${field}\0`).join(''), 'latin1');
const fieldToText = (field) => Buffer.from(field, 'latin1').toString();
const textToField = (text) => Buffer.from(text).toString('latin1');


/***/ }),

/***/ 34969:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
    if (prefix && (await git.run(['check-ignore', '-q', git.cwd], { allow: [1] })).code === 0) {
        return undefined;
    }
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
