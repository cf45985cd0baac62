export const id = 8786;
export const ids = [8786,6954,7930];
export const modules = {

/***/ 26591:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {



exports.quote = __webpack_require__(5335);
exports.parse = __webpack_require__(42696);


/***/ }),

/***/ 42696:
/***/ ((module) => {



/**
 * @import {
 * 	ControlOperator,
 * 	Env,
 * 	GlobPattern,
 * 	ParseEntry,
 * } from './parse' */

// '<(' and '>(' are process substitution operators and
// can be parsed the same as control operator
var CONTROL = /** @type {const} */ ('(?:') + /** @type {const} */ ([
	'\\|\\|',
	'\\&(?:\\&|>>?)', // `&&`, `&>`, and `&>>`
	';;\\&?', // `;;` and `;;&`
	'[;|]\\&', // `;&` and `|&`
	'\\<\\(',
	'\\<\\<\\<',
	'\\<\\<-',
	'\\<\\<(?!\\()', // `<<(` stays `<` and `<(`, as zsh reads it; other shells reject it
	'>>',
	'>[&|(]', // `>&`, `>|`, and `>(`
	'<[&>]', // `<&` and `<>`
	'[&;()|<>]'
]).join(/** @type {const} */ ('|')) + /** @type {const} */ (')');
var controlRE = new RegExp('^' + CONTROL + '$');
var META = /** @type {const} */ ('|&;()<> \\t');
var SINGLE_QUOTE = /** @type {const} */ ('\'([^\']*?)\'');
// bash ANSI-C quoting, `$'...'`: a backslash escapes the next character, including `'`
var ANSI_C_BODY = '(?:\\\\[\\s\\S]|[^\\\\\'])*?';
var ANSI_C_QUOTE = '\\$\'' + ANSI_C_BODY + '\'';
var ansiCAt = new RegExp('\\$\'' + ANSI_C_BODY + '(?:(\')|\\\\?$)', 'g');
var ANSI_C_LETTERS = 'abeEfnrtv';
var ANSI_C_CHARS = '\x07\b\x1B\x1B\f\n\r\t\v';
var hash = /^#$/;

var SQ = /** @type {const} */ ("'");
var DQ = /** @type {const} */ ('"');
var DS = /** @type {const} */ ('$');

var TOKEN = '';
var mult = /** @type {const} */ (0x100000000); // Math.pow(16, 8);
for (var i = 0; i < 4; i++) {
	TOKEN += (mult * Math.random()).toString(16);
}
var startsWithToken = new RegExp('^' + TOKEN);

/**
 * @param {string} s
 * @param {RegExp} r
 */
function matchAll(s, r) {
	var origIndex = r.lastIndex;

	var matches = [];
	var matchObj;

	while ((matchObj = r.exec(s))) {
		matches[matches.length] = matchObj;
		if (r.lastIndex === matchObj.index) {
			r.lastIndex += 1;
		}
	}

	r.lastIndex = origIndex;

	return matches;
}

/**
 * @param {Env} env
 * @param {string} pre
 * @param {string} key
 */
function getVar(env, pre, key) {
	var r = typeof env === 'function' ? env(key) : env[key];
	if (typeof r === 'undefined' && key != '') {
		r = '';
	} else if (typeof r === 'undefined') {
		r = '$';
	}

	if (typeof r === 'object') {
		return pre + TOKEN + JSON.stringify(r) + TOKEN;
	}
	return pre + r;
}

var ansiCEscape = /\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;

/**
 * @param {string} m
 * @param {string} escape
 */
function expandAnsiCEscape(m, escape) {
	var kind = escape.charAt(0);
	if (kind === 'c') {
		var ctrl = escape.charAt(1);
		return ctrl === '?' ? '\x7F' : String.fromCharCode(ctrl.charCodeAt(0) & 0x1F);
	}
	if (kind === 'x' || kind === 'u' || kind === 'U') {
		var cp = parseInt(escape.slice(1), 16);
		if (cp > 0x10FFFF) {
			return m;
		}
		return String.fromCharCode.apply(null, cp > 0xFFFF ? [0xD7C0 + (cp >> 10), 0xDC00 + (cp & 0x3FF)] : [cp]);
	}
	if (kind >= '0' && kind <= '7') {
		return String.fromCharCode(parseInt(escape, 8) & 0xFF);
	}
	var letter = ANSI_C_LETTERS.indexOf(escape);
	return letter < 0 ? escape : ANSI_C_CHARS.charAt(letter);
}

/** @param {string} body */
function expandAnsiC(body) {
	return body.replace(ansiCEscape, expandAnsiCEscape).split('\0')[0]; // like bash, a NUL ends the string
}

/**
 * @param {string} s
 * @param {number} i
 */
function closesAnsiC(s, i) {
	ansiCAt.lastIndex = i;
	return !!(/** @type {RegExpExecArray} */ (ansiCAt.exec(s)))[1];
}

/**
 * @param {string} string
 * @param {Env} [env]
 * @param {{ escape?: string, splitUnquoted?: boolean | string }} [opts]
 * @returns {ParseEntry[]}
 */
function parseInternal(string, env, opts) {
	if (!opts) {
		opts = {};
	}
	var BS = opts.escape || '\\';
	var ifs = opts.splitUnquoted === true ? ' \t\n' : (typeof opts.splitUnquoted === 'string' ? opts.splitUnquoted : '');
	var BAREWORD = '(\\' + BS + '[\'"$\\' + BS + META + ']|\\$\\$|\\$(?!' + ANSI_C_QUOTE.slice(2) + ')|[^\\s\'"$' + META + '])+';
	var DOUBLE_QUOTE = '"(?:\\' + BS + '[\\s\\S]|[^"\\' + BS + '])*"';

	var chunker = new RegExp([
		'(' + CONTROL + ')', // control chars
		'(' + ANSI_C_QUOTE + '|' + BAREWORD + '|' + DOUBLE_QUOTE + '|' + SINGLE_QUOTE + ')+'
	].join('|'), 'g');

	var matches = matchAll(string, chunker);

	if (matches.length === 0) {
		return [];
	}
	if (!env) {
		env = {};
	}

	var commented = false;

	return matches.map(function (match) {
		var s = match[0];
		if (!s || commented) {
			return void undefined;
		}
		if (controlRE.test(s)) {
			return /** @type {ControlOperator} */ ({ op: s });
		}

		// Hand-written scanner/parser for Bash quoting rules:
		//
		// 1. inside single quotes, all characters are printed literally.
		// 2. inside double quotes, all characters are printed literally
		//    except variables prefixed by '$' and backslashes followed by
		//    either a double quote or another backslash.
		// 3. outside of any quotes, backslashes are treated as escape
		//    characters and not printed (unless they are themselves escaped)
		// 4. quote context can switch mid-token if there is no whitespace
		//     between the two quote contexts (e.g. all'one'"token" parses as
		//     "allonetoken")
		/** @type {string | boolean} */
		var quote = false;
		var esc = false;
		var out = '';
		/** @type {string[]} */
		var words = [];
		var sawQuote = false;
		/** @type {number | null} */
		var pendingNw = null;
		var isGlob = false;
		/** @type {number} */
		var i;

		function parseEnvVar() {
			i += 1;
			/** @type {number | RegExpMatchArray | null} */
			var varend;
			/** @type {string} */
			var varname;
			var char = s.charAt(i);

			if (char === '{') {
				i += 1;
				if (s.charAt(i) === '}') {
					throw new Error('Bad substitution: ' + s.slice(i - 2, i + 1));
				}
				// match braces by depth so a nested `${` keeps its inner `}` from ending the outer substitution
				var depth = 1;
				varend = i;
				while (depth > 0 && varend < s.length) {
					if (s.charAt(varend) === '{' && s.charAt(varend - 1) === '$') {
						depth += 1;
					} else if (s.charAt(varend) === '}') {
						depth -= 1;
					}
					varend += 1;
				}
				if (depth !== 0) {
					throw new Error('Bad substitution: ' + s.slice(i));
				}
				varend -= 1;
				varname = s.slice(i, varend);
				i = varend;
			} else if ((/[*@#?$!-]/).test(char)) {
				varname = char;
			} else {
				var slicedFromI = s.slice(i);
				varend = slicedFromI.match(/[^\w\d_]/);
				if (!varend) {
					varname = slicedFromI;
					i = s.length;
				} else {
					varname = slicedFromI.slice(0, varend.index);
					i += /** @type {number} */ (varend.index) - 1;
				}
			}
			return getVar(/** @type {NonNullable<typeof env>} */ (env), '', varname);
		}

		function flushRun() {
			if (pendingNw === null) {
				return;
			}
			if (pendingNw === 0) {
				if (out !== '') {
					words[words.length] = out;
					out = '';
				}
			} else {
				words[words.length] = out;
				out = '';
				for (var fe = 1; fe < pendingNw; fe += 1) {
					words[words.length] = '';
				}
			}
			pendingNw = null;
		}

		for (i = 0; i < s.length; i++) {
			var c = s.charAt(i);
			if (ifs && c !== DS) {
				flushRun();
			}
			isGlob = isGlob || (!quote && (c === '*' || c === '?'));
			if (esc) {
				out += c;
				esc = false;
			} else if (quote) {
				if (c === quote) {
					quote = false;
				} else if (quote == SQ) {
					out += c;
				} else { // Double quote
					if (c === BS) {
						i += 1;
						c = s.charAt(i);
						if (c === DQ || c === BS || c === DS) {
							out += c;
						} else {
							out += BS + c;
						}
					} else if (c === DS) {
						out += parseEnvVar();
					} else {
						out += c;
					}
				}
			} else if (c === DQ || c === SQ) {
				quote = c;
				sawQuote = true;
			} else if (controlRE.test(c)) {
				return /** @type {ControlOperator} */ ({ op: s });
			} else if (hash.test(c)) {
				commented = true;
				var commentObj = { comment: string.slice(match.index + i + 1) };
				if (out.length) {
					return /** @type {const} */ ([out, commentObj]);
				}
				return /** @type {const} */ ([commentObj]);
			} else if (c === BS) {
				esc = true;
			} else if (c === DS && s.charAt(i + 1) === SQ && closesAnsiC(s, i)) {
				flushRun();
				sawQuote = true;
				out += expandAnsiC(s.slice(i + 2, ansiCAt.lastIndex - 1));
				i = ansiCAt.lastIndex - 1;
			} else if (c === DS) {
				var value = parseEnvVar();
				if (!ifs) {
					out += value;
				} else {
					for (var vi = 0; vi < value.length; vi += 1) {
						var vc = value.charAt(vi);
						if (ifs.indexOf(vc) < 0) {
							flushRun();
							out += vc;
						} else if (pendingNw === null) {
							pendingNw = vc === ' ' || vc === '\t' || vc === '\n' ? 0 : 1;
						} else if (vc !== ' ' && vc !== '\t' && vc !== '\n') {
							pendingNw += 1;
						}
					}
				}
			} else {
				out += c;
			}
		}

		if (isGlob) {
			return /** @type {GlobPattern} */ ({ op: 'glob', pattern: out });
		}

		if (ifs) {
			if (pendingNw !== null && pendingNw > 0) {
				words[words.length] = out;
				out = '';
				for (var te = 1; te < pendingNw; te += 1) {
					words[words.length] = '';
				}
			}
			if (out !== '' || (sawQuote && words.length === 0)) {
				words[words.length] = out;
			}
			return words;
		}

		return out;
	}).reduce(function (prev, arg) { // finalize parsed arguments
		if (typeof arg === 'undefined') {
			return prev;
		}
		/** @type {ParseEntry[]} */ ([]).concat(arg).forEach(function (entry) {
			prev[prev.length] = entry;
		});
		return prev;
	}, /** @type {ParseEntry[]} */ ([]));
}

/** @type {typeof import('./parse')} */
module.exports = function parse(s, env, opts) {
	var mapped = parseInternal(s, env, opts);
	if (typeof env !== 'function') {
		return mapped;
	}
	return mapped.reduce(function (acc, s) {
		if (typeof s === 'object') {
			acc[acc.length] = s;
			return acc;
		}
		var xs = s.split(RegExp('(' + TOKEN + '.*?' + TOKEN + ')', 'g'));
		if (xs.length === 1) {
			acc[acc.length] = xs[0];
			return acc;
		}
		xs.filter(Boolean).forEach(function (x) {
			acc[acc.length] = startsWithToken.test(x)
				? JSON.parse(x.split(TOKEN)[1])
				: x;
		});
		return acc;
	}, /** @type {ParseEntry[]} */ ([]));
};


/***/ }),

/***/ 5335:
/***/ ((module) => {



/** @import { ControlOperator } from './parse' */

/** @type {ControlOperator['op'][]} */
var OPS = /** @type {const} */ ([
	'||',
	'&&',
	';;&',
	';;',
	';&',
	'|&',
	'<(',
	'>(',
	'<<<',
	'<<-',
	'<<',
	'>>',
	'>&',
	'>|',
	'&>>',
	'&>',
	'<&',
	'<>',
	'&',
	';',
	'(',
	')',
	'|',
	'<',
	'>'
]);
var LINE_TERMINATORS = /[\n\r\u2028\u2029]/;
var GLOB_SHELL_SPECIAL = /[\s#!"$&'():;<=>@\\^`|~]/g;

/** @type {typeof import('./quote')} */
module.exports = function quote(xs) {
	var sawComment = false;
	return xs.map(function (s) {
		if (sawComment && typeof s === 'string' && LINE_TERMINATORS.test(s)) {
			throw new TypeError('a token after a `comment` must not contain line terminators');
		}
		if (s === '') {
			return /** @type {const} */ ('\'\'');
		}
		if (s && typeof s === 'object') {
			if ('op' in s && s.op === 'glob') {
				if (typeof s.pattern !== 'string') {
					throw new TypeError('glob token requires a string `pattern`');
				}
				if (LINE_TERMINATORS.test(s.pattern)) {
					throw new TypeError('glob `pattern` must not contain line terminators');
				}
				if (s.pattern === '') {
					return /** @type {const} */ ('\'\'');
				}
				return s.pattern.replace(GLOB_SHELL_SPECIAL, '\\$&');
			}
			if ('op' in s && typeof s.op === 'string') {
				if (OPS.indexOf(s.op) < 0) {
					throw new TypeError('invalid `op` value: ' + JSON.stringify(s.op));
				}
				return s.op.replace(/[\s\S]/g, '\\$&');
			}
			if ('comment' in s && typeof s.comment === 'string') {
				if (LINE_TERMINATORS.test(s.comment)) {
					throw new TypeError('`comment` must not contain line terminators');
				}
				sawComment = true;
				return '#' + s.comment;
			}
			throw new TypeError('unrecognized object token shape');
		}
		if ((/'/).test(s) && (/!/).test(s)) {
			return "'" + s.replace(/'/g, "'\"'\"'") + "'";
		}
		if ((/["\s\\]/).test(s) && !(/'/).test(s)) {
			return "'" + s + "'";
		}
		if ((/["'\s]/).test(s)) {
			return '"' + s.replace(/(["\\$`])/g, '\\$1') + '"';
		}
		return String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g, '$1\\$2');
	}).join(' ');
};


/***/ }),

/***/ 46171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57994);
/* harmony import */ var _run_store_find_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22752);
/* harmony import */ var _run_store_follow_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30642);
/* harmony import */ var _run_store_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70582);
/* harmony import */ var _gates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62126);
/* harmony import */ var _signals_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(43563);
/* harmony import */ var _terminal_open_screen_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91164);
/* harmony import */ var _terminal_parting_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56357);








const status = {
    define(command) {
        command
            .argument('[run]', 'a run id; by default the latest run here')
            .option('-w, --watch', 'follow the run until it stops');
    },
    async run([runId], { watch }, invocation) {
        const folder = (0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_0__/* .findRun */ .Lc)(invocation.stateDir, invocation.cwd, runId);
        const view = watch ? await watchRun(folder, invocation) : (0,_run_store_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readView */ .Ml)(folder);
        return {
            json: (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .summaryOf */ .Y)(view),
            text: [...view.gates.map(_gates_js__WEBPACK_IMPORTED_MODULE_3__/* .showRequest */ .H1), (0,_terminal_parting_js__WEBPACK_IMPORTED_MODULE_5__/* .partingText */ .H)(view, invocation)].join('\n\n'),
        };
    },
};
function watchRun(folder, invocation) {
    return (0,_terminal_open_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .withScreen */ .F)(invocation, (screen) => (0,_signals_js__WEBPACK_IMPORTED_MODULE_7__/* .withInterrupts */ .$)((signal) => (0,_run_store_follow_js__WEBPACK_IMPORTED_MODULE_1__/* .followRun */ .R)(folder, signal, (view, events) => {
        for (const event of events)
            screen.onEvent(event, () => view);
    })));
}
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = (status);


/***/ }),

/***/ 62126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H1: () => (/* binding */ showRequest),
/* harmony export */   U0: () => (/* binding */ confirmAtTerminal),
/* harmony export */   VF: () => (/* binding */ gateAnswerer),
/* harmony export */   tL: () => (/* binding */ localUser)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70370);
/* harmony import */ var _run_answer_box_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51543);



