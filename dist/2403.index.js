export const id = 2403;
export const ids = [2403];
export const modules = {

/***/ 26591:
/***/ (function (__unused_webpack_module, exports, __webpack_require__) {



exports.quote = __webpack_require__(5335);
exports.parse = __webpack_require__(42696);


/***/ }),

/***/ 42696:
/***/ (function (module) {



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
/***/ (function (module) {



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

/***/ 24426:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15299);
/* harmony import */ var _queue_local_finish_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21536);
/* harmony import */ var _queue_local_find_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24016);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(57994);
/* harmony import */ var _run_gates_answer_box_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74594);
/* harmony import */ var _run_resume_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25294);
/* harmony import */ var _run_store_read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70582);
/* harmony import */ var _flags_parsers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91466);
/* harmony import */ var _flags_run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(55227);
/* harmony import */ var _hosting_ending_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(64334);
/* harmony import */ var _hosting_host_run_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3337);
/* harmony import */ var _hosting_user_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(24088);
/* harmony import */ var _redirects_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(18602);














const resume = {
    define(command) {
        command
            .addArgument((0,_flags_run_js__WEBPACK_IMPORTED_MODULE_8__/* .runArgument */ .Pz)())
            .option('--approve', 'approve what the run is waiting on')
            .addOption(new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--reject [feedback]', 'reject it: feedback sends the work back, none halts the run').conflicts('approve'))
            .addOption((0,_flags_run_js__WEBPACK_IMPORTED_MODULE_8__/* .yesOption */ .jB)())
            .option('--max-iterations <count>', 'raise the limit on iterations', (0,_flags_parsers_js__WEBPACK_IMPORTED_MODULE_7__/* .wholeNumber */ .rD)(1))
            .option('--max-cost-usd <dollars>', 'raise the budget', _flags_parsers_js__WEBPACK_IMPORTED_MODULE_7__/* .positiveNumber */ .Ly)
            .option('--max-wall-minutes <minutes>', 'raise the limit on working time', _flags_parsers_js__WEBPACK_IMPORTED_MODULE_7__/* .positiveNumber */ .Ly)
            .option('--max-tokens <count>', 'raise the limit on tokens', (0,_flags_parsers_js__WEBPACK_IMPORTED_MODULE_7__/* .wholeNumber */ .rD)(1))
            .option('--replan-limit <count>', 'raise the limit on re-plans', (0,_flags_parsers_js__WEBPACK_IMPORTED_MODULE_7__/* .wholeNumber */ .rD)(0))
            .addOption((0,_flags_run_js__WEBPACK_IMPORTED_MODULE_8__/* .maxWavesOption */ .AT)());
    },
    async run([runId], { approve, reject, yes, maxWaves, ...rails }, invocation) {
        const folder = (0,_queue_local_find_run_js__WEBPACK_IMPORTED_MODULE_3__/* .findRunHere */ .R)(invocation.stateDir, invocation.cwd, runId);
        const current = (0,_run_store_read_js__WEBPACK_IMPORTED_MODULE_6__/* .readView */ .Ml)(folder);
        const answers = byRequest(answerOf({ approve, reject }, invocation.env), current);
        if (current.status === 'running' && answers.size > 0) {
            for (const [request, answer] of answers)
                (0,_run_gates_answer_box_js__WEBPACK_IMPORTED_MODULE_4__/* .postAnswer */ .V)(folder, request, answer);
            // Exit 0 would say that the run is verified.
            return {
                json: (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_13__/* .summaryOf */ .Y)(current),
                text: `The run ${current.runId} is still going in another process, which now has your answer.`,
                exitCode: 2,
            };
        }
        const { view } = await (0,_hosting_host_run_js__WEBPACK_IMPORTED_MODULE_10__/* .hostRun */ .C)(invocation, { yes, answers, maxWaves }, async (host) => {
            const outcome = await (0,_run_resume_js__WEBPACK_IMPORTED_MODULE_5__/* .resumeRun */ .Z)({ folder, rails, omit: (0,_redirects_js__WEBPACK_IMPORTED_MODULE_12__/* .redirectedOutput */ .R)() }, host);
            const item = await (0,_queue_local_finish_js__WEBPACK_IMPORTED_MODULE_2__/* .finishQueuedRun */ .Y)(outcome, host.env);
            if (item && outcome.view.status === 'verified')
                invocation.progress(item.reason);
            return outcome;
        });
        return (0,_hosting_ending_js__WEBPACK_IMPORTED_MODULE_9__/* .runReply */ .m)(view, invocation);
    },
};
function answerOf({ approve, reject }, env) {
    if (approve)
        return { approved: true, by: (0,_hosting_user_js__WEBPACK_IMPORTED_MODULE_11__/* .localUser */ .t)(env) };
    if (reject === undefined)
        return undefined;
    return { approved: false, by: (0,_hosting_user_js__WEBPACK_IMPORTED_MODULE_11__/* .localUser */ .t)(env), feedback: reject === true ? undefined : reject };
}
/** An answer goes to the requests that are showing now, and to no later one. */
function byRequest(answer, { gates, runId, status }) {
    if (!answer)
        return new Map();
    if (gates.length > 0)
        return new Map(gates.map(({ id }) => [id, answer]));
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('no-gate', `The run ${runId} is ${status}, and is not waiting at a gate. Resume it without --approve or --reject.`);
}
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = (resume);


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

/***/ 55227:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AT: () => (/* binding */ maxWavesOption),
/* harmony export */   Pz: () => (/* binding */ runArgument),
/* harmony export */   gq: () => (/* binding */ runIdOption),
/* harmony export */   jB: () => (/* binding */ yesOption),
/* harmony export */   pC: () => (/* binding */ limitOption)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _parsers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91466);
// The arguments and flags that the commands which start or read a run have in common.


