/** How trackers and spreadsheets write that there is no value. */
const MISSING = /^(|-|\.|nan|na|#?n\/a|null|none)$/i;
/** 1,234 and 1.234 are a little over a thousand pixels in one country, and a little over one in another. */
const AMBIGUOUS = /^[-+]?[1-9]\d?[.,]\d{3}$/;
const FORMS = {
  '.': /^[-+]?(\d+|\d{1,3}([,'’\s]\d{3})+|(?=\.\d))(\.\d*)?(e[-+]?\d+)?$/i,
  ',': /^[-+]?(\d+|\d{1,3}([.'’\s]\d{3})+|(?=,\d))(,\d*)?(e[-+]?\d+)?$/i,
};

/**
 * Learns a file's decimal mark from its cells, and returns a reader for them.
 * The reader gives a number, NaN for a missing value, or the words for what is wrong.
 */
export function numberReader(cells: readonly string[]): (cell: string) => number | string {
  const telling = cells.find((cell) => /\d[.,]\d/.test(cell) && !AMBIGUOUS.test(cell));
  const mark = telling && telling.lastIndexOf(',') > telling.lastIndexOf('.') ? ',' : '.';
  const grouping = mark === ',' ? /[.'’\s]/g : /[,'’\s]/g;
  return (text) => {
    const cell = text.replace('−', '-');
    if (!FORMS[mark].test(cell) && !AMBIGUOUS.test(cell)) {
      if (MISSING.test(cell)) return NaN;
      const other = FORMS[mark === ',' ? '.' : ','].test(cell);
      return other ? `but "${telling}" has another decimal mark; use one throughout` : 'which is not a number';
    }
    if (!telling && AMBIGUOUS.test(cell)) return 'which could be thousands or a decimal; save it without a separator';
    return Number(cell.replace(grouping, '').replace(',', '.'));
  };
}