/** There is one terminal, and gates may be reached together. */
const oneAtATime = (0,p_limit__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A)(1);
const prompting = (screen, prompt) => oneAtATime(() => screen.lend(prompt));
const localUser = ({ env }) => env.USER ?? env.LOGNAME ?? (0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().username;
/** Answers from the flags, or else from the terminal or another process, or else nothing. */
function gateAnswerer(invocation, screen, { yes, answers, ui }) {
    return async (request, { signal, timed, run }) => {
        const given = answers?.get(request.id) ??
            (yes ? { approved: true, by: `${localUser(invocation)} (--yes)` } : undefined);
        if (given)
            return given;
        const posted = () => (0,_run_answer_box_js__WEBPACK_IMPORTED_MODULE_1__/* .awaitAnswer */ .r)(run.folder, request.id, signal);
        if (invocation.interactive)
            return Promise.race([
                posted(),
                prompting(screen, () => askAtTerminal(invocation, request, signal)),
            ]);
        screen.print(showRequest(request));
        return timed || ui ? posted() : undefined;
    };
}
function showRequest({ node, question, shown }) {
    return [
        ...shown.map(({ title, text }) => `── ${title}\n${text.trimEnd()}`),
        `── ${node}: ${question}`,
    ].join('\n\n');
}
async function askAtTerminal(invocation, request, signal) {
    if (signal.aborted)
        return undefined;
    const { isCancel, select, text } = await __webpack_require__.e(/* import() */ 6170).then(__webpack_require__.bind(__webpack_require__, 26170));
    const by = localUser(invocation);
    const terminal = { signal, output: process.stderr };
    invocation.progress(showRequest(request));
    const choice = await select({
        ...terminal,
        message: 'Your answer',
        // The first is what a stray Enter picks, so it must not approve.
        options: [
            { value: 'park', label: 'Decide later' },
            { value: 'approve', label: 'Approve' },
            { value: 'reject', label: 'Reject' },
        ],
    });
    if (choice === 'approve')
        return { approved: true, by };
    if (choice !== 'reject')
        return undefined;
    const feedback = await text({
        ...terminal,
        message: 'What should change? Leave it empty to halt the run.',
    });
    return isCancel(feedback) ? undefined : { approved: false, by, feedback };
}
function confirmAtTerminal(invocation, screen, question) {
    return prompting(screen, async () => {
        const { confirm } = await __webpack_require__.e(/* import() */ 6170).then(__webpack_require__.bind(__webpack_require__, 26170));
        invocation.progress(question);
        return ((await confirm({ message: 'Allow it?', initialValue: false, output: process.stderr })) ===
            true);
    });
}


/***/ }),