const runArgument = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Argument */ .ef('[run]', 'a run id; by default the latest run here');
const yesOption = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('-y, --yes', 'approve every gate');
const runIdOption = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--run-id <id>', 'name the new run');
const maxWavesOption = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--max-waves <count>', 'pause after this many waves').argParser((0,_parsers_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(1));
const limitOption = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--limit <count>', 'show only the last entries').argParser((0,_parsers_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(1));


/***/ }),

/***/ 3337:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ hostRun)
/* harmony export */ });
/* harmony import */ var _signals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43563);
/* harmony import */ var _terminal_open_screen_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91164);
/* harmony import */ var _terminal_prompts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16308);
/* harmony import */ var _gates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15871);




/** Lends a run the terminal, the signals and, with `ui`, a page. */
function hostRun(invocation, flags, drive) {
    return (0,_terminal_open_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .withScreen */ .F)(invocation, (screen) => (0,_signals_js__WEBPACK_IMPORTED_MODULE_3__/* .withInterrupts */ .$)(async (signal) => {
        const host = terminalHost(invocation, screen, flags, signal);
        if (!flags.ui)
            return drive(host);
        const { withPage } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8343), __webpack_require__.e(9547), __webpack_require__.e(2440), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(2533), __webpack_require__.e(2065), __webpack_require__.e(1644), __webpack_require__.e(1916)]).then(__webpack_require__.bind(__webpack_require__, 1644));
        return withPage({ ...invocation, progress: screen.print }, host, drive);
    }));
}
function terminalHost(invocation, screen, flags, signal) {
    const { env, verbosity, interactive } = invocation;
    const onActivity = (node, { kind, text }) => {
        screen.onLine?.(node, text);
        const shownFrom = kind === 'tool' ? 1 : 2;
        if (verbosity >= shownFrom)
            screen.print(`${node} | ${text}`);
    };
    return {
        env,
        signal,
        maxWaves: flags.maxWaves,
        answerGate: (0,_gates_js__WEBPACK_IMPORTED_MODULE_2__/* .gateAnswerer */ .V)(invocation, screen, flags),
        confirm: interactive ? (text) => (0,_terminal_prompts_js__WEBPACK_IMPORTED_MODULE_1__/* .askForPermission */ .Y)({ screen, text, signal }) : undefined,
        onEvent: (event, run) => screen.onEvent(event, run.view),
        onActivity: verbosity > 0 || screen.onLine ? onActivity : undefined,
    };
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

/***/ 65728:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Dj: () => (/* binding */ withDownstream),
/* harmony export */   Sq: () => (/* binding */ withUpstream),
/* harmony export */   cQ: () => (/* binding */ graphOf),
/* harmony export */   u_: () => (/* binding */ gateAfter)
/* harmony export */ });
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57327);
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
function analyse(nodes) {
    const graph = link(nodes);
    const regions = regionsOf(graph, nodes);
    for (const place of graph.values()) {
        const { node } = place;
        if (node.role === 'synthesizer')
            place.writes = regions.beforeCheck.has(node.id);
        if ((0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(node))
            Object.assign(place, classifyCheck(graph, place, regions));
    }
    return graph;
}
/** Gives each node what follows from the edges before it. */
function link(nodes) {
    const graph = new Map();
    for (const node of nodes) {
        const before = node.after.map((id) => placeOf(graph, id));
        for (const place of before)
            place.followers.push(node.id);
        graph.set(node.id, {
            node,
            wave: Math.max(-1, ...before.map((place) => place.wave)) + 1,
            followers: [],
            follows: throughChecks(graph, node.after),
            concerns: [],
            checksPlan: false,
            final: false,
            writes: node.role === 'executor',
        });
    }
    return graph;
}
/** Each of `ids`, or in place of a check, what that follows. */
function throughChecks(graph, ids) {
    const places = ids.map((id) => placeOf(graph, id));
    return (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .A)(places.flatMap(({ node, follows }) => ((0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(node) ? follows : node.id)));
}
function regionsOf(graph, nodes) {
    const executors = nodes.filter(({ role }) => role === 'executor').map(({ id }) => id);
    const checks = nodes.filter(_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne).map(({ id }) => id);
    const beforeWork = withUpstream(graph, executors);
    const authors = new Map();
    for (const { id, role, after } of nodes) {
        const isAuthor = role === 'executor' || role === 'planner';
        authors.set(id, isAuthor ? [id] : (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .A)(after.flatMap((other) => authors.get(other) ?? [])));
    }
    return {
        beforeWork,
        afterWork: withDownstream(graph, executors),
        beforeCheck: withUpstream(graph, checks),
        lastExecutors: executors.filter((id) => !placeOf(graph, id).followers.some((next) => beforeWork.has(next))),
        authors,
    };
}
function classifyCheck(graph, { node, follows }, { beforeWork, afterWork, lastExecutors, authors }) {
    const isPlanner = (id) => placeOf(graph, id).node.role === 'planner';
    const precedesWork = beforeWork.has(node.id);
    const followsWork = afterWork.has(node.id);
    const named = (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node) ? node.of : [];
    const subjects = named.length > 0 ? throughChecks(graph, named) : (authors.get(node.id) ?? []);
    // A plan may rest on earlier work, such as a survey, and still come before the work it plans.
    const precedesPlannedWork = !followsWork || (precedesWork && follows.every(isPlanner));
    // A tester beside the work has nothing to say about the plan that it happens to follow.
    const mayJudgePlan = node.role !== 'tester' || precedesWork;
    const checksPlan = precedesPlannedWork && mayJudgePlan && subjects.some(isPlanner);
    const final = !precedesWork && !(checksPlan && (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node));
    const isBesideWork = final && !checksPlan && !followsWork;
    return { checksPlan, final, concerns: isBesideWork ? lastExecutors : subjects };
}


/***/ }),

