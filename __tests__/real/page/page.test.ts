// One test file, so that they all share one browser.
import './report.cases.js';
import './live.cases.js';
import './editor.cases.js';