/***/ 43563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ withInterrupts)
/* harmony export */ });
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** Turns the signals that would end this process into an abort, so that `work` can wind down. */
async function withInterrupts(work) {
    const controller = new AbortController();
    const abort = () => controller.abort('cancelled');
    for (const name of SIGNALS)
        process.on(name, abort);
    try {
        return await work(controller.signal);
    }
    finally {
        for (const name of SIGNALS)
            process.off(name, abort);
    }
}


/***/ }),

/***/ 91164:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ withScreen)
/* harmony export */ });
/* harmony import */ var _report_event_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24692);

async function withScreen(invocation, use) {
    const screen = await openScreen(invocation);
    try {
        return await use(screen);
    }
    finally {
        screen.close();
    }
}
async function openScreen({ env, progress }) {
    if (process.stderr.isTTY && env.TERM !== 'dumb') {
        const { LiveScreen } = await Promise.all(/* import() */[__webpack_require__.e(9371), __webpack_require__.e(4685)]).then(__webpack_require__.bind(__webpack_require__, 64685));
        return new LiveScreen(process.stderr, { colour: !env.NO_COLOR });
    }
    return {
        print: progress,
        onEvent: (event) => (0,_report_event_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .eventLines */ .C)(event).forEach((line) => progress(line)),
        lend: (prompt) => prompt(),
        close: () => undefined,
    };
}


/***/ }),

/***/ 56357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ partingText)
});

// EXTERNAL MODULE: ./src/ledger/state-dir.ts
var state_dir = __webpack_require__(16954);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/shell-quote/index.js
var shell_quote = __webpack_require__(26591);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/text/truncate.ts
var truncate = __webpack_require__(23377);
// EXTERNAL MODULE: ./src/report/closing.ts
var closing = __webpack_require__(4949);
// EXTERNAL MODULE: ./src/report/next-steps.ts
var next_steps = __webpack_require__(35587);
// EXTERNAL MODULE: ./src/report/product.ts
var report_product = __webpack_require__(81357);
;// CONCATENATED MODULE: ./src/report/terminal/ending.ts







const PRODUCT_BYTES = 32 * 1024;
const MAX_SNAPSHOTS = 3;
const MAX_PATHS = 8;
/**
 * What a terminal is left showing: the loop's result, what was put back, the verdict, and last
 * what to type. `flags` are those that any later command needs to find this run.
 */
function endingText(view, flags = []) {
    const product = (0,report_product/* productOf */.$)(view);
    const steps = [...(0,next_steps/* nextSteps */.Zn)(view), { purpose: 'See it all', command: 'loopseal ui' }];
    const width = Math.max(...steps.map(({ purpose }) => purpose.length)) + 1;
    const commands = steps.map(({ purpose, command }) => `  ${`${purpose}:`.padEnd(width)} ${command} ${(0,shell_quote.quote)(flags)}`.trimEnd());
    const blocks = [
        product && (0,truncate/* truncate */.xv)(product, PRODUCT_BYTES),
        recovery(view),
        (0,closing/* closingText */.$)(view),
        commands.join('\n'),
    ];
    return blocks.filter(Boolean).join('\n\n');
}
/** How to get back what the run undid. The snapshots are in the git directory beside its ledger. */
function recovery({ turns, journal }) {
    const snapshots = new Map(turns.flatMap(({ undone }) => (undone ? [[undone.tree, undone.paths]] : [])));
    if (snapshots.size === 0)
        return '';
    const git = `git --git-dir ${(0,shell_quote.quote)([(0,external_node_path_.join)((0,external_node_path_.dirname)(journal), 'git')])} --work-tree .`;
    const commands = [...snapshots]
        .slice(-MAX_SNAPSHOTS)
        .map(([tree, paths]) => `  ${git} restore -s ${(0,format/* shortHash */.BC)(tree)} -- ${pathspecs(paths)}`);
    const names = (0,format/* shortList */.pg)([...new Set([...snapshots.values()].flat())], MAX_PATHS);
    const older = snapshots.size > MAX_SNAPSHOTS ? ['  `loopseal ledger` names the earlier snapshots.'] : [];
    return [
        `The run put back ${names}. To have those edits again, run this in the repository's root:`,
        ...commands,
        ...older,
    ].join('\n');
}
function pathspecs(paths) {
    const literal = (path) => (/[*?[\\]|^:/.test(path) ? `:(literal)${path}` : path);
    const more = paths.length > MAX_PATHS ? ` # and ${paths.length - MAX_PATHS} more` : '';
    return (0,shell_quote.quote)(paths.slice(0, MAX_PATHS).map(literal)) + more;
}

;// CONCATENATED MODULE: ./src/cli/terminal/parting.ts


/** A run's ending, with commands that work as typed even after `--state-dir`. */
function partingText(view, { stateDir, env }) {
    const isUsual = stateDir === (0,state_dir.resolveStateDir)(undefined, env);
    return endingText(view, isUsual ? [] : ['--state-dir', stateDir]);
}


/***/ }),