/***/ 96624:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ inputText),
/* harmony export */   GS: () => (/* binding */ fill),
/* harmony export */   LO: () => (/* binding */ inputVariable),
/* harmony export */   Qf: () => (/* binding */ placeholdersIn),
/* harmony export */   e8: () => (/* binding */ fillNode),
/* harmony export */   m_: () => (/* binding */ placeholderValues)
/* harmony export */ });
const PLACEHOLDER = /\{\{\s*inputs\.([\w-]+)\s*\}\}/g;
function placeholdersIn(text = '') {
    return [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}
/** An input's value as a prompt or a command gets it. */
const inputText = (value) => typeof value === 'string' ? value : JSON.stringify(value);
/** The variable in which commands get an input. */
const inputVariable = (name) => `LOOPSEAL_INPUT_${name.toUpperCase().replaceAll('-', '_')}`;
/** What each placeholder stands for. An optional input that has no value is blank. */
function placeholderValues({ inputs, inputValues, }) {
    const optional = Object.keys(inputs).filter((name) => inputs[name]?.required === false);
    return { ...Object.fromEntries(optional.map((name) => [name, ''])), ...inputValues };
}
/** One pass, so a value that looks like a placeholder stays text. */
function fill(text, values) {
    return text.replace(PLACEHOLDER, (placeholder, name) => Object.hasOwn(values, name) ? inputText(values[name]) : placeholder);
}
function fillNode(node, values) {
    if (node.role === 'tester')
        return node;
    const filled = { ...node, prompt: node.prompt && fill(node.prompt, values) };
    if (filled.role === 'judge')
        filled.rubric &&= fill(filled.rubric, values);
    return filled;
}


/***/ }),

