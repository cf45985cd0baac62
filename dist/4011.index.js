export const id = 4011;
export const ids = [1435,4011];
export const modules = {

/***/ 18080:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ commands_refs)
});

// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/scan/refs/find-refs.ts + 1 modules
var find_refs = __webpack_require__(61435);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/text/truncate.ts
var truncate = __webpack_require__(23377);
;// CONCATENATED MODULE: ./src/scan/refs/refs-text.ts



const NO_MATCH = 'No match is evidence, not permission to delete: a name can be built at run time, or be used from another repository.';
/** As grep prints them: a colon after the number of a matching line, a dash after that of context. */
function groupLines({ path, symbol, matches }) {
    const rows = new Map();
    for (const { line, before, after } of matches) {
        before.forEach((text, at) => rows.set(line - before.length + at, `- ${text}`));
        after.forEach((text, at) => rows.set(line + 1 + at, `- ${text}`));
    }
    for (const { line, text } of matches)
        rows.set(line, `: ${text}`);
    const sorted = [...rows].sort(([a], [b]) => a - b);
    return [
        `  ${(0,truncate/* oneLine */.TN)(symbol ? `${path}, in ${symbol}` : path, 1000)}`,
        ...sorted.map(([line, text]) => `${String(line).padStart(8)}${text}`.trimEnd()),
    ];
}
function refsText(refs) {
    const sections = find_refs/* KINDS */.G.filter((kind) => refs[kind].total > 0).flatMap((kind) => {
        const { total, omitted, groups } = refs[kind];
        const more = omitted > 0 ? [`  … and ${omitted} more; raise --limit to see them`] : [];
        return [`In ${kind} (${total})`, ...groups.flatMap(groupLines), ...more, ''];
    });
    const totals = find_refs/* KINDS */.G.map((kind) => `${refs[kind].total} in ${kind}`).join(', ');
    return [
        ...sections,
        `"${refs.text}" is on ${(0,format/* plural */.LS)(refs.total, 'line')}: ${totals}.`,
        refs.searched,
        ...refs.incomplete.map(({ path = '', reason }) => `Incomplete: ${path} holds the text, but ${reason}.`),
        ...(refs.total === 0 ? [NO_MATCH] : []),
    ].join('\n');
}

// EXTERNAL MODULE: ./src/workspace/temporary.ts
var temporary = __webpack_require__(50426);
// EXTERNAL MODULE: ./src/cli/flags/parsers.ts
var parsers = __webpack_require__(91466);
;// CONCATENATED MODULE: ./src/cli/commands/refs.ts





const refs = {
    define(command) {
        command
            .argument('<text>', 'a name, or any text on one line')
            .option('--substring', 'match inside longer names too', false)
            .option('-C, --context <lines>', 'lines to show on each side', (0,parsers/* wholeNumber */.rD)(0), 1)
            .option('--limit <count>', 'matches to show for source, tests and documents each', (0,parsers/* wholeNumber */.rD)(1), 30);
    },
    async run([text = ''], flags, invocation) {
        if (text.trim() === '' || /[\r\n]/.test(text)) {
            throw new refusal/* Refusal */.P('usage', 'Give the text to look for, on one line: loopseal refs parseOrder');
        }
        const found = await (0,temporary/* withWorkspace */.A)(invocation, (workspace) => (0,find_refs.findRefs)(workspace, { ...flags, text }));
        return { json: found, text: refsText(found), exitCode: found.incomplete.length > 0 ? 2 : 0 };
    },
};
/* harmony default export */ const commands_refs = (refs);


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

/***/ 61435:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ KINDS),
  findRefs: () => (/* binding */ findRefs)
});

// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/values/groups.ts
var groups = __webpack_require__(40244);
// EXTERNAL MODULE: ./src/scan/file-kinds.ts
var file_kinds = __webpack_require__(19213);
// EXTERNAL MODULE: ./src/scan/tree/file-tree.ts + 6 modules
var file_tree = __webpack_require__(90346);
// EXTERNAL MODULE: ./src/scan/tree/unreadable.ts
var unreadable = __webpack_require__(14839);
;// CONCATENATED MODULE: ./src/scan/refs/matches.ts
const MAX_LINE_LENGTH = 200;
const WORD_CHARACTER = '[\\p{L}\\p{N}_]';
/** Matches `text` literally. As a whole word, an end that is a letter may not touch another. */
function literalPattern(text, { wholeWord }) {
    const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    if (!wholeWord)
        return new RegExp(literal, 'u');
    const start = new RegExp(`^${WORD_CHARACTER}`, 'u').test(text) ? `(?<!${WORD_CHARACTER})` : '';
    const end = new RegExp(`${WORD_CHARACTER}$`, 'u').test(text) ? `(?!${WORD_CHARACTER})` : '';
    return new RegExp(start + literal + end, 'u');
}
/** The part of a long line that starts a little before `at`. */
function clip(line, at = 0) {
    const start = line.length > MAX_LINE_LENGTH ? Math.max(0, at - MAX_LINE_LENGTH / 4) : 0;
    const end = start + MAX_LINE_LENGTH;
    return `${start > 0 ? '…' : ''}${line.slice(start, end)}${end < line.length ? '…' : ''}`;
}
function matchesIn(text, pattern, context) {
    const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
    const around = (from, to) => lines.slice(Math.max(0, from), to).map((line) => clip(line));
    return lines.flatMap((line, row) => {
        const at = line.search(pattern);
        if (at < 0)
            return [];
        return {
            line: row + 1,
            text: clip(line, at),
            before: around(row - context, row),
            after: around(row + 1, row + 1 + context),
        };
    });
}

;// CONCATENATED MODULE: ./src/scan/refs/find-refs.ts






const KINDS = ['source', 'tests', 'documents'];
async function findRefs(workspace, query) {
    const tree = await file_tree/* FileTree */.h.open(workspace.git, await workspace.snapshot());
    const pattern = literalPattern(query.text, { wholeWord: !query.substring });
    const incomplete = [];
    const candidates = await tree.search([query.text], { wholeWords: false });
    const hits = await (0,unreadable/* visitFiles */.Hy)(candidates, incomplete, async (path) => matchesIn(await tree.text(path), pattern, query.context).map((match) => ({ path, match })));
    const byKind = (0,groups/* groupBy */.$)(hits, ({ path }) => kindOf(path));
    const section = (kind) => sectionOf(tree, byKind.get(kind) ?? [], query.limit);
    const [source, tests, documents] = await Promise.all([
        section('source'),
        section('tests'),
        section('documents'),
    ]);
    const shown = source.shown + tests.shown + documents.shown;
    const how = query.substring ? 'anywhere in a line' : 'as a whole word';
    const searched = `Searched ${(0,format/* plural */.LS)(tree.paths.length, 'file')} for this exact text, ${how}. Binary files, submodules and what git ignores were not searched.`;
    return {
        text: query.text,
        total: hits.length,
        shown,
        omitted: hits.length - shown,
        source,
        tests,
        documents,
        searched,
        incomplete,
    };
}
function kindOf(path) {
    if ((0,file_kinds/* isDocument */.wz)(path))
        return 'documents';
    return (0,file_kinds/* isTest */.Nu)(path) ? 'tests' : 'source';
}
async function sectionOf(tree, hits, limit) {
    const shown = await Promise.all(hits
        .slice(0, limit)
        .map(async (hit) => ({ ...hit, symbol: await tree.symbolAt(hit.path, hit.match.line) })));
    const groups = new Map();
    for (const { path, symbol, match } of shown) {
        const key = JSON.stringify([path, symbol]);
        const group = groups.get(key) ?? { path, symbol, matches: [] };
        group.matches.push(match);
        groups.set(key, group);
    }
    const counts = { total: hits.length, shown: shown.length, omitted: hits.length - shown.length };
    return { ...counts, groups: [...groups.values()] };
}


/***/ }),