/***/ 10258:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Af: () => (/* binding */ canOverlap),
/* harmony export */   GC: () => (/* binding */ workspaceHasRoomFor),
/* harmony export */   YK: () => (/* binding */ accessOf)
/* harmony export */ });
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61599);

function accessOf(state, job) {
    if (job.kind !== 'node')
        return 'exclusive';
    const { node, writes } = (0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .placeIn */ .VV)(state, job.node);
    if (node.role === 'gate' || (node.role === 'executor' && node.isolated))
        return 'none';
    return writes ? 'exclusive' : 'shared';
}
function canOverlap(a, b) {
    return a === 'none' || b === 'none' || (a === 'shared' && b === 'shared');
}
function workspaceHasRoomFor(state, job) {
    const wanted = accessOf(state, job);
    return [...state.running.values()].every((running) => canOverlap(wanted, accessOf(state, running.job)));
}


/***/ }),

/***/ 43568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ dollarsOf),
/* harmony export */   P: () => (/* binding */ reservationSpend)
/* harmony export */ });
const dollarsOf = (spend) => spend.costUsd + spend.estimatedCostUsd;
/** The charge for a call that may have reached a model but reported nothing. */
function reservationSpend({ agent, reservationUsd }) {
    return { agent, costUsd: 0, estimatedCostUsd: reservationUsd, inputTokens: 0, outputTokens: 0 };
}


/***/ }),

/***/ 40246:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ endings)
/* harmony export */ });
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98488);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);


const halted = (cause, reason) => ({ status: 'halted', cause, reason });
const paused = (cause, reason) => ({ status: 'paused', cause, reason });
const gist = (text) => (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text, 200).replace(/[.:]$/, '');
const gists = (failures) => (0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortList */ .pg)(failures.map(({ from, text }) => `${from}: ${gist(text.split('\n', 1).join())}`), 3);
const endings = {
    verified: (tree) => ({
        status: 'verified',
        cause: 'checks-passed',
        reason: `The checks passed on tree ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortHash */ .BC)(tree)}. Review the change and keep it.`,
    }),
    parked: (gates) => ({
        status: 'parked',
        cause: 'gate',
        reason: `Waiting for a person at ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortList */ .pg)(gates)}. Resume with --approve, or with --reject and your feedback.`,
    }),
    maxIterations: ({ maxIterations }, failures) => halted('max-iterations', `Still failing after ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(maxIterations, 'iteration')}: ${gists(failures)}. Resume with a higher --max-iterations to go on.`),
    maxCost: ({ maxCostUsd }, spentUsd, node) => halted('max-cost', `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .usd */ .dR)(spentUsd)} of the ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .usd */ .dR)(maxCostUsd)} budget is spent, and the rest does not cover ${node}. Resume with a higher --max-cost-usd to go on.`),
    maxTokens: ({ maxTokens = 0 }, tokens) => halted('max-tokens', `${tokens} tokens are used, of ${maxTokens}. Resume with a higher --max-tokens to go on.`),
    maxWall: ({ maxWallMinutes = 0 }) => halted('max-wall-time', `The working time of ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(maxWallMinutes, 'minute')} is used up. Resume with a higher --max-wall-minutes to go on.`),
    stalled: (times, failures) => halted('stalled', `The same failure came ${times} times in a row (${gists(failures)}). Sharpen the goal, or resume with a higher --replan-limit to try another approach.`),
    blocked: (node, why) => halted('blocked', `${node} is blocked: ${gist(why)}. Remove the obstacle, then resume.`),
    guard: (node, failures) => halted('guard', `${node} broke a guard twice in a row (${gists(failures)}). If the goal needs that change, allow it in the loopfile and start a new run.`),
    changedOutside: (failures) => halted('guard', `Files changed outside the run, and a guard objects (${gists(failures)}). They were left as they are: undo the change and resume, or start a new run.`),
    treeMoved: (paths) => halted('tree-changed', `Files changed after the checks had seen them: ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortList */ .pg)(paths)}. Resume to check them as they are now.`),
    rejected: (gate, by) => halted('rejected', `${by} rejected the work at ${gate}. Change the goal or the files, and start a new run.`),
    planRejected: (failures) => halted('plan-rejected', `No acceptable plan came out of the planning rounds (${gists(failures)}). Clarify the goal or give the planner more rounds, and start a new run.`),
    policyOutOfReach: () => halted('policy', 'The final checks could not meet the verdict policy even if all passed. Add a check, or lower the policy.'),
    checksFailed: (failures) => halted('checks-failed', `Did not pass (${gists(failures)}). Fix that, then run again.`),
    maxWaves: (waves) => paused('max-waves', `Paused after ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(waves, 'wave')}. Resume to go on.`),
    interrupted: (cause) => paused(cause, `The run was stopped (${cause}). Its work and spend are kept: resume to go on.`),
    limited: (agent, message, quota) => paused(quota ? 'quota' : 'rate-limit', `The provider is limiting ${agent}: ${gist(message)}. Resume later, or give the agent a fallback.`),
    credentialsExpired: (agent, message) => paused('credentials', `The credentials of ${agent} stopped working: ${gist(message)}. Renew them, then resume.`),
    error: (cause, reason) => ({ status: 'error', cause, reason }),
};


/***/ }),

/***/ 59605:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ jobKey)
/* harmony export */ });
const jobKey = (job) => ('node' in job ? job.node : `(${job.kind})`);


/***/ }),

/***/ 61173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ feedbackOf)
/* harmony export */ });
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6559);


const FEEDBACK_BYTES = 6000;
function feedbackOf(from, { evidence, findings }) {
    const isSaid = ({ title, message }) => evidence.includes(title ?? message);
    const unsaid = findings.filter((finding) => !isSaid(finding)).map(_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .describeFinding */ .jb);
    return { from, text: (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)([evidence, ...unsaid].join('\n'), FEEDBACK_BYTES, 0.7) };
}


/***/ }),

/***/ 61599:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OW: () => (/* binding */ plansItself),
/* harmony export */   VV: () => (/* binding */ placeIn),
/* harmony export */   ue: () => (/* binding */ initialState),
/* harmony export */   zN: () => (/* binding */ isReview)
/* harmony export */ });
/* harmony import */ var _loopfile_graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65728);