/***/ 73826:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 58696:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ BoundedOutput)
/* harmony export */ });
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);

/** Keeps the beginning and the end of a stream of any length, in fixed memory. */
class BoundedOutput {
    head;
    ring;
    headLength = 0;
    ringWritten = 0;
    constructor(maxBytes) {
        this.head = Buffer.allocUnsafe(maxBytes >> 2);
        this.ring = Buffer.allocUnsafe(maxBytes - this.head.length);
    }
    push(chunk) {
        let offset = chunk.copy(this.head, this.headLength);
        this.headLength += offset;
        while (offset < chunk.length) {
            const copied = chunk.copy(this.ring, this.ringWritten % this.ring.length, offset);
            this.ringWritten += copied;
            offset += copied;
        }
    }
    get omittedBytes() {
        return Math.max(0, this.ringWritten - this.ring.length);
    }
    toString() {
        const head = this.head.subarray(0, this.headLength);
        if (this.omittedBytes === 0) {
            return Buffer.concat([head, this.ring.subarray(0, this.ringWritten)]).toString();
        }
        const oldest = this.ringWritten % this.ring.length;
        const tail = Buffer.concat([this.ring.subarray(oldest), this.ring.subarray(0, oldest)]);
        // The cuts fall between words, because half of a secret could not be recognised and redacted.
        const before = head.toString().replace(/(?<=\s)\S{0,512}$/, '');
        const after = tail.toString().replace(/^\S{0,512}(?=\s)/, '');
        return before + (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .omission */ .qy)(this.omittedBytes) + after;
    }
}


/***/ }),

/***/ 26353:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wj: () => (/* binding */ endRegisteredGroups),
/* harmony export */   fM: () => (/* binding */ registerGroup),
/* harmony export */   i8: () => (/* binding */ signalGroup)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72203);



function signalGroup(leader, signal) {
    try {
        process.kill(-leader, signal);
    }
    catch {
        // The group has ended already.
    }
}
/** Notes a process group on disk, so that it can be ended even if this process is killed. */
function registerGroup(registry, leader) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(registry, `${leader}-${(0,_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .startMark */ .O)(leader) ?? ''}`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(registry, { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, '');
    return () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
}
/** Ends the groups that a killed process left running. */
function endRegisteredGroups(registry) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(registry, { recursive: true });
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(registry)) {
        const [pid, mark] = name.split('-');
        const leader = Number(pid);
        // A group outlives its leader, and its id is not reused while it has members.
        const current = (0,_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .startMark */ .O)(leader);
        if (leader > 1 && (current === undefined || current === mark))
            signalGroup(leader, 'SIGKILL');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(registry, name), { force: true });
    }
}


