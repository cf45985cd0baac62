export const id = 5630;
export const ids = [5630];
export const modules = {

/***/ 65630:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   nextCronTime: () => (/* binding */ nextCronTime)
/* harmony export */ });
/* harmony import */ var croner__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55814);
// Importing this module loads croner. Import it lazily, for loops that have a schedule.

/** As GitHub reads a schedule: in UTC, and with `20/15` for every 15 from 20 on. */
const OPTIONS = { utcOffset: 0, sloppyRanges: true };
/** Infinity for a time that never comes. Throws on an invalid expression. */
function nextCronTime(expression, after) {
    return new croner__WEBPACK_IMPORTED_MODULE_0__/* .Cron */ .l4(expression.trim(), OPTIONS).nextRun(new Date(after))?.getTime() ?? Infinity;
}


/***/ })

};