const isReview = (loop) => !loop.nodes.some(({ role }) => role === 'executor');
const plansItself = (loop) => loop.nodes.some((node) => node.role === 'planner' && node.generatesGraph);
const placeIn = ({ loop }, id) => (0,_loopfile_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)((0,_loopfile_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .graphOf */ .cQ)(loop.nodes), id);
function initialState(start) {
    const { loop, baseTree } = start;
    return {
        start,
        loop,
        raisedRails: {},
        beforeJoin: new Map(),
        tree: baseTree,
        files: 'current',
        iteration: loop.precheck && !isReview(loop) && !plansItself(loop) ? 0 : 1,
        iterationsRun: 0,
        attempts: [],
        replans: 0,
        replannedAt: 0,
        rounds: new Map(),
        results: new Map(),
        latest: new Map(),
        feedback: new Map(),
        running: new Map(),
        interrupted: new Map(),
        replies: new Map(),
        takeTurns: false,
        asking: new Map(),
        parked: new Set(),
        rejections: new Map(),
        guardTree: baseTree,
        guardVerdicts: [],
        vetoes: new Map(),
        strikes: new Map(),
        spent: { costUsd: 0, estimatedCostUsd: 0, tokens: 0 },
        dearestCall: new Map(),
        answered: new Set(),
        workedMs: 0,
        session: { restored: false, waves: 0 },
    };
}


/***/ }),

/***/ 6559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bF: () => (/* binding */ passed),
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   jb: () => (/* binding */ describeFinding),
/* harmony export */   sb: () => (/* binding */ errored)
/* harmony export */ });
const passed = (evidence, gaps = []) => ({
    status: 'pass',
    evidence,
    gaps,
    findings: [],
});
const failed = (evidence, findings = []) => ({
    status: 'fail',
    evidence,
    gaps: [],
    findings,
});
const errored = (evidence) => ({
    status: 'error',
    evidence,
    gaps: [],
    findings: [],
});
function describeFinding({ severity, path, line, message }) {
    const place = path === undefined ? '' : `${path}${line === undefined ? '' : `:${line}`} `;
    return `[${severity}] ${place}${message}`;
}


/***/ }),

/***/ 60820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Li: () => (/* binding */ describeBreak),
/* harmony export */   UM: () => (/* binding */ readChain),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   xE: () => (/* binding */ EMPTY_HEAD)
/* harmony export */ });
/* unused harmony export LEDGER_FORMAT */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** Raise it only together with a migration: every release opens the ledgers of those before it. */
const LEDGER_FORMAT = 1;
const EMPTY_HEAD = { count: 0, hash: '' };
/** A line's hash covers the exact text before it, so no canonical form of JSON is needed. */
const trailer = (hash) => `,"hash":"${hash}"}`;
function digest(body, key) {
    return (key ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)('sha256', key) : (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')).update(body).digest('hex');
}
/** The line that adds `record` to a chain. With a key, only its holders can write such a line. */
function link(head, record, key) {
    const seq = head.count + 1;
    const body = JSON.stringify({ format: LEDGER_FORMAT, seq, prev: head.hash, record }).slice(0, -1);
    const hash = digest(body, key);
    return { line: `${body}${trailer(hash)}\n`, head: { count: seq, hash } };
}
/**
 * Reads a chain up to its first break. A last line without its newline was torn by a crash, and is
 * no break unless `expected` says that it had been written whole.
 */
function readChain(text, expected = EMPTY_HEAD, key) {
    const chain = { records: [], head: EMPTY_HEAD, length: 0 };
    const lines = text.split('\n');
    const unfinished = lines.pop();
    for (const line of lines) {
        const entry = readEntry(line.trimEnd(), chain.head, key);
        const at = chain.head.count + 1;
        if (typeof entry === 'string')
            return { ...chain, broken: { kind: entry, line: at } };
        if (at === expected.count && entry.hash !== expected.hash)
            return { ...chain, broken: { kind: 'altered', line: at } };
        chain.records.push(entry.record);
        chain.head = { count: at, hash: entry.hash };
        chain.length += Buffer.byteLength(line) + 1;
    }
    if (chain.head.count >= expected.count)
        return chain;
    return {
        ...chain,
        broken: { kind: unfinished ? 'unreadable' : 'lost-tail', line: chain.head.count + 1 },
    };
}
function readEntry(line, head, key) {
    let entry;
    try {
        entry = JSON.parse(line);
    }
    catch {
        return 'unreadable';
    }
    if (typeof entry?.hash !== 'string')
        return 'unreadable';
    if (entry.format > LEDGER_FORMAT)
        return 'newer-format';
    const end = trailer(entry.hash);
    if (!line.endsWith(end) || digest(line.slice(0, -end.length), key) !== entry.hash)
        return 'altered';
    return entry.seq === head.count + 1 && entry.prev === head.hash ? entry : 'out-of-order';
}
function describeBreak({ kind, line }) {
    return {
        unreadable: `line ${line} is not a ledger entry`,
        altered: `line ${line} does not match its hash, so it was altered or written with another key`,
        'out-of-order': `line ${line} does not follow the one before it, so entries were removed or moved`,
        'newer-format': `line ${line} was written by a newer loopseal, which is needed to read it`,
        'lost-tail': `the entries from line ${line} on are missing`,
    }[kind];
}


/***/ }),

/***/ 82420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HH: () => (/* binding */ headFile),
/* harmony export */   Ny: () => (/* binding */ readWholeLedger),
/* harmony export */   Oc: () => (/* binding */ Ledger),
/* harmony export */   SC: () => (/* binding */ readLedger)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _chain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60820);




const headFile = (ledgerFile) => `${ledgerFile.replace(/\.jsonl$/, '')}.head`;
/** Reads a ledger, broken or not. It is safe while another process appends. */
function readLedger(file, key) {
    // The head is written last, so it is read first.
    const expected = readHead(headFile(file));
    return (0,_chain_js__WEBPACK_IMPORTED_MODULE_3__/* .readChain */ .UM)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8') : '', expected, key);
}
/** Reads a ledger that must be whole. */
function readWholeLedger(file, key) {
    const chain = readLedger(file, key);
    if (!chain.broken)
        return chain;
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('ledger-damaged', `The ledger ${file} is damaged: ${(0,_chain_js__WEBPACK_IMPORTED_MODULE_3__/* .describeBreak */ .Li)(chain.broken)}. Restore it from a copy, or start a new run; your files are as they were.`);
}
function readHead(file) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return _chain_js__WEBPACK_IMPORTED_MODULE_3__/* .EMPTY_HEAD */ .xE;
    const [, count, hash] = /^\{"count":(\d+),"hash":"(\w+)"\}\s*$/.exec((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) ?? [];
    if (hash)
        return { count: Number(count), hash };
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('ledger-damaged', `${file} is damaged, so a lost end of its ledger would go unnoticed. Restore it from a copy, or delete it to accept the ledger as it is.`);
}
/** An append-only hash chain in a JSON Lines file. The caller makes sure that it is the only writer. */
class Ledger {
    file;
    key;
    records;
    head;
    length;
    constructor(file, key) {
        this.file = file;
        this.key = key;
        ({
            records: this.records,
            head: this.head,
            length: this.length,
        } = readWholeLedger(file, key));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(file, '');
    }
    /** Returns once the record is on disk. */
    append(record) {
        const { line, head } = (0,_chain_js__WEBPACK_IMPORTED_MODULE_3__/* .link */ .nf)(this.head, record, this.key);
        // Drops a line that a crash or a full disk left torn.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.truncateSync)(this.file, this.length);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(this.file, line, { flush: true });
        this.records.push(record);
        this.head = head;
        this.length += Buffer.byteLength(line);
        const draft = `${headFile(this.file)}.new`;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, `${JSON.stringify(head)}\n`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, headFile(this.file));
    }
}


/***/ }),

/***/ 16954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   resolveStateDir: () => (/* binding */ resolveStateDir)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var env_paths__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3551);


/** Where runs are kept: the flag, the variable, or else the platform's place for state. */
function resolveStateDir(flag, env) {
    const paths = (0,env_paths__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)('loopseal', { suffix: '' });
    // On Linux, `log` is the XDG state directory.
    const platformDefault = process.platform === 'linux' ? paths.log : paths.data;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)([flag, env.LOOPSEAL_STATE_DIR].find(Boolean) ?? platformDefault);
}