/***/ }),

/***/ 18626:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ LineSplitter)
/* harmony export */ });
const NEWLINE = 0x0a;
/** Turns chunks into lines. A line longer than `maxBytes` arrives in pieces, so memory is bounded. */
class LineSplitter {
    onLine;
    maxBytes;
    pending = [];
    pendingBytes = 0;
    constructor(onLine, maxBytes) {
        this.onLine = onLine;
        this.maxBytes = maxBytes;
    }
    push(chunk) {
        const end = chunk.lastIndexOf(NEWLINE);
        if (end >= 0) {
            this.pending.push(chunk.subarray(0, end));
            this.emit();
        }
        this.pending.push(chunk.subarray(end + 1));
        this.pendingBytes += chunk.length - end - 1;
        if (this.pendingBytes >= this.maxBytes)
            this.emit();
    }
    end() {
        if (this.pendingBytes > 0)
            this.emit();
    }
    emit() {
        const text = Buffer.concat(this.pending).toString();
        this.pending = [];
        this.pendingBytes = 0;
        for (const line of text.split('\n')) {
            this.onLine(line.endsWith('\r') ? line.slice(0, -1) : line);
        }
    }
}


/***/ }),

/***/ 25820:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cr: () => (/* binding */ exitedCleanly),
/* harmony export */   R3: () => (/* binding */ runProcess),
/* harmony export */   _o: () => (/* binding */ MAX_TIMER_MS),
/* harmony export */   wp: () => (/* binding */ inShell)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78710);
/* harmony import */ var _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58696);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26353);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18626);






const KEEP_BYTES = 1024 * 1024;
/** Between SIGTERM and SIGKILL. The Actions runner allows a cancelled step 7.5 seconds in all. */
const GRACE_MS = 2000;
/** How long to wait for a pipe that is held by a process outside the group. */
const DRAIN_MS = 1000;
/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;
/** Runs a command in its own process group, which never outlives the call. */
async function runProcess(request) {
    const keepBytes = request.keepBytes ?? KEEP_BYTES;
    const kept = { stdout: new _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__/* .BoundedOutput */ .l(keepBytes), stderr: new _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__/* .BoundedOutput */ .l(keepBytes) };
    const output = new _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__/* .BoundedOutput */ .l(keepBytes);
    const splitters = [];
    const ending = await supervise(request, (child) => {
        for (const stream of ['stdout', 'stderr']) {
            const { onLine } = request;
            const lines = onLine && new _lines_js__WEBPACK_IMPORTED_MODULE_5__/* .LineSplitter */ .g((line) => onLine(line, stream), keepBytes);
            if (lines)
                splitters.push(lines);
            child[stream].on('data', (chunk) => {
                kept[stream].push(chunk);
                output.push(chunk);
                lines?.push(chunk);
            });
        }
        // A child is free to exit without reading its input.
        child.stdin.on('error', () => undefined).end(request.stdin);
    });
    for (const lines of splitters)
        lines.end();
    return {
        ending,
        stdout: kept.stdout.toString(),
        stderr: kept.stderr.toString(),
        output: output.toString(),
        omittedBytes: output.omittedBytes,
    };
}
const exitedCleanly = (ending) => ending.kind === 'exited' && ending.code === 0;
/** The `command` and `args` that run a line of shell. */
function inShell(script) {
    return { command: '/bin/sh', args: ['-c', script] };
}
async function supervise(request, attach) {
    const { command, args, cwd, env, signal, registry } = request;
    if (signal?.aborted)
        return { kind: 'aborted' };
    let child;
    try {
        child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command, args, { cwd, env, detached: true });
        if (child.pid === undefined)
            await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'spawn');
    }
    catch (error) {
        return { kind: 'not-started', code: (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_2__/* .errorCode */ .CA)(error), message: (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_2__/* .errorMessage */ .gJ)(error) };
    }
    const leader = Number(child.pid);
    const timers = [];
    let forced;
    const stop = (ending) => {
        forced ??= ending;
        (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .signalGroup */ .i8)(leader, 'SIGTERM');
        timers.push(setTimeout(() => (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .signalGroup */ .i8)(leader, 'SIGKILL'), GRACE_MS));
    };
    const abort = () => stop({ kind: 'aborted' });
    const closed = (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'close');
    let unregister;
    try {
        if (registry)
            unregister = (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .registerGroup */ .fM)(registry, leader);
        attach(child);
        signal?.addEventListener('abort', abort);
        const timeoutMs = Math.min(request.timeoutMs, MAX_TIMER_MS);
        timers.push(setTimeout(() => stop({ kind: 'timed-out' }), timeoutMs));
        const [code, killedBy] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'exit'));
        return (forced ?? (code === null ? { kind: 'killed', signal: killedBy } : { kind: 'exited', code }));
    }
    finally {
        timers.forEach(clearTimeout);
        signal?.removeEventListener('abort', abort);
        (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .signalGroup */ .i8)(leader, 'SIGKILL');
        const drain = setTimeout(() => {
            child.stdout.destroy();
            child.stderr.destroy();
        }, DRAIN_MS);
        await closed;
        clearTimeout(drain);
        unregister?.();
    }
}