/***/ 83077:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ languageOf)
/* harmony export */ });
/* unused harmony export LANGUAGES */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const EXTENSIONS = {
    javascript: ['.js', '.jsx', '.mjs', '.cjs'],
    typescript: ['.ts', '.mts', '.cts'],
    tsx: ['.tsx'],
    python: ['.py', '.pyi'],
    go: ['.go'],
    java: ['.java'],
    rust: ['.rs'],
    ruby: ['.rb'],
};
const LANGUAGES = Object.keys(EXTENSIONS);
function languageOf(path) {
    const extension = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(path);
    return LANGUAGES.find((language) => EXTENSIONS[language].includes(extension));
}


/***/ }),

/***/ 56026:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AW: () => (/* binding */ FUNCTIONS),
/* harmony export */   T1: () => (/* binding */ ancestors),
/* harmony export */   Tn: () => (/* binding */ isFunction),
/* harmony export */   ZZ: () => (/* binding */ field),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   rT: () => (/* binding */ parts)
/* harmony export */ });
const lineOf = (node) => node.startPosition.row + 1;
const field = (node, name) => node?.childForFieldName(name) ?? undefined;
const TRIVIA = /comment$|^line_continuation$/;
/** The named children, without comments and backslashes that continue a line. */
function parts(node) {
    return node?.namedChildren.filter((child) => !TRIVIA.test(child.type)) ?? [];
}
/** From the parent up to the root. */
function ancestors(node) {
    const found = [];
    for (let above = node.parent; above; above = above.parent)
        found.push(above);
    return found;
}
const contains = (outer, inner) => outer.startIndex <= inner.startIndex && inner.endIndex <= outer.endIndex;
/** The node types of all grammars for code that runs when it is called. */
const FUNCTIONS = [
    'arrow_function',
    'closure_expression',
    'constructor_declaration',
    'func_literal',
    'function_declaration',
    'function_definition',
    'function_expression',
    'function_item',
    'generator_function',
    'generator_function_declaration',
    'lambda_expression',
    'method_declaration',
    'method_definition',
];
const isFunction = (node) => node !== undefined && FUNCTIONS.includes(node.type);


/***/ }),

/***/ 62512:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ withTree)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _generated_package_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55037);
/* harmony import */ var _values_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2474);





const loadRuntime = (0,_values_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .lazy */ .R)(async () => {
    // Loaded as a file of its own, since ncc builds it into a bundle that crashes.
    const url = (0,node_url__WEBPACK_IMPORTED_MODULE_1__.pathToFileURL)((0,_generated_package_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q$)('web-tree-sitter.mjs')).href;
    const runtime = (await import(/* webpackIgnore: true */ url));
    await runtime.Parser.init({ wasmBinary: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,_generated_package_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q$)('web-tree-sitter.wasm')) });
    return runtime;
});
const parserFor = (0,_values_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .memo */ .p)(async (language) => {
    const runtime = await loadRuntime();
    const grammar = (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.gunzipSync)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,_generated_package_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q$)(`tree-sitter-${language}.wasm.gz`)));
    return new runtime.Parser().setLanguage(await runtime.Language.load(grammar));
});
/**
 * Parses `text` and returns what `read` makes of it. The tree lives in WebAssembly memory and is
 * freed when `read` returns, so `read` must be synchronous and return plain data, never a node.
 */
async function withTree(language, text, read) {
    const tree = (await parserFor(language)).parse(text);
    if (!tree)
        throw new Error(`The ${language} parser returned no tree`);
    try {
        return read(tree.rootNode);
    }
    finally {
        tree.delete();
    }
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

/***/ 2474:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ lazy),
/* harmony export */   p: () => (/* binding */ memo)
/* harmony export */ });
/** Computes once for each key. */
function memo(compute) {
    const known = new Map();
    return (key) => {
        if (!known.has(key))
            known.set(key, compute(key));
        return known.get(key);
    };
}
/** Computes on the first call. */
function lazy(compute) {
    const once = memo(compute);
    return () => once(undefined);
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


/***/ }),

/***/ 50426:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ withWorkspace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10489);




/** Opens a workspace for one command that keeps no snapshots. */
async function withWorkspace(options, use) {
    const gitDir = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'loopseal-'));
    try {
        return await use(await _workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .Workspace */ .a.open({ ...options, gitDir }));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(gitDir, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 70370:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