/***/ }),

/***/ 65728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Dj: () => (/* binding */ withDownstream),
/* harmony export */   Sq: () => (/* binding */ withUpstream),
/* harmony export */   cQ: () => (/* binding */ graphOf),
/* harmony export */   u_: () => (/* binding */ gateAfter)
/* harmony export */ });
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73826);

const graphs = new WeakMap();
/** @param nodes In dependency order. */
function graphOf(nodes) {
    const graph = graphs.get(nodes) ?? analyse(nodes);
    graphs.set(nodes, graph);
    return graph;
}
function placeOf(graph, id) {
    const place = graph.get(id);
    if (!place)
        throw new Error(`The graph has no node ${id}`);
    return place;
}
/** The given nodes and all that come after them. */
function withDownstream(graph, ids) {
    const found = new Set(ids);
    for (const id of found)
        graph.get(id)?.followers.forEach((follower) => found.add(follower));
    return found;
}
/** The given nodes and all that come before them. */
function withUpstream(graph, ids) {
    const found = new Set(ids);
    for (const id of found)
        graph.get(id)?.node.after.forEach((earlier) => found.add(earlier));
    return found;
}
/** The gate that approves a planner's graph: the first that follows it, with no work between. */
function gateAfter(graph, plannerId) {
    const later = withDownstream(graph, [plannerId]);
    const executors = [...later].filter((id) => placeOf(graph, id).node.role === 'executor');
    const afterWork = withDownstream(graph, executors);
    return [...graph.values()].find(({ node, follows }) => node.role === 'gate' && follows.includes(plannerId) && !afterWork.has(node.id))?.node.id;
}
const unique = (ids) => [...new Set(ids)];
function analyse(nodes) {
    const graph = new Map();
    /** Each of `ids`, or in place of a check, what that follows. */
    const throughChecks = (ids) => unique(ids.flatMap((id) => ((0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(placeOf(graph, id).node) ? placeOf(graph, id).follows : id)));
    /** For each node, the nearest executors and planners at or before it. */
    const authors = new Map();
    for (const node of nodes) {
        const before = node.after.map((id) => placeOf(graph, id));
        for (const place of before)
            place.followers.push(node.id);
        const isAuthor = node.role === 'executor' || node.role === 'planner';
        authors.set(node.id, isAuthor ? [node.id] : unique(node.after.flatMap((id) => authors.get(id) ?? [])));
        graph.set(node.id, {
            node,
            wave: Math.max(-1, ...before.map((place) => place.wave)) + 1,
            followers: [],
            follows: throughChecks(node.after),
            concerns: [],
            checksPlan: false,
            final: false,
            writes: node.role === 'executor',
        });
    }
    const executors = nodes.filter((node) => node.role === 'executor').map((node) => node.id);
    const beforeWork = withUpstream(graph, executors);
    const afterWork = withDownstream(graph, executors);
    const beforeCheck = withUpstream(graph, nodes.filter(_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne).map((node) => node.id));
    const lastExecutors = executors.filter((id) => !placeOf(graph, id).followers.some((next) => beforeWork.has(next)));
    const isPlanner = (id) => placeOf(graph, id).node.role === 'planner';
    for (const place of graph.values()) {
        const { node } = place;
        if (node.role === 'synthesizer')
            place.writes = beforeCheck.has(node.id);
        if (!(0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(node))
            continue;
        const subjects = (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node) && node.of.length > 0
            ? throughChecks(node.of)
            : (authors.get(node.id) ?? []);
        // A plan may rest on earlier work, such as a survey, and still come before the work it plans.
        const beforePlannedWork = !afterWork.has(node.id) || (beforeWork.has(node.id) && place.follows.every(isPlanner));
        const onPlan = beforePlannedWork && subjects.some(isPlanner);
        // A tester beside the work has nothing to say about the plan that it happens to follow.
        place.checksPlan = onPlan && (node.role !== 'tester' || beforeWork.has(node.id));
        place.final = !beforeWork.has(node.id) && !(place.checksPlan && (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node));
        const besideWork = place.final && !place.checksPlan && !afterWork.has(node.id);
        place.concerns = besideWork ? lastExecutors : subjects;
    }
    return graph;
}


/***/ }),

/***/ 73826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H4: () => (/* binding */ callsAgent),
/* harmony export */   ne: () => (/* binding */ isCheck),
/* harmony export */   qn: () => (/* binding */ isReviewer)
/* harmony export */ });
const callsAgent = (node) => 'agent' in node;
function isReviewer(node) {
    return node.role === 'critic' || node.role === 'judge';
}
function isCheck(node) {
    return isReviewer(node) || node.role === 'gate' || node.role === 'tester';
}


/***/ }),

/***/ 72203:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ startMark)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);


/**
 * When a live process started, in a form that only serves for comparing: a pid alone may have been
 * reused. Undefined once the process has ended, even if nobody has reaped it.
 */