/***/ }),

/***/ 64848:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ which)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Where `command` is on the environment's PATH. */
function which(command, env, cwd = '.') {
    const folders = command.includes('/') ? [''] : (env.PATH ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter);
    return folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder, command)).find(isExecutable);
}
function isExecutable(file) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 24016:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ findRunHere)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _run_store_find_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22752);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85271);



/**
 * The run with that id, or else the latest run here. A queue's items count as here, although each
 * runs in a checkout of its own.
 */
function findRunHere(stateDir, cwd, runId) {
    const latest = runId === undefined ? latestRunHere(stateDir, cwd) : undefined;
    return latest ?? (0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_1__/* .findRun */ .Lc)(stateDir, cwd, runId);
}
function latestRunHere(stateDir, cwd) {
    const items = _folder_js__WEBPACK_IMPORTED_MODULE_2__/* .QueueFolder */ .cZ.of(stateDir, cwd).items();
    return [...(0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_1__/* .listRuns */ .v)(stateDir, cwd), ...items.flatMap((item) => (0,_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .runOf */ .ng)(item.read()) ?? [])]
        .map((run) => ({ run, activeAt: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(run.ledgerFile).mtimeMs }))
        .sort((a, b) => b.activeAt - a.activeAt)[0]?.run;
}


/***/ }),

/***/ 72738:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mz: () => (/* binding */ preflight),
/* harmony export */   T9: () => (/* binding */ checkTesters),
/* harmony export */   XY: () => (/* binding */ agentsInUse),
/* harmony export */   vB: () => (/* binding */ checkAgents)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _agents_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36758);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82420);
/* harmony import */ var _loopfile_loop_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(65328);
/* harmony import */ var _loopfile_node_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73826);
/* harmony import */ var _process_run_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25820);
/* harmony import */ var _testers_missing_command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4984);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23377);
/* harmony import */ var _values_time_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56261);
/* harmony import */ var _environments_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(12923);