function startMark(pid) {
    const [state, mark] = process.platform === 'linux' ? fromProc(pid) : fromPs(pid);
    return state && !state.startsWith('Z') ? mark : undefined;
}
function fromProc(pid) {
    try {
        const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/stat`, 'utf8');
        // The command's name may hold spaces, so fields are counted from the bracket that closes it.
        const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        return [fields[0], fields[19]];
    }
    catch {
        return [];
    }
}
function fromPs(pid) {
    const { stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('/bin/ps', ['-o', 'state=,lstart=', '-p', String(pid)], {
        encoding: 'utf8',
        env: { LC_ALL: 'C', TZ: 'UTC' },
    });
    const [state, ...started] = stdout.trim().split(/\W+/);
    return [state, started.join('')];
}


/***/ }),

/***/ 4949:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ closingText),
/* harmony export */   p: () => (/* binding */ evidenceLines)
/* harmony export */ });
/* harmony import */ var _engine_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61173);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98488);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);
/* harmony import */ var _spend_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93098);




const FAILURE_BYTES = 800;
/** How a run stands, in plain text: the verdict, its evidence, its gaps and what to do next. */
function closingText(view) {
    const estimated = view.estimatedCostUsd > 0 ? ` + ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(view.estimatedCostUsd)} estimated` : '';
    const facts = [
        (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(view.iterations, 'iteration'),
        `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(view.costUsd)}${estimated}`,
        (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(view.workedMs),
    ];
    return [
        `${view.name}: ${view.status}${view.rehearsal ? ' (a rehearsal with a mock agent)' : ''} · ${facts.join(' · ')}`,
        ...evidenceLines(view),
        ...spendLines(view),
        ...(view.filesChanged.length > 0 ? [`Changed: ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(view.filesChanged)}`] : []),
        view.reason,
        `Run ${view.runId}`,
    ].join('\n');
}
function spendLines({ turns }) {
    const shares = (0,_spend_js__WEBPACK_IMPORTED_MODULE_3__/* .spendByAgent */ .f)(turns).map(({ agent, model, costUsd, estimatedCostUsd }) => {
        const amount = `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(costUsd + estimatedCostUsd)}${estimatedCostUsd > 0 ? ' estimated' : ''}`;
        return `${agent}${model ? ` (${model})` : ''} ${amount}`;
    });
    return shares.length > 1 ? [`Spent: ${shares.join(', ')}`] : [];
}
function evidenceLines({ verdicts, gaps }) {
    const said = (verdict) => verdict.status === 'pass'
        ? (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(verdict.evidence)
        : (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)((0,_engine_result_js__WEBPACK_IMPORTED_MODULE_0__/* .feedbackOf */ .X)(verdict.node, verdict).text, FAILURE_BYTES, 1)
            .trimEnd()
            .replaceAll('\n', '\n        ');
    return [
        ...verdicts.map((verdict) => `  ${verdict.status.padEnd(5)} ${verdict.node}: ${said(verdict)}`),
        ...gaps.map(({ node, gap }) => `  gap   ${node}: ${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(gap, 400)}`),
    ];
}


/***/ }),

/***/ 24692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ eventLines)
/* harmony export */ });
/* harmony import */ var _engine_call_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43568);
/* harmony import */ var _engine_events_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59605);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98488);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60287);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);





/** What an event means to a person: usually one line, and none for bookkeeping. */
function eventLines(event) {
    return describe(event).map((line) => (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(line), 300));
}
function describe(event) {
    switch (event.type) {
        case 'run-started':
            return [`${event.loop.name}: run ${event.runId}`];
        case 'run-resumed':
            return [event.restored ? 'resumed from a checkpoint' : 'resumed', ...putBack(event.undone)];
        case 'job-started':
            return event.job.kind === 'node' ? [`${event.job.node}: started`] : [];
        case 'call-finished': {
            const cost = event.spend.reduce((sum, part) => sum + (0,_engine_call_js__WEBPACK_IMPORTED_MODULE_2__/* .dollarsOf */ .B)(part), 0);
            const note = [event.ending, cost > 0 && (0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .usd */ .dR)(cost), event.message].filter(Boolean).join(', ');
            return event.ending === 'replied' && cost === 0 ? [] : [`${event.node}: call ${note}`];
        }
        case 'gate-asked':
            return [`${event.request.node}: asks "${event.request.question}"`];
        case 'node-finished':
            return [
                `${event.node}: ${event.result.status}${event.result.reused ? ' (reused)' : ''}. ${event.result.evidence}`,
            ];
        case 'merged':
            return [`${event.node}: ${event.conflict ?? 'merged'}`];
        case 'inspected':
        case 'sealed':
            return [
                ...event.verdicts.map(({ node, status, evidence }) => `${node}: ${status}. ${evidence}`),
                ...('undone' in event ? putBack(event.undone) : []),
            ];
        case 'synced':
            return putBack(event.undone);
        case 'job-parked':
            return [`${(0,_engine_events_js__WEBPACK_IMPORTED_MODULE_4__/* .jobKey */ .t)(event.job)}: parked`];
        case 'job-dropped':
            return event.job.kind === 'node'
                ? [`${event.job.node}: ${event.crowded ? 'will run again, alone' : 'stopped'}`]
                : [];
        case 'plan-returned':
            return [`the plan goes back to ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .shortList */ .pg)(event.feedback.map(({ node }) => node))}`];
        case 'iteration-started':
            return [`iteration ${event.iteration}${event.replan ? ', with a new approach' : ''}`];
        case 'graph-joined':
            return [`the graph from ${event.planner} has joined the run`];
        case 'notice':
            return [event.text];
        case 'run-ended':
            return [`${event.ending.status} (${event.ending.cause})`];
        case 'call-started':
        case 'spent':
        case 'baseline-taken':
            return [];
    }
}
function putBack(undone) {
    return undone
        ? [
            `put back ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .shortList */ .pg)(undone.paths, 5)}; snapshot ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .shortHash */ .BC)(undone.tree)} keeps what was there`,
        ]
        : [];
}


/***/ }),

/***/ 35587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XP: () => (/* binding */ suggestedRails),
/* harmony export */   Zn: () => (/* binding */ nextSteps)
/* harmony export */ });
/* unused harmony exports RAISABLE, RAISABLE_RAILS, canResume, awaitsAnswer */
/* harmony import */ var _engine_call_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43568);

/** The rails that a resume can raise, each with its flag and the cause of the halt at it. */
const RAISABLE = {
    maxIterations: { flag: '--max-iterations', cause: 'max-iterations', label: 'Iterations' },
    maxCostUsd: { flag: '--max-cost-usd', cause: 'max-cost', label: 'Budget in dollars' },
    maxWallMinutes: { flag: '--max-wall-minutes', cause: 'max-wall-time', label: 'Working minutes' },
    maxTokens: { flag: '--max-tokens', cause: 'max-tokens', label: 'Tokens' },
    replanLimit: { flag: '--replan-limit', cause: 'stalled', label: 'Re-plans' },
};
const RAISABLE_RAILS = Object.keys(RAISABLE);
/** After these, a resume would only halt again. */
const NEEDS_A_NEW_RUN = ['guard', 'rejected', 'plan-rejected', 'policy', 'checks-failed'];
/** Half as much again of the rail that halted the run, and of any other that is used up too. */
function suggestedRails(view) {
    const { rails } = view.loop;
    const used = {
        maxIterations: view.iterations,
        maxCostUsd: (0,_engine_call_js__WEBPACK_IMPORTED_MODULE_0__/* .dollarsOf */ .B)(view),
        maxWallMinutes: view.workedMs / 60_000,
        maxTokens: view.tokens,
        replanLimit: 0,
    };
    const halting = RAISABLE_RAILS.find((rail) => RAISABLE[rail].cause === view.cause);
    const isSpent = (rail) => used[rail] > 0 && used[rail] >= (rails[rail] ?? Infinity);
    const raised = (rail) => {
        const perUnit = rail === 'maxCostUsd' ? 100 : 1;
        return Math.ceil(Math.max(rails[rail] ?? 0, used[rail]) * 1.5 * perUnit) / perUnit || 1;
    };
    const wanting = RAISABLE_RAILS.filter((rail) => halting && (rail === halting || isSpent(rail)));
    return Object.fromEntries(wanting.map((rail) => [rail, raised(rail)]));
}
const canResume = ({ status, cause }) => status !== 'verified' && status !== 'running' && !NEEDS_A_NEW_RUN.includes(cause);
const awaitsAnswer = ({ status, gates }) => gates.length > 0 && (status === 'parked' || status === 'running');
/** The commands that move a run on. A verified run needs none. */
function nextSteps(view) {
    const resume = `loopseal resume ${view.runId}`;
    if (awaitsAnswer(view)) {
        return [
            { purpose: 'Approve', command: `${resume} --approve` },
            { purpose: 'Send it back', command: `${resume} --reject "what should change"` },
        ];
    }
    if (!canResume(view))
        return [];
    const raised = suggestedRails(view);
    const flags = RAISABLE_RAILS.flatMap((rail) => raised[rail] === undefined ? [] : `${RAISABLE[rail].flag} ${raised[rail]}`);
    return [{ purpose: 'Go on', command: [resume, ...flags].join(' ') }];
}


/***/ }),

/***/ 81357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ productOf)
/* harmony export */ });
/** The loop's final text where that is what it was run for, as with a review or a report. */
function productOf({ nodes, output, status, baseTree, tree }) {
    const roles = new Set(nodes.map(({ role }) => role));
    const wordsAreTheWork = !roles.has('executor') ||
        roles.has('synthesizer') ||
        (status === 'verified' && tree === baseTree);
    const hasEnded = status === 'verified' || status === 'halted';
    return wordsAreTheWork && hasEnded && output ? output : undefined;
}


/***/ }),

/***/ 93098:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ rounded),
/* harmony export */   f: () => (/* binding */ spendByAgent)
/* harmony export */ });
/** Without the noise that sums of floats pick up. */
const rounded = (usd) => Number(usd.toFixed(9));
/** In the order in which they first spent. */
function spendByAgent(turns) {
    const totals = new Map();
    for (const { agent, model, ...spend } of turns.flatMap((turn) => turn.spend)) {
        const key = JSON.stringify([agent, model]);
        const before = totals.get(key);
        totals.set(key, {
            agent,
            model,
            costUsd: rounded((before?.costUsd ?? 0) + spend.costUsd),
            estimatedCostUsd: rounded((before?.estimatedCostUsd ?? 0) + spend.estimatedCostUsd),
            tokens: (before?.tokens ?? 0) + spend.inputTokens + spend.outputTokens,
        });
    }
    return [...totals.values()];
}


/***/ }),

/***/ 57994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ summaryOf)
/* harmony export */ });
/* harmony import */ var _spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93098);

function summaryOf(view) {
    return {
        runId: view.runId,
        name: view.name,
        status: view.status,
        cause: view.cause,
        reason: view.reason,
        rehearsal: view.rehearsal,
        iterations: view.iterations,
        replans: view.replans,
        costUsd: view.costUsd,
        estimatedCostUsd: view.estimatedCostUsd,
        tokens: view.tokens,
        spend: (0,_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .spendByAgent */ .f)(view.turns),
        baseTree: view.baseTree,
        tree: view.tree,
        filesChanged: view.filesChanged,
        verdicts: view.verdicts.map(({ node, status, evidence, tree, score, findings }) => ({
            node,
            status,
            evidence,
            tree,
            score,
            findings,
        })),
        gaps: view.gaps,
        gates: view.gates.map(({ node, question }) => ({ node, question })),
        output: view.output,
        journal: view.journal,
    };
}


/***/ }),

/***/ 51543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ postAnswer),
/* harmony export */   r: () => (/* binding */ awaitAnswer)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);



const POLL_MS = 200;
const answerFile = (folder, requestId) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder.dir, `answer-${requestId}.json`);
/** Answers a gate at which another process is waiting. */
function postAnswer(folder, requestId, answer) {
    const file = answerFile(folder, requestId);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${file}.new`, JSON.stringify(answer));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${file}.new`, file);
}
/** Waits for `postAnswer`. One that was posted before the question was asked does not count. */
async function awaitAnswer(folder, requestId, signal) {
    const file = answerFile(folder, requestId);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
    while (!signal.aborted && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(POLL_MS);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) : undefined;
}


/***/ }),

/***/ 22752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lc: () => (/* binding */ findRun),
/* harmony export */   XL: () => (/* binding */ foldersIn),
/* harmony export */   v: () => (/* binding */ listRuns)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98488);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30444);





/** The runs of one working directory, or else of all, with the most recently active first. */
function listRuns(stateDir, cwd) {
    const groups = cwd === undefined ? foldersIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(stateDir, 'runs')) : [(0,_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .runsDir */ .AM)(stateDir, cwd)];
    return groups
        .flatMap(foldersIn)
        .map((dir) => new _folder_js__WEBPACK_IMPORTED_MODULE_3__/* .RunFolder */ .E8(dir))
        .filter(({ runId }) => (0,_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .isRunId */ .Pk)(runId))
        .flatMap((folder) => {
        const ledger = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder.ledgerFile, { throwIfNoEntry: false });
        // An empty ledger is a run that was killed before it began, unless it has been emptied since.
        return ledger && (ledger.size > 0 || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder.blobs.dir))
            ? { folder, active: ledger.mtimeMs }
            : [];
    })
        .sort((a, b) => b.active - a.active)
        .map(({ folder }) => folder);
}
/** The run with that id, wherever it ran, or else the latest run here. */
function findRun(stateDir, cwd, runId) {
    const here = listRuns(stateDir, cwd);
    const named = (folder) => folder.runId === runId;
    const found = runId === undefined ? here[0] : (here.find(named) ?? listRuns(stateDir).find(named));
    if (found)
        return found;
    const problem = runId === undefined ? `There is no run for ${cwd}` : `There is no run "${runId}"`;
    const next = here.length > 0
        ? `The runs here are ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_4__/* .shortList */ .pg)(here.map((folder) => folder.runId), 5)}.`
        : 'Start one with `loopseal run`.';
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('unknown-run', `${problem} in ${stateDir}. ${next}`);
}
function foldersIn(dir) {
    const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir, { withFileTypes: true }) : [];
    return entries.filter((entry) => entry.isDirectory()).map(({ name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name));
}


/***/ }),

/***/ 30642:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ versionOf),
/* harmony export */   R: () => (/* binding */ followRun)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70582);



const POLL_MS = 200;
/** Changes whenever the run's view would, and costs no read of its ledger. */
const versionOf = (folder) => `${(0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .isLive */ .DG)(folder) ? 'live' : 'idle'}-${(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder.ledgerFile).size}`;
/** Follows a run that another process holds, until it stops or `signal` ends the wait. */
async function followRun(folder, signal, onChange) {
    for (let seen = 0;;) {
        const version = versionOf(folder);
        const live = (0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .isLive */ .DG)(folder);
        const events = (0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readEvents */ .wj)(folder);
        const view = (0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .viewIn */ .zc)(folder, events, live);
        onChange(view, events.slice(seen));
        seen = events.length;
        if (!live || signal.aborted)
            return view;
        await changeFrom(version, folder, signal);
    }
}
async function changeFrom(version, folder, signal) {
    while (!signal.aborted && versionOf(folder) === version)
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(POLL_MS);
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

/***/ 3551:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ envPaths)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_process__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1708);




const homedir = node_os__WEBPACK_IMPORTED_MODULE_1__.homedir();
const tmpdir = node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir();
const {env} = node_process__WEBPACK_IMPORTED_MODULE_2__;

const macos = name => {
	const library = node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, 'Library');

	return {
		data: node_path__WEBPACK_IMPORTED_MODULE_0__.join(library, 'Application Support', name),
		config: node_path__WEBPACK_IMPORTED_MODULE_0__.join(library, 'Preferences', name),
		cache: node_path__WEBPACK_IMPORTED_MODULE_0__.join(library, 'Caches', name),
		log: node_path__WEBPACK_IMPORTED_MODULE_0__.join(library, 'Logs', name),
		temp: node_path__WEBPACK_IMPORTED_MODULE_0__.join(tmpdir, name),
	};
};

const windows = name => {
	const appData = env.APPDATA || node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, 'AppData', 'Roaming');
	const localAppData = env.LOCALAPPDATA || node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, 'AppData', 'Local');

	return {
		// Data/config/cache/log are invented by me as Windows isn't opinionated about this
		data: node_path__WEBPACK_IMPORTED_MODULE_0__.join(localAppData, name, 'Data'),
		config: node_path__WEBPACK_IMPORTED_MODULE_0__.join(appData, name, 'Config'),
		cache: node_path__WEBPACK_IMPORTED_MODULE_0__.join(localAppData, name, 'Cache'),
		log: node_path__WEBPACK_IMPORTED_MODULE_0__.join(localAppData, name, 'Log'),
		temp: node_path__WEBPACK_IMPORTED_MODULE_0__.join(tmpdir, name),
	};
};

// https://specifications.freedesktop.org/basedir-spec/basedir-spec-latest.html
const linux = name => {
	const username = node_path__WEBPACK_IMPORTED_MODULE_0__.basename(homedir);

	return {
		data: node_path__WEBPACK_IMPORTED_MODULE_0__.join(env.XDG_DATA_HOME || node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, '.local', 'share'), name),
		config: node_path__WEBPACK_IMPORTED_MODULE_0__.join(env.XDG_CONFIG_HOME || node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, '.config'), name),
		cache: node_path__WEBPACK_IMPORTED_MODULE_0__.join(env.XDG_CACHE_HOME || node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, '.cache'), name),
		// https://wiki.debian.org/XDGBaseDirectorySpecification#state
		log: node_path__WEBPACK_IMPORTED_MODULE_0__.join(env.XDG_STATE_HOME || node_path__WEBPACK_IMPORTED_MODULE_0__.join(homedir, '.local', 'state'), name),
		temp: node_path__WEBPACK_IMPORTED_MODULE_0__.join(tmpdir, username, name),
	};
};

function envPaths(name, {suffix = 'nodejs'} = {}) {
	if (typeof name !== 'string') {
		throw new TypeError(`Expected a string, got ${typeof name}`);
	}

	if (suffix) {
		// Add suffix to prevent possible conflict with native apps
		name += `-${suffix}`;
	}

	if (node_process__WEBPACK_IMPORTED_MODULE_2__.platform === 'darwin') {
		return macos(name);
	}

	if (node_process__WEBPACK_IMPORTED_MODULE_2__.platform === 'win32') {
		return windows(name);
	}

	return linux(name);
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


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