const STEP_TIMEOUT_MS = 10 * _values_time_js__WEBPACK_IMPORTED_MODULE_7__/* .MINUTE_MS */ .kg;
/** Refuses, before anything is spent, a run that is certain to fail or is not meant to start yet. */
async function preflight(loop, cwd, env) {
    await checkAgents(loop, cwd, env);
    checkTesters(loop, cwd, env);
    if (loop.ledger !== undefined)
        (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .readWholeLedger */ .Ny)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(cwd, loop.ledger));
    await checkSteps(loop, cwd, env);
}
async function checkAgents(loop, cwd, env) {
    const environments = (0,_environments_js__WEBPACK_IMPORTED_MODULE_8__/* .environmentsFor */ .SL)(loop, env);
    for (const agent of agentsInUse(loop)) {
        // Throws for a variable that is not set.
        environments.for(agent.env);
        const problem = await (0,_agents_index_js__WEBPACK_IMPORTED_MODULE_1__/* .checkAgent */ .wn)(agent, environments, cwd);
        if (problem !== undefined)
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('agent-unavailable', problem);
    }
}
function agentsInUse(loop) {
    const names = new Set(loop.nodes.filter(_loopfile_node_js__WEBPACK_IMPORTED_MODULE_9__/* .callsAgent */ .H4).map(({ agent }) => agent));
    // A Set visits what is added while it is walked, so whole chains are followed.
    for (const name of names) {
        const { fallback = name, toolsets = [] } = (0,_loopfile_loop_js__WEBPACK_IMPORTED_MODULE_10__/* .agentOf */ .j)(loop, name);
        names.add(fallback);
        for (const toolset of toolsets)
            if (toolset.kind === 'agent')
                names.add(toolset.agent);
    }
    return [...names].map((name) => (0,_loopfile_loop_js__WEBPACK_IMPORTED_MODULE_10__/* .agentOf */ .j)(loop, name));
}
function checkTesters(loop, cwd, env) {
    const environments = (0,_environments_js__WEBPACK_IMPORTED_MODULE_8__/* .environmentsFor */ .SL)(loop, env);
    // Throws for a variable that is not set.
    environments.for(loop.setup?.env);
    for (const node of loop.nodes) {
        if (node.role !== 'tester' || node.run === undefined)
            continue;
        const missing = (0,_testers_missing_command_js__WEBPACK_IMPORTED_MODULE_5__/* .missingCommand */ .c)(node.run, environments.for(node.env), cwd);
        if (missing === undefined)
            continue;
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('tester-not-found', `The tester ${node.id} runs \`${missing}\`, which was not found on PATH. Install it, or correct the tester's \`run\`.`);
    }
}
async function checkSteps(loop, cwd, job) {
    const env = (0,_environments_js__WEBPACK_IMPORTED_MODULE_8__/* .commandEnv */ .zz)(loop, job);
    const open = [];
    for (const step of loop.preflight) {
        if ('done' in step) {
            if (!step.done)
                open.push(`- ${step.step}: do it, then set \`done: true\`.`);
            continue;
        }
        const { ending, output } = await (0,_process_run_process_js__WEBPACK_IMPORTED_MODULE_4__/* .runProcess */ .R3)({
            ...(0,_process_run_process_js__WEBPACK_IMPORTED_MODULE_4__/* .inShell */ .wp)(step.run),
            cwd,
            env,
            timeoutMs: STEP_TIMEOUT_MS,
        });
        if ((0,_process_run_process_js__WEBPACK_IMPORTED_MODULE_4__/* .exitedCleanly */ .Cr)(ending))
            continue;
        const said = (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)((0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_6__/* .truncate */ .xv)((0,_environments_js__WEBPACK_IMPORTED_MODULE_8__/* .redactorFor */ .sD)(loop, job)(output), 300, 0), 300);
        open.push(`- ${step.step}: \`${step.run}\` has to pass. ${said}`.trim());
    }
    if (open.length > 0) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('preflight', ['The run cannot start until these preflight steps are done:', ...open].join('\n'));
    }
}


/***/ }),

/***/ 4984:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ missingAfter),
/* harmony export */   c: () => (/* binding */ missingCommand)
/* harmony export */ });
/* harmony import */ var _process_which_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64848);

const SHELL_WORDS = new Set(`alias bg break builtin case cd chdir command continue declare do echo eval exec exit export false
   fc fg for function getopts hash if jobs kill let local popd printf pushd pwd read readonly return
   select set shift shopt source test time times trap true type typeset ulimit umask unalias unset
   until wait while`.split(/\s+/));
/** A bare word that is neither an assignment nor the name of a new function. */
const FIRST_WORD = /^\s*([A-Za-z][\w.+-]*)(?:[\s;&]|$)(?!\s*\()/;
/** The program that a line of shell starts with, if it is certainly not on PATH. */
function missingCommand(run, env, cwd) {
    const [, name] = FIRST_WORD.exec(run) ?? [];
    // With `||` the script has its own answer to a missing program.
    if (!name || SHELL_WORDS.has(name) || !env.PATH || run.includes('||'))
        return undefined;
    return (0,_process_which_js__WEBPACK_IMPORTED_MODULE_0__/* .which */ .K)(name, env, cwd) ? undefined : name;
}
const COMMAND_NOT_FOUND = 127;
/** What `python -m` prints. Any other module may be one that the agent is asked to write. */
const PYTHON_TOOL_MISSING = /^\S*python[\d.]*: No module named (pytest|nose2|tox|nox|coverage|mypy|pyright|ruff|flake8|pylint|black)$/m;
/** What a failed command lacked, if it could not even begin its work. */
function missingAfter({ ending, output, reports }) {
    if (ending.kind !== 'exited')
        return undefined;
    if (reports.length === 0 && PYTHON_TOOL_MISSING.test(output))
        return 'tool';
    return ending.code === COMMAND_NOT_FOUND ? 'command' : undefined;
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

/***/ 86590:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60287);
/* harmony import */ var _truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);
// Puts untrusted text into GitHub-flavoured Markdown so that it stays text.


/** Invisible. GitHub finds mentions and references after rendering, where no escape is left. */
const WORD_JOINER = '\u2060';
const ENTITIES = { '<': '&lt;', '>': '&gt;', '&': '&amp;', '`': '&#96;' };
/** One line that mentions nobody, links nowhere and formats nothing but its own `code spans`. */
function inline(text, maxLength = 300) {
    return (0,_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(text), maxLength)
        .split(/((?<!`)`[^`|]+`(?!`))/)
        .map((part, index) => (index % 2 === 1 ? part : escape(part)))
        .join('');
}
function escape(text) {
    return text
        .replace(/[\\*[\]|~]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\.|\$(?!\d)/gi, '\\$&')
        .replace(/^[#+=-]|(?<=^\d+)[.)](?= |$)/, '\\$&')
        .replace(/@|#(?=\d)|\bGH-(?=\d)/gi, `$&${WORD_JOINER}`)
        .replace(/[<>&`]/g, (character) => ENTITIES[character] ?? '');
}
/** A name or a path as a code span, which is also safe in a table's cell. */
function code(text) {
    const line = (0,_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(text), 200).replaceAll('`', 'ˋ').replaceAll('|', '∣');
    return `\`${line || ' '}\``;
}
/** A fenced block of about `maxBytes` at most, which the text cannot close. */
function codeBlock(text, maxBytes, language = 'text') {
    // GitHub's parser stops counting a fence at 255 backticks, so long runs are broken up.
    const broken = (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(text).replace(/`{20}(?=`)/g, `$&${WORD_JOINER}`);
    const body = (0,_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(broken.trimEnd(), maxBytes);
    const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${body}\n${fence}`;
}
/** @param title Trusted HTML. */
function folded(title, body) {
    return `<details>\n<summary>${title}</summary>\n\n${body}\n\n</details>`;
}
function table(header, rows) {
    const lines = [header, header.map(() => '---'), ...rows];
    return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
/** A list of the first `max` items, which says how many more there are. */
function bullets(items, max = 20) {
    const more = items.length > max ? [`… and ${items.length - max} more`] : [];
    return [...items.slice(0, max), ...more].map((item) => `- ${item}`).join('\n');
}
const paragraphs = (...parts) => parts.filter(Boolean).join('\n\n');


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
